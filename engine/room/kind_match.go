package room

import (
	"time"

	"caicai/engine"
	"caicai/engine/report"
	"caicai/engine/rps"
	"caicai/engine/store"
)

// Match is rock-paper-scissors for two.
const Match Kind = "rps"

func matchDescriptor() Descriptor {
	return Descriptor{
		Kind:       Match,
		MinPlayers: 2,
		MaxPlayers: 2,
		Scoring:    HeadToHead,
		Plays:      store.MatchKind,
		usual:      Rules{Kind: Match, Match: rps.Setup{Opponent: rps.FriendRival}.WithFormat(rps.BestOf3)},
		validate:   validateMatch,
		newTable:   func(d deal) table { return newMatchTable(d.rules.Match, namesOfTwo(d.players)) },
	}
}

func newMatchTable(setup rps.Setup, names engine.Names) *matchTable {
	t := &matchTable{match: rps.NewMatch(setup, "")}
	t.match.SetNames(names)
	return t
}

// MatchView is one side of a match. A watcher has the left one, without its throw.
type MatchView struct {
	// Rounds are told from the left; Side says which side is the seat's.
	Rounds []rps.Round
	Side   rps.Side
	// Thrown is the seat's own hidden throw, or nil.
	Thrown     *rps.Throw
	OtherReady bool
	// Ended is the whole match once it is over, with the seat on the left.
	Ended *rps.Match
}

type matchTable struct {
	match  *rps.Match
	thrown [2]rps.Throw
	wait   wait
}

func (t *matchTable) play(position int, move Move) error {
	switch m := move.(type) {
	case Claim:
		return t.wait.claim(t, position)
	case Throw:
		t.thrown[position] = m.Throw
		played, err := t.match.Submit(rps.Side(position), m.Throw)
		if played {
			t.wait = wait{}
		} else if t.wait == (wait{}) {
			t.wait = wait{position: 1 - position, until: time.Now().Add(ThrowTimeout)}
		}
		return err
	}
	return NotNow
}

func (t *matchTable) forfeit(position int) { t.match.Forfeit(rps.Side(position)) }

func (t *matchTable) inPlay(int) bool { return !t.over() }

func (t *matchTable) over() bool { return t.match.Over() }

func (t *matchTable) show(position int, v *View) {
	v.Match = &MatchView{Rounds: t.match.Rounds(), Side: rps.Side(max(position, 0))}
	if t.over() {
		v.Match.Ended = t.match.SeenFrom(v.Match.Side)
		return
	}
	if position == notPlaying {
		return
	}
	ready := t.match.Ready()
	v.Match.OtherReady = ready[1-position]
	v.Stall = t.wait.seenBy(position)
	if ready[position] {
		v.Match.Thrown = new(t.thrown[position])
	}
}

func (t *matchTable) alarms() []time.Time { return t.wait.alarms() }

func (t *matchTable) results() []report.Row {
	result, _ := t.match.Result()
	return resultsOfTwo(result == rps.Win, result == rps.Loss)
}

func (t *matchTable) gamesOf(position int) []store.Game {
	if len(t.match.Rounds()) == 0 || !t.over() {
		return nil
	}
	return []store.Game{{Match: t.match.SeenFrom(rps.Side(position))}}
}
