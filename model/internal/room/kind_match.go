package room

import (
	"caicai/engine"
	"caicai/engine/rps"
	"caicai/engine/store"
)

// Match is rock-paper-scissors for two.
const Match Kind = "rps"

func matchDescriptor() Descriptor {
	return Descriptor{
		Kind:        Match,
		MostPlayers: 2,
		Scoring:     HeadToHead,
		Plays:       store.MatchKind,
		usual:       Rules{Kind: Match, Match: rps.Setup{Opponent: rps.FriendRival}.WithFormat(rps.BestOf3)},
		validate:    validateMatch,
		newTable:    newMatchTable,
	}
}

func newMatchTable(rules Rules, players []*seat, _ *engine.Source) table {
	t := &matchTable{match: rps.NewMatch(rules.Match, "")}
	t.match.SetNames(namesOfTwo(players))
	return t
}

// MatchView is one side of a match.
type MatchView struct {
	// Rounds are told from the left; Side says which side is the seat's.
	Rounds []rps.Round
	Side   rps.Side
	// Thrown is the seat's own hidden throw, or nil.
	Thrown     *rps.Throw
	OtherReady bool
}

type matchTable struct {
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

func (t *matchTable) gameOf(position int) (store.Game, bool) {
	return store.Game{Match: t.match.SeenFrom(rps.Side(position))}, len(t.match.Rounds()) > 0
}
