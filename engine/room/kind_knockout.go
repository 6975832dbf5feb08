package room

import (
	"math/bits"
	"slices"
	"time"

	"caicai/engine/report"
	"caicai/engine/rps"
	"caicai/engine/store"
)

// Knockout is a bracket of rock-paper-scissors matches.
const Knockout Kind = "knockout"

// Nobody stands in a bracket for a bye, and for a winner who is not known or does not exist.
const Nobody = -1

// roundPause is the pause between rounds, in which to see how the last ended.
const roundPause = 6 * time.Second

func knockoutDescriptor() Descriptor {
	return Descriptor{
		Kind:        Knockout,
		MinPlayers:  3,
		MaxPlayers:  64,
		Hosted:      true,
		NeedsWinner: true,
		Scoring:     ByPlace,
		Plays:       store.MatchKind,
		usual:       Rules{Kind: Knockout, Match: matchDescriptor().usual.Match},
		validate:    validateMatch,
		newGame:     newKnockoutGame,
	}
}

// BracketView is a knockout as everyone sees it. The View's Match is the seat's own in the latest round, if it has one.
type BracketView struct {
	// Rounds holds those that have begun. Each has half the pairings of the one before.
	Rounds [][]Pairing
	// Next is when the next round begins, or zero while one is being played.
	Next time.Time
	// InPlay is set until the seat is out.
	InPlay bool
}

// A Pairing is one match of a bracket. Its players are indexes into Players, or Nobody.
type Pairing struct {
	Players [2]int
	Wins    [2]int
	Over    bool
	Winner  int
}

// A bout is a pairing in play. Its match is nil for a bye.
type bout struct {
	players [2]int
	match   *matchGame
	// idleUntil is when both lose, if neither has thrown. void is set once they have.
	idleUntil time.Time
	void      bool
}

func (b *bout) over() bool { return b.match == nil || b.void || b.match.over() }

func (b *bout) winner() int {
	switch {
	case b.match == nil:
		return max(b.players[0], b.players[1]) // Nobody is below every position.
	case b.void || !b.over():
		return Nobody
	case b.match.results()[0].Points > 0:
		return b.players[0]
	}
	return b.players[1]
}

// wait returns the wait that would end the bout. If neither has thrown, that is for both.
func (b *bout) wait(side int) wait {
	if b.match.wait == (wait{}) {
		return wait{position: side, until: b.idleUntil}
	}
	return b.match.wait
}

type knockoutGame struct {
	setup   rps.Setup
	players []*seat
	rounds  [][]*bout
	// withdrawn is set for those who have left between two of their matches.
	withdrawn []bool
	next      time.Time
	abandoned bool
}

// newKnockoutGame draws the bracket by lot. Only the second place of a pairing is ever left for a bye.
func newKnockoutGame(spec gameSpec) game {
	g := &knockoutGame{setup: spec.rules.Match, players: spec.players, withdrawn: make([]bool, len(spec.players))}
	rng := spec.source.Stream("bracket")
	drawn := rng.Perm(len(spec.players))
	// The first round has the largest power of two of pairings that is below the number of players. So 5 to 8
	// players have 4 pairings. Each of those gets one player, and then the rest are shared out.
	pairings := 1 << (bits.Len(uint(len(drawn)-1)) - 1)
	places := slices.Repeat([]int{Nobody}, 2*pairings)
	for i, pairing := range rng.Perm(pairings) {
		places[2*pairing] = drawn[i]
		if pairings+i < len(drawn) {
			places[2*pairing+1] = drawn[pairings+i]
		}
	}
	g.beginRound(places)
	return g
}

func (g *knockoutGame) beginRound(places []int) {
	var round []*bout
	for pair := range slices.Chunk(places, 2) {
		b := &bout{players: [2]int(pair), idleUntil: time.Now().Add(ThrowTimeout)}
		if !slices.Contains(pair, Nobody) {
			b.match = newMatchGame(g.setup, namesOfTwo([]*seat{g.players[pair[0]], g.players[pair[1]]}))
		}
		round = append(round, b)
	}
	g.rounds = append(g.rounds, round)
	g.next = time.Time{}
}

func (g *knockoutGame) round() []*bout { return g.rounds[len(g.rounds)-1] }

// boutOf returns a position's bout in a round and its side there, or nil.
func boutOf(round []*bout, position int) (*bout, int) {
	for _, b := range round {
		if side := slices.Index(b.players[:], position); side >= 0 && position != notPlaying {
			return b, side
		}
	}
	return nil, 0
}

