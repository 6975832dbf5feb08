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
		newGame:    func(spec gameSpec) game { return newMatchGame(spec.rules.Match, namesOfTwo(spec.players)) },
	}
}

func newMatchGame(setup rps.Setup, names engine.Names) *matchGame {
	g := &matchGame{match: rps.NewMatch(setup, "")}
	g.match.SetNames(names)
	return g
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

type matchGame struct {
	match  *rps.Match
	thrown [2]rps.Throw
	wait   wait
}

func (g *matchGame) play(position int, move Move) error {
	switch m := move.(type) {
	case Claim:
		return g.wait.claim(g, position)
	case Throw:
		g.thrown[position] = m.Throw
		played, err := g.match.Submit(rps.Side(position), m.Throw)
		if played {
			g.wait = wait{}
		} else if g.wait == (wait{}) {
			g.wait = wait{position: 1 - position, until: time.Now().Add(ThrowTimeout)}
		}
		return err
	}
	return NotNow
}

func (g *matchGame) forfeit(position int) { g.match.Forfeit(rps.Side(position)) }

func (g *matchGame) inPlay(int) bool { return !g.over() }

func (g *matchGame) over() bool { return g.match.Over() }

func (g *matchGame) show(position int, v *View) {
	v.Match = &MatchView{Rounds: g.match.Rounds(), Side: rps.Side(max(position, 0))}
	if g.over() {
		v.Match.Ended = g.match.SeenFrom(v.Match.Side)
		return
	}
	if position == notPlaying {
		return
	}
	ready := g.match.Ready()
	v.Match.OtherReady = ready[1-position]
	v.Stall = g.wait.seenBy(position)
	if ready[position] {
		v.Match.Thrown = new(g.thrown[position])
	}
}

func (g *matchGame) alarms() []time.Time { return g.wait.alarms() }

func (g *matchGame) results() []report.Row {
	result, _ := g.match.Result()
	return resultsOfTwo(result == rps.Win, result == rps.Loss)
}

func (g *matchGame) gamesOf(position int) []store.Game {
	if len(g.match.Rounds()) == 0 || !g.over() {
		return nil
	}
	return []store.Game{{Match: g.match.SeenFrom(rps.Side(position))}}
}
