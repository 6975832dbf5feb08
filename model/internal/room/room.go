package room

import (
	"slices"
	"time"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/model/internal/names"
)

type room struct {
	code   string
	kind   Descriptor
	rules  Rules
	opener opener
	// seats are in the order that they were taken, and the first is the host's.
	seats  []*seat
	lastID SeatID
	// barred holds the keys of the players who were removed.
	barred []string

	// table is the latest game, if there has been one, and players its seats by position.
	table   table
	players []*seat
	number  int
	started time.Time
	playing bool
	// starting is set from the host's word until the game begins.
	starting bool
}

type seat struct {
	room *room
	id   SeatID
	name string
	// A player comes back by their key or, if they have none, by the rejoin code.
	key, rejoin string
	save        func(store.Game)
	// client is nil while the player is away. expiry then runs.
	client    *Client
	awayUntil time.Time
	expiry    *time.Timer

	ready, watching, left bool
	score                 int
	notes                 guess.Grid
	finished              *store.Game
}

// release parts a seat from its client, if it has one, and stops any countdown.
func (s *seat) release(why Refusal) {
	if c := s.client; c != nil {
		s.client, c.seat, c.lost = nil, nil, why
		c.signal()
	}
	if s.expiry != nil {
		s.expiry.Stop()
	}
	s.expiry, s.awayUntil = nil, time.Time{}
}

func (s *seat) keptForGuest() bool { return s.client == nil && s.key == "" }

func (r *room) host() *seat { return r.seats[0] }

// deserted reports whether the room can close. Seats are kept for players who
// have dropped, but not in an empty room that never played.
func (r *room) deserted() bool {
	connected := slices.ContainsFunc(r.seats, func(s *seat) bool { return s.client != nil })
	return len(r.seats) == 0 || !connected && r.table == nil
}

// entrants returns the seats that play in the next game.
func (r *room) entrants() []*seat {
	return slices.DeleteFunc(slices.Clone(r.seats), func(s *seat) bool { return s.watching })
}

func (r *room) full() bool { return len(r.entrants()) >= r.kind.MostPlayers }

func (r *room) phaseOf(s *seat) Phase {
	// Whoever wants another game, with somebody else than last time, is done with the last one's results.
	awaitsNewOpponent := !r.kind.Hosted && s.ready && !slices.Equal(sortedByID(r.players), r.seats)
	switch {
	case r.playing:
		return Playing
	case r.table == nil, awaitsNewOpponent:
		return Waiting
	}
	return Finished
}

func sortedByID(seats []*seat) []*seat {
	return slices.SortedFunc(slices.Values(seats), func(a, b *seat) int { return int(a.id - b.id) })
}

func (r *room) add(name string) *seat {
	r.lastID++
	s := &seat{room: r, id: r.lastID, name: r.distinct(name), ready: true}
	if r.kind.Scoring == HeadToHead {
		for _, other := range r.seats {
			other.score = 0
		}
	}
	r.seats = append(r.seats, s)
	return s
}

// distinct cleans a name, and numbers it if it looks like one that is in the room already.
func (r *room) distinct(typed string) string {
	var taken names.List
	for _, s := range r.seats {
		taken.Add(s.name)
	}
	return taken.Add(typed)
}

// vacate gives a seat up for good, and with it any game that it is playing.
func (r *room) vacate(s *seat, why Refusal) {
	s.release(why)
	s.left = true
	r.seats = slices.DeleteFunc(r.seats, func(other *seat) bool { return other == s })
	if position := slices.Index(r.players, s); r.playing && position != notPlaying {
		r.table.forfeit(position)
	}
}

func (r *room) play(s *seat, move Move) error {
	position := slices.Index(r.players, s)
	switch move.(type) {
	case SetRules, Start, Stop, Watch, Remove:
		if s != r.host() {
			return NotNow
		}
		return r.direct(move)
	case Rematch:
		if r.playing || r.kind.Hosted {
			return NotNow
		}
		s.ready = true
		return nil
	}
	if !r.playing || position == notPlaying {
		return NotNow
	}
	if _, givesUp := move.(GiveUp); givesUp {
		r.table.forfeit(position)
		return nil
	}
	return r.table.play(position, move)
}

// settle follows up any change: it closes a game that is over, begins one that is
// due, and tells every seat.
func (r *room) settle(source *engine.Source) {
	if r.playing && r.table.over() {
		r.finish()
	}
	if r.due() {
		r.begin(source)
	}
	for _, s := range r.seats {
		if s.client != nil {
			s.client.signal()
		}
	}
}

// due reports whether the next game should begin.
func (r *room) due() bool {
	if r.kind.Hosted {
		return r.starting
	}
	unready := func(s *seat) bool { return !s.ready || s.client == nil }
	return !r.playing && r.full() && !slices.ContainsFunc(r.seats, unready)
}

func (r *room) begin(source *engine.Source) {
	r.playing, r.starting = true, false
	r.started = time.Now()
	r.number++
	r.players = r.entrants()
	if r.kind.alternatesFirst && r.number%2 == 0 {
		slices.Reverse(r.players)
	}
	for _, s := range r.seats {
		s.ready, s.notes, s.finished = false, guess.Grid{}, nil
	}
	r.table = r.kind.newTable(r.rules, r.players, source)
}

func (r *room) finish() {
	r.playing = false
	for position, points := range r.table.points() {
		s := r.players[position]
		s.score += points
		if g, worthKeeping := r.table.gameOf(position); worthKeeping {
			g.ID = store.NewID(r.started)
			g.Origin, g.RoomKind = store.Room, store.RoomKind(r.kind.Kind)
			s.finished = &g
			s.save(g)
		}
	}
}