func (g *knockoutGame) play(position int, move Move) error {
	b, side := boutOf(g.round(), position)
	if _, isThrow := move.(Throw); !isThrow || b.over() {
		return NotNow
	}
	b.idleUntil = time.Now().Add(ThrowTimeout)
	return b.match.play(side, move)
}

func (g *knockoutGame) forfeit(position int) {
	g.withdrawn[position] = true
	if b, side := boutOf(g.round(), position); !b.over() {
		b.match.forfeit(side)
	}
}

func (g *knockoutGame) abandon() { g.abandoned = true }

func (g *knockoutGame) inPlay(position int) bool {
	b, _ := boutOf(g.round(), position)
	return b != nil && !g.over() && !g.withdrawn[position] && (!b.over() || b.winner() == position)
}

func (g *knockoutGame) roundIsOver() bool {
	return !slices.ContainsFunc(g.round(), func(b *bout) bool { return !b.over() })
}

func (g *knockoutGame) over() bool { return g.abandoned || len(g.round()) == 1 && g.roundIsOver() }

// advance ends the bouts that have stalled, and begins the next round when it is time.
func (g *knockoutGame) advance(now time.Time) {
	for _, b := range g.round() {
		switch {
		case b.over() || !isDue(b.wait(0).until, now):
		case b.match.wait == wait{}:
			b.void = true
		default:
			b.match.forfeit(b.match.wait.position)
		}
	}
	if isDue(g.next, now) {
		var winners []int
		for _, b := range g.round() {
			winner := b.winner()
			if winner != Nobody && g.withdrawn[winner] {
				winner = Nobody
			}
			winners = append(winners, winner)
		}
		g.beginRound(winners)
	}
	if g.next.IsZero() && g.roundIsOver() && !g.over() {
		g.next = now.Add(roundPause)
	}
}

func (g *knockoutGame) alarms() []time.Time {
	times := []time.Time{g.next}
	for _, b := range g.round() {
		if !b.over() {
			times = append(times, b.wait(0).alarms()...)
		}
	}
	return times
}

// minds spares whoever is in the middle of a match the throws of other matches.
func (g *knockoutGame) minds(position, mover int) bool {
	b, _ := boutOf(g.round(), position)
	return b == nil || b.over() || slices.Contains(b.players[:], mover)
}

func (g *knockoutGame) show(position int, v *View) {
	v.Bracket = &BracketView{Next: g.next, InPlay: position != notPlaying && g.inPlay(position)}
	for _, round := range g.rounds {
		var pairings []Pairing
		for _, b := range round {
			pairing := Pairing{Players: b.players, Over: b.over(), Winner: b.winner()}
			if b.match != nil {
				pairing.Wins = [2]int{b.match.match.Score().Wins, b.match.match.Score().Losses}
			}
			pairings = append(pairings, pairing)
		}
		v.Bracket.Rounds = append(v.Bracket.Rounds, pairings)
	}
	b, side := boutOf(g.round(), position)
	if b == nil || b.match == nil || b.void || g.abandoned {
		return
	}
	b.match.show(side, v)
	v.Opponent = g.players[b.players[1-side]].player()
	if !b.over() {
		v.Stall = b.wait(side).seenBy(side)
	}
}

// progress counts the rounds that a position has come through.
func (g *knockoutGame) progress(position int) (rounds int) {
	for _, round := range g.rounds {
		if b, _ := boutOf(round, position); b != nil && b.winner() == position {
			rounds++
		}
	}
	return rounds
}

// results gives one place to all who went out in the same round. A knockout is luck, so it gives no points.
func (g *knockoutGame) results() []report.Row {
	progress := make([]int, len(g.players))
	for position := range progress {
		progress[position] = g.progress(position)
	}
	rows := make([]report.Row, len(g.players))
	for position, own := range progress {
		if b, _ := boutOf(g.round(), position); g.abandoned && b != nil && (!b.over() || b.winner() == position) {
			continue // They were still in when it was stopped, so they have no place.
		}
		rows[position].Place = new(1)
		for _, other := range progress {
			if other > own {
				*rows[position].Place++
			}
		}
	}
	return rows
}

func (g *knockoutGame) gamesOf(position int) (games []store.Game) {
	for _, round := range g.rounds {
		if b, side := boutOf(round, position); b != nil && b.match != nil {
			games = append(games, b.match.gamesOf(side)...)
		}
	}
	return games
}
