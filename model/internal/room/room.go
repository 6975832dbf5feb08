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
	playing bool
	// starting is set from the host's word until the race begins.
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

func (r *room) host() *seat { return r.seats[0] }

// deserted reports whether the room can close. Seats are kept for players who
// have dropped, but not in an empty room that never played.
func (r *room) deserted() bool {
	connected := slices.ContainsFunc(r.seats, func(s *seat) bool { return s.client != nil })
	return len(r.seats) == 0 || !connected && r.table == nil
}

func (r *room) racers() []*seat {
	return slices.DeleteFunc(slices.Clone(r.seats), func(s *seat) bool { return s.watching })
}

func (r *room) full() bool {
	if r.rules.Kind == Race {
		return len(r.racers()) >= MostRacers
	}
	return len(r.seats) >= 2
}

func (r *room) phaseOf(s *seat) Phase {
	switch {
	case r.playing:
		return Playing
	case r.table == nil, r.rules.Kind != Race && s.ready && !slices.Equal(sortedByID(r.players), r.seats):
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
	if r.rules.Kind != Race { // the running score is between two people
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
	s.left, r.seats = true, slices.DeleteFunc(r.seats, func(other *seat) bool { return other == s })
	if position := slices.Index(r.players, s); r.playing && position >= 0 {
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
		if r.playing || r.rules.Kind == Race {
			return NotNow
		}
		s.ready = true
		return nil
	}
	if !r.playing || position < 0 {
		return NotNow
	}
	if _, givesUp := move.(GiveUp); givesUp {
		r.table.forfeit(position)
		return nil
	}
	return r.table.play(position, move)
}

// direct carries out a move of the host's.
func (r *room) direct(move Move) error {
	race := r.rules.Kind == Race
	switch m := move.(type) {
	case SetRules:
		// Of two, the other has agreed to the rules that stand.
		if r.playing || m.Rules.Kind != r.rules.Kind || !race && len(r.seats) > 1 {
			return NotNow
		}
		if err := m.Rules.validate(); err != nil {
			return err
		}
		r.rules = m.Rules
	case Start:
		if r.playing || !race {
			return NotNow
		}
		if len(r.seats) < 2 {
			return TooFew
		}
		r.starting = true
	case Stop:
		if !r.playing || !race {
			return NotNow
		}
		for position := range r.players {
			r.table.forfeit(position)
		}
	case Watch:
		if r.playing || !race {
			return NotNow
		}
		if !m.On && r.host().watching && r.full() {
			return Full
		}
		r.host().watching = m.On
	case Remove:
		i := slices.IndexFunc(r.seats, func(s *seat) bool { return s.id == m.Player })
		if i < 1 || !race {
			return NotNow
		}
		s := r.seats[i]
		if r.barred = append(r.barred, s.key); s.client != nil {
			s.client.barredFrom = r.code
		}
		r.vacate(s, Removed)
	}
	return nil
}

// settle follows up any change: it closes a game that is over, begins one that is
// due, and tells every seat.
func (r *room) settle(source *engine.Source) {
	if r.playing && r.table.over() {
		r.finish()
	}
	unready := func(s *seat) bool { return !s.ready || s.client == nil }
	if r.starting || !r.playing && r.rules.Kind != Race && r.full() && !slices.ContainsFunc(r.seats, unready) {
		r.begin(source)
	}
	for _, s := range r.seats {
		if s.client != nil {
			s.client.signal()
		}
	}
}

func (r *room) begin(source *engine.Source) {
	r.players, r.playing, r.starting = r.racers(), true, false
	if r.number++; r.rules.Kind == Duel && r.number%2 == 0 { // they take it in turns to go first
		slices.Reverse(r.players)
	}
	for _, s := range r.seats {
		s.ready, s.notes, s.finished = false, guess.Grid{}, nil
	}
	r.table = newTable(r.rules, r.players, source)
}

func (r *room) finish() {
	r.playing = false
	for position, points := range r.table.points() {
		s := r.players[position]
		s.score += points
		if g, worthKeeping := r.table.gameOf(position); worthKeeping {
			g.ID, g.Origin = store.NewID(r.table.started()), store.Room
			s.finished = &g
			s.save(g)
		}
	}
}
