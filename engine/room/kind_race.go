package room

import (
	"time"

	"caicai/engine/guess"
	"caicai/engine/report"
	"caicai/engine/store"
)

// Race has many people seek one number at once, each with its digits renamed.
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
		newGame:    newRaceGame,
	}
}

func newRaceGame(spec gameSpec) game {
	g := &raceGame{
		race:    guess.NewRace(spec.rules.Guess, 0, spec.source.Stream("secret")),
		rules:   spec.rules.Guess.Rules,
		started: time.Now(),
	}
	for range spec.players {
		g.admit()
	}
	return g
}

// RaceView is a race as one racer, or a watcher, sees it.
type RaceView struct {
	// Board is nil unless the seat still plays.
	Board *guess.Board
	// Each standing's Racer is an index into Players.
	Standings []guess.Standing
	// Answer is a racer's own, once the race is over.
	Answer guess.Number
}

type raceGame struct {
	rules   guess.Rules
	started time.Time
	race    *guess.Race
	// moved holds when each racer last guessed, or began.
	moved []time.Time
	given [][]report.Answer
}

func (g *raceGame) admit() {
	g.race.Admit()
	g.moved = append(g.moved, time.Now())
	g.given = append(g.given, nil)
}

func (g *raceGame) play(position int, move Move) error {
	m, ok := move.(Enter)
	if !ok {
		return NotNow
	}
	took := time.Since(g.started)
	if err := g.race.Enter(position, m.Typed, took); err != nil {
		return err
	}
	g.moved[position] = time.Now()
	board, _ := g.race.Board(position)
	turn := board.Turns[len(board.Turns)-1]
	g.given[position] = append(g.given[position], report.Answer{
		Clues:   turn.Clue.String(),
		Number:  turn.Guess.String(),
		Right:   turn.Wins(),
		Seconds: *seconds(took),
	})
	return nil
}

func (g *raceGame) forfeit(position int) { g.race.GiveUp(position) }

func (g *raceGame) inPlay(position int) bool {
	_, playing := g.race.Board(position)
	return playing
}

func (g *raceGame) over() bool { return g.race.Over() }

func (g *raceGame) show(position int, v *View) {
	v.Race = &RaceView{Standings: g.race.Standings()}
	if position == notPlaying {
		return
	}
	board, playing := g.race.Board(position)
	if playing {
		v.Race.Board = &board
	} else if g.over() {
		v.Race.Answer = board.Answer
	}
}

func (g *raceGame) stuckAt(position int) time.Time { return g.moved[position].Add(stuckOnGuess) }

func (g *raceGame) alarms() []time.Time { return stuckTimes(g, len(g.moved)) }

func (g *raceGame) peek(position int) Peek {
	board, _ := g.race.Board(position)
	return Peek{Rules: g.rules, Turns: board.Turns}
}

func (g *raceGame) results() []report.Row {
	rows := make([]report.Row, len(g.moved))
	for _, s := range g.race.Standings() {
		rows[s.Racer] = report.Row{Points: s.Points, Guesses: new(s.Guesses), Given: g.given[s.Racer]}
		if s.Place > 0 {
			rows[s.Racer].Place = new(s.Place)
			rows[s.Racer].Seconds = seconds(s.Took)
		}
	}
	return rows
}

func (g *raceGame) gamesOf(position int) []store.Game {
	if own := g.race.Game(position); own.Result().Guesses > 0 {
		return []store.Game{{Guess: own}}
	}
	return nil
}
