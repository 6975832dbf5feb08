package room

import (
	"time"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/store"
)

// A table is one game in a room. Its players are known by their positions.
type table interface {
	play(position int, move Move) error
	forfeit(position int)
	over() bool
	// show fills in what a position may see. That of a watcher is -1.
	show(position int, v *View)
	started() time.Time
	// points and gameOf are for a game that is over.
	points() []int
	gameOf(position int) (g store.Game, worthKeeping bool)
}

type startTime struct{ at time.Time }

func (s startTime) started() time.Time { return s.at }

func newTable(rules Rules, players []*seat, source *engine.Source) table {
	start := startTime{time.Now()}
	if rules.Kind == Race {
		return &raceTable{start, guess.NewRace(rules.Guess, len(players), source.Stream("secret")), len(players)}
	}
	names := engine.Names{players[0].name, players[1].name}
	if rules.Kind == Duel {
		t := &duelTable{startTime: start, game: guess.New(rules.Guess, source.Stream("secret"))}
		t.game.SetNames(names)
		return t
	}
	t := &matchTable{startTime: start, match: rps.NewMatch(rules.Match, "")}
	t.match.SetNames(names)
	return t
}

type matchTable struct {
	startTime
	match  *rps.Match
	thrown [2]rps.Throw
}

func (t *matchTable) play(position int, move Move) error {
	m, ok := move.(Throw)
	if !ok {
		return NotNow
	}
	t.thrown[position] = m.Throw
	_, err := t.match.Submit(rps.Side(position), m.Throw)
	return err
}

func (t *matchTable) forfeit(position int) { t.match.Forfeit(rps.Side(position)) }

func (t *matchTable) over() bool { return t.match.Over() }

func (t *matchTable) show(position int, v *View) {
	ready := t.match.Ready()
	v.Match = &MatchView{Rounds: t.match.Rounds(), Side: rps.Side(position), OtherReady: ready[1-position]}
	if ready[position] {
		v.Match.Thrown = new(t.thrown[position])
	}
}

func (t *matchTable) points() []int {
	result, _ := t.match.Result()
	return pointsOfTwo(result == rps.Win, result == rps.Loss)
}

func pointsOfTwo(firstWon, secondWon bool) []int {
	switch {
	case firstWon:
		return []int{1, 0}
	case secondWon:
		return []int{0, 1}
	}
	return []int{0, 0}
}

func (t *matchTable) gameOf(position int) (store.Game, bool) {
	return store.Game{Match: t.match.SeenFrom(rps.Side(position))}, len(t.match.Rounds()) > 0
}

type duelTable struct {
	startTime
	game    *guess.Game
	secrets [2]guess.Number
	// early holds a secret or a guess that came before its turn.
	early [2]guess.Number
}

func (t *duelTable) play(position int, move Move) error {
	m, ok := move.(Enter)
	rules, board, setting := t.game.Setup().Rules, t.game.Boards()[position], t.game.Phase() == guess.AwaitSecret
	if !ok || setting && t.secrets[position].Len() > 0 || board.Solved() {
		return NotNow
	}
	n, err := board.Check(rules, m.Typed) // an empty board takes any number, as a secret may be
	if err != nil {
		return err
	}
	if t.early[position] = n; setting {
		t.secrets[position] = n
	}
	for !t.over() && err == nil && t.early[t.game.SeatToType()].Len() > 0 {
		typist := t.game.SeatToType()
		err = t.game.Enter(t.early[typist].String())
		t.early[typist] = guess.Number{}
	}
	return err
}

func (t *duelTable) forfeit(position int) { t.game.Forfeit(position) }

func (t *duelTable) over() bool { return t.game.Outcome() != guess.Undecided }

func (t *duelTable) show(position int, v *View) {
	boards, yourTurn := t.game.Boards(), t.game.SeatToType() == position
	v.Duel = &DuelView{Boards: [2]guess.Board{boards[position], boards[1-position]}, Secret: t.secrets[position]}
	if t.game.Phase() == guess.AwaitGuess {
		v.Duel.Begun, v.Duel.YourTurn, v.Duel.LastChance, v.Duel.Early = true, yourTurn, t.game.LastChance(), t.early[position]
	}
}

func (t *duelTable) points() []int {
	outcome := t.game.Outcome()
	return pointsOfTwo(outcome == guess.Won || outcome == guess.Walkover, outcome == guess.Lost || outcome == guess.GaveUp)
}

func (t *duelTable) gameOf(position int) (store.Game, bool) {
	if len(t.game.Boards()[0].Turns) == 0 {
		return store.Game{}, false
	}
	return store.Game{Guess: t.game.SeenFrom(position)}, true
}

type raceTable struct {
	startTime
	race   *guess.Race
	racers int
}

func (t *raceTable) play(position int, move Move) error {
	m, ok := move.(Enter)
	if _, playing := t.race.Board(position); !ok || !playing {
		return NotNow
	}
	return t.race.Enter(position, m.Typed, time.Since(t.at))
}

func (t *raceTable) forfeit(position int) { t.race.GiveUp(position) }

func (t *raceTable) over() bool { return t.race.Over() }

func (t *raceTable) show(position int, v *View) {
	v.Race = &RaceView{Standings: t.race.Standings()}
	if g := t.race.Game(0); g != nil {
		v.Race.Answer = g.Board().Answer
	}
	if position >= 0 {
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
