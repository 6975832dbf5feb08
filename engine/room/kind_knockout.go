package room

import (
	"math/bits"
	"slices"
	"time"

	"caicai/engine"
	"caicai/engine/report"
	"caicai/engine/rps"
	"caicai/engine/store"
)

// Knockout is a bracket of rock-paper-scissors matches.
const Knockout Kind = "knockout"

// Nobody stands in a bracket for a bye, and for a winner who is not known or does not exist.
const Nobody = -1

// interval is the pause between rounds, in which to see how the last ended.
const interval = 6 * time.Second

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
		newTable:    newKnockoutTable,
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
	match   *matchTable
	// idleUntil is when both lose, if neither has thrown. void is set once they have.
	idleUntil time.Time
	void      bool
}

func (b *bout) over() bool { return b.match == nil || b.void || b.match.over() }

func (b *bout) winner() int {
	switch {
	case b.match == nil:
		return max(b.players[0], b.players[1])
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

type knockoutTable struct {
	setup   rps.Setup
	players []*seat
	rounds  [][]*bout
	// withdrawn is set for those who have left between two of their matches.
	withdrawn []bool
	next      time.Time
	abandoned bool
}

// newKnockoutTable draws the bracket by lot. Only the second place of a pairing is ever left for a bye.
func newKnockoutTable(d deal) table {
	t := &knockoutTable{setup: d.rules.Match, players: d.players, withdrawn: make([]bool, len(d.players))}
	rng := d.source.Stream("bracket")
	drawn := rng.Perm(len(d.players))
	pairings := 1 << (bits.Len(uint(len(drawn)-1)) - 1)
	places := slices.Repeat([]int{Nobody}, 2*pairings)
	for i, pairing := range rng.Perm(pairings) {
		places[2*pairing] = drawn[i]
		if pairings+i < len(drawn) {
			places[2*pairing+1] = drawn[pairings+i]
		}
	}
	t.beginRound(places)
	return t
}

func (t *knockoutTable) beginRound(places []int) {
	var round []*bout
	for pair := range slices.Chunk(places, 2) {
		b := &bout{players: [2]int(pair), idleUntil: time.Now().Add(ThrowTimeout)}
		if !slices.Contains(pair, Nobody) {
			b.match = newMatchTable(t.setup, engine.Names{t.players[pair[0]].name, t.players[pair[1]].name})
		}
		round = append(round, b)
	}
	t.rounds = append(t.rounds, round)
	t.next = time.Time{}
}

func (t *knockoutTable) round() []*bout { return t.rounds[len(t.rounds)-1] }

// boutOf returns a position's bout in a round and its side there, or nil.
func boutOf(round []*bout, position int) (*bout, int) {
	for _, b := range round {
		if side := slices.Index(b.players[:], position); side >= 0 && position != notPlaying {
			return b, side
		}
	}
	return nil, 0
}

func (t *knockoutTable) play(position int, move Move) error {
	b, side := boutOf(t.round(), position)
	if _, isThrow := move.(Throw); !isThrow || b.over() {
		return NotNow
	}
	b.idleUntil = time.Now().Add(ThrowTimeout)
	return b.match.play(side, move)
}

func (t *knockoutTable) forfeit(position int) {
	t.withdrawn[position] = true
	if b, side := boutOf(t.round(), position); !b.over() {
		b.match.forfeit(side)
	}
}

func (t *knockoutTable) abandon() { t.abandoned = true }

func (t *knockoutTable) inPlay(position int) bool {
	b, _ := boutOf(t.round(), position)
	return b != nil && !t.over() && !t.withdrawn[position] && (!b.over() || b.winner() == position)
}

func (t *knockoutTable) roundIsOver() bool {
	return !slices.ContainsFunc(t.round(), func(b *bout) bool { return !b.over() })
}

func (t *knockoutTable) over() bool { return t.abandoned || len(t.round()) == 1 && t.roundIsOver() }

// advance ends the bouts that have stalled, and begins the next round when it is time.
func (t *knockoutTable) advance(now time.Time) {
	for _, b := range t.round() {
		switch {
		case b.over() || !isDue(b.wait(0).until, now):
		case b.match.wait == wait{}:
			b.void = true
		default:
			b.match.forfeit(b.match.wait.position)
		}
	}
	if isDue(t.next, now) {
		var winners []int
		for _, b := range t.round() {
			winner := b.winner()
			if winner != Nobody && t.withdrawn[winner] {
				winner = Nobody
			}
			winners = append(winners, winner)
		}
		t.beginRound(winners)
	}
	if t.next.IsZero() && t.roundIsOver() && !t.over() {
		t.next = now.Add(interval)
	}
}

func (t *knockoutTable) alarms() []time.Time {
	times := []time.Time{t.next}
	for _, b := range t.round() {
		if !b.over() {
			times = append(times, b.wait(0).alarms()...)
		}
	}
	return times
}

// minds spares whoever is in the middle of a match the throws of other matches.
func (t *knockoutTable) minds(position, mover int) bool {
	b, _ := boutOf(t.round(), position)
	return b == nil || b.over() || slices.Contains(b.players[:], mover)
}

func (t *knockoutTable) show(position int, v *View) {
	v.Bracket = &BracketView{Next: t.next, InPlay: position != notPlaying && t.inPlay(position)}
	for _, round := range t.rounds {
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
	b, side := boutOf(t.round(), position)
	if b == nil || b.match == nil || b.void || t.abandoned {
		return
	}
	b.match.show(side, v)
	v.Opponent = t.players[b.players[1-side]].player()
	if !b.over() {
		v.Stall = b.wait(side).seenBy(side)
	}
}

// progress counts the rounds that a position has come through.
func (t *knockoutTable) progress(position int) (rounds int) {
	for _, round := range t.rounds {
		if b, _ := boutOf(round, position); b != nil && b.winner() == position {
			rounds++
		}
	}
	return rounds
}

// results gives one place to all who went out in the same round, and a point for each player who went out earlier.
func (t *knockoutTable) results() []report.Row {
	progress := make([]int, len(t.players))
	for position := range progress {
		progress[position] = t.progress(position)
	}
	rows := make([]report.Row, len(t.players))
	for position, own := range progress {
		rows[position].Place = new(1)
		for _, other := range progress {
			if other > own {
				*rows[position].Place++
			} else if other < own {
				rows[position].Points++
			}
		}
	}
	return rows
}

func (t *knockoutTable) gamesOf(position int) (games []store.Game) {
	for _, round := range t.rounds {
		if b, side := boutOf(round, position); b != nil && b.match != nil {
			games = append(games, b.match.gamesOf(side)...)
		}
	}
	return games
}
