package room

import (
	"time"

	"caicai/engine/guess"
	"caicai/engine/report"
	"caicai/engine/store"
)

// Race has many people seek one number at once.
const Race Kind = "race"

// MaxRacers is how many can play in a race.
const MaxRacers = 100

// stuckOnGuess is how long a racer can go without a guess before the host is told.
const stuckOnGuess = 90 * time.Second

func raceDescriptor() Descriptor {
	return Descriptor{
		Kind:       Race,
		MinPlayers: 1,
		MaxPlayers: MaxRacers,
		Timed:      true,
		Hosted:     true,
		Scoring:    ByPlace,
		Plays:      store.GuessKind,
		usual:      Rules{Kind: Race}.WithGuess(guess.DefaultSetup()),
		validate:   validateGuess,
		newTable:   newRaceTable,
	}
}

func newRaceTable(d deal) table {
	t := &raceTable{race: guess.NewRace(d.rules.Guess, 0, d.source.Stream("secret")), rules: d.rules.Guess.Rules, started: time.Now()}
	for range d.players {
		t.admit()
	}
	return t
}

// RaceView is a race as one racer, or a watcher, sees it.
type RaceView struct {
	// Board is nil unless the seat still plays.
	Board *guess.Board
	// Each standing's Racer is an index into Players.
	Standings []guess.Standing
	// Answer is set once the race is over.
	Answer guess.Number
}

type raceTable struct {
	rules   guess.Rules
	started time.Time
	race    *guess.Race
	// moved holds when each racer last guessed, or began.
	moved []time.Time
}

func (t *raceTable) admit() {
	t.race.Admit()
	t.moved = append(t.moved, time.Now())
}

func (t *raceTable) play(position int, move Move) error {
	m, ok := move.(Enter)
	if !ok {
		return NotNow
	}
	err := t.race.Enter(position, m.Typed, time.Since(t.started))
	if err == nil {
		t.moved[position] = time.Now()
	}
	return err
}

func (t *raceTable) forfeit(position int) { t.race.GiveUp(position) }

func (t *raceTable) inPlay(position int) bool {
	_, playing := t.race.Board(position)
	return playing
}

func (t *raceTable) over() bool { return t.race.Over() }

func (t *raceTable) show(position int, v *View) {
	v.Race = &RaceView{Standings: t.race.Standings()}
	if g := t.race.Game(0); g != nil {
		v.Race.Answer = g.Board().Answer
	}
	if position != notPlaying {
		if board, playing := t.race.Board(position); playing {
			v.Race.Board = &board
		}
	}
}

func (t *raceTable) stuckAt(position int) time.Time { return t.moved[position].Add(stuckOnGuess) }

func (t *raceTable) alarms() []time.Time { return stuckTimes(t, len(t.moved)) }

func (t *raceTable) peek(position int) Peek {
	board, _ := t.race.Board(position)
	return Peek{Rules: t.rules, Turns: board.Turns}
}

func (t *raceTable) results() []report.Row {
	rows := make([]report.Row, len(t.moved))
	for _, s := range t.race.Standings() {
		rows[s.Racer] = report.Row{Points: s.Points, Guesses: new(s.Guesses)}
		if s.Place > 0 {
			rows[s.Racer].Place = new(s.Place)
			rows[s.Racer].Seconds = seconds(s.Took)
		}
	}
	return rows
}

func (t *raceTable) gamesOf(position int) []store.Game {
	if g := t.race.Game(position); g.Result().Guesses > 0 {
		return []store.Game{{Guess: g}}
	}
	return nil
}
