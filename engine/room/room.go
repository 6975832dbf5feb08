package room

import (
	"slices"
	"sync/atomic"
	"time"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/report"
	"caicai/engine/store"
)

type room struct {
	hub    *Hub
	code   string
	opener opener
	opened time.Time
	// rules are those of the next game.
	rules Rules
	// seats are in the order that they were first taken.
	seats  []*seat
	lastID SeatID

	// class is nil in a room that anybody with its code can join.
	class *class

	host              *seat
	locked, approving bool
	// refusedNames are those that the host has removed or changed. Whoever comes under one has to knock.
	refusedNames []string

	// game is the latest game, if there has been one, and players its seats by position.
	game    game
	played  Rules
	players []*seat
	number  int
	started time.Time
	playing bool
	// podium is set from the end of the lesson until another game starts.
	podium bool

	// owners may open the report.
	owners []report.Owner
	// updatesSent counts those that the Keeper has been given. It sets lastSave, without the hub's lock.
	updatesSent int
	lastSave    atomic.Pointer[saveResult]
	// The results of a game are held back until the update heldFor has been tried, or until heldUntil. That is
	// zero unless they are held back.
	heldFor   int
	heldUntil time.Time

	// emptySince is zero while anybody is connected.
	emptySince time.Time
	alarm      *time.Timer
}

func (r *room) kind() Descriptor { return r.rules.Kind.Descriptor() }

func (r *room) phaseOf(s *seat) Phase {
	// Whoever wants another game, with somebody else than last time, is done with the last one's results.
	awaitsNewOpponent := !r.kind().Hosted && s.ready && !slices.Equal(sortedByID(r.players), r.entrants())
	switch {
	case s.presence == Knocking:
		return AwaitingApproval
	case r.playing:
		return Playing
	case r.podium:
		return Podium
	case r.game == nil, awaitsNewOpponent, r.holdsResults():
		return Waiting
	}
	return Finished
}

func sortedByID(seats []*seat) []*seat {
	return slices.SortedFunc(slices.Values(seats), func(a, b *seat) int { return int(a.id - b.id) })
}

func (r *room) play(s *seat, move Move) error {
	if r.holdsResults() {
		return NotNow
	}
	hosted := r.kind().Hosted
	switch m := move.(type) {
	case hostMove:
		if s == r.host && hosted {
			return m.carryOut(r)
		}
	case SetRules:
		if s == r.host && hosted || !hosted && !s.watching {
			return r.setRules(s, m.Rules)
		}
	case Watch:
		if s == r.host && hosted || !hosted && !m.On {
			return r.watch(s, m.On)
		}
	case Rematch:
		if !r.playing && !hosted && !s.watching {
			s.ready = true
			return nil
		}
	case GiveUp:
		if s.inPlay() {
			r.game.forfeit(s.position())
			return nil
		}
	default:
		if s.inPlay() {
			return r.game.play(s.position(), move)
		}
	}
	return NotNow
}

// setRules changes the next game. Between two friends it is an offer, which the other has yet to accept.
func (r *room) setRules(by *seat, rules Rules) error {
	if r.playing || !slices.Contains(r.rules.Kind.Alternatives(), rules.Kind) {
		return NotNow
	}
	if err := rules.validate(); err != nil {
		return err
	}
	if r.class != nil && !rules.Puzzles.dealsLike(r.rules.Puzzles) {
		r.class.prepared = nil
	}
	r.rules = rules
	for _, s := range r.seats {
		s.ready = s == by || s.ready && r.game == nil
	}
	return nil
}

func (r *room) watch(s *seat, on bool) error {
	switch {
	case r.playing:
		return NotNow
	case !on && s.watching && r.full():
		return Full
	case r.kind().Hosted:
		s.watching = on
	default:
		r.seatAsPlayer(s)
	}
	return nil
}

// followUp follows up any change: it closes a game that is over, and begins one that is due.
func (r *room) followUp() {
	r.replaceLostHost()

	// In a group, somebody who has dropped out keeps their board for as long as others play, so
	// that the host can give it back.
	isAwaited := func(s *seat) bool { return s.inRoom() && s.inPlay() }
	if r.playing && !r.game.over() && !slices.ContainsFunc(r.players, isAwaited) {
		r.stop()
	}
	if r.playing && r.game.over() {
		r.finish()
	}
	unready := func(s *seat) bool { return !s.ready || s.client == nil }
	if !r.kind().Hosted && !r.playing && r.full() && !slices.ContainsFunc(r.entrants(), unready) {
		r.begin(nil)
	}
}

// tell signals every seat that a move, or without a mover any change, may matter to.
func (r *room) tell(mover *seat) {
	matches, isBracket := r.game.(bracket)
	for _, s := range r.seats {
		if !isBracket || !r.playing || mover == nil || matches.minds(s.position(), mover.position()) {
			s.signal()
		}
	}
}

func (r *room) begin(puzzles []Puzzle) {
	r.playing = true
	r.podium = false
	r.played = r.rules
	r.played.Puzzles.Count = len(puzzles)
	r.started = time.Now()
	r.number++
	r.players = r.entrants()
	if r.kind().alternatesFirst && r.number%2 == 0 {
		slices.Reverse(r.players)
	}
	for _, s := range r.seats {
		s.ready = false
		s.hasPeeked = false
		s.notes = guess.Marks{}
		s.finished = nil
	}
	if !r.kind().Hosted { // Only the latest opponents have a score to come back to.
		r.seats = r.seatsWhere((*seat).inRoom)
	}
	r.game = r.kind().newGame(gameSpec{r.rules, r.players, puzzles, r.hub.source})
}

// A gameSpec is all that a game is made from.
type gameSpec struct {
	rules   Rules
	players []*seat
	puzzles []Puzzle
	source  *engine.Source
}

// stop ends the game for everyone who still plays.
func (r *room) stop() {
	if matches, ok := r.game.(bracket); ok {
		matches.abandon()
	}
	for position := range r.players {
		if r.game.inPlay(position) {
			r.game.forfeit(position)
		}
	}
}

func (r *room) finish() {
	r.playing = false
	for position, s := range r.players {
		s.hasPlayed = true
		for i, g := range r.game.gamesOf(position) {
			g.ID = store.NewID(r.started.Add(time.Duration(i) * time.Millisecond))
			g.Origin = store.Room
			g.RoomKind = store.RoomKind(r.played.Kind)
			s.finished = &g
			s.save(g)
		}
	}
	if r.isReported() {
		r.reportGame()
	} else {
		r.awardPoints()
	}
}

func (r *room) awardPoints() {
	for position, row := range r.game.results() {
		s := r.players[position]
		s.score += row.Points
		if s.isPupil {
			s.earned[r.gameID()] = row.Points
		}
	}
}
