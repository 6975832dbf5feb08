package room

import (
	"time"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/store"
)

// Race has many people seek one number at once.
const Race Kind = "race"

// MostRacers is how many can play in a race.
const MostRacers = 100

func raceDescriptor() Descriptor {
	return Descriptor{
		Kind:             Race,
		MostPlayers:      MostRacers,
		AdmitsLatecomers: true,
		Hosted:           true,
		Scoring:          ByPlace,
		Plays:            store.GuessKind,
		usual:            Rules{Kind: Race}.WithGuess(guess.DefaultSetup()),
		validate:         validateGuess,
		newTable:         newRaceTable,
	}
}

func newRaceTable(rules Rules, players []*seat, source *engine.Source) table {
	race := guess.NewRace(rules.Guess, len(players), source.Stream("secret"))
	return &raceTable{race: race, racers: len(players), started: time.Now()}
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
	started time.Time
	race    *guess.Race
	racers  int
}

func (t *raceTable) play(position int, move Move) error {
	m, ok := move.(Enter)
	if _, playing := t.race.Board(position); !ok || !playing {
		return NotNow
	}
	return t.race.Enter(position, m.Typed, time.Since(t.started))
}

func (t *raceTable) forfeit(position int) { t.race.GiveUp(position) }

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

func (t *raceTable) points() []int {
	points := make([]int, t.racers)
	for _, s := range t.race.Standings() {
		points[s.Racer] = s.Points
	}
	return points
}

func (t *raceTable) gameOf(position int) (store.Game, bool) {
	g := t.race.Game(position)
	return store.Game{Guess: g}, g.Result().Guesses > 0
}
