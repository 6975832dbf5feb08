package room

import (
	"cmp"
	"slices"
	"time"

	"caicai/engine/guess"
	"caicai/engine/names"
	"caicai/engine/report"
	"caicai/engine/store"
)

// maxSeats bounds all that a room remembers: those who are in it, those who wait at its door, and those who have gone.
const maxSeats = 300

// Presence says whether a seat's player is in the room, and if not, why not.
type Presence uint8

// The presences. Only the first two count as being in the room.
const (
	Here Presence = iota
	// Dropped is cut off, and expected back within the GracePeriod.
	Dropped
	// Gone keeps only the name and the points, in case the player returns.
	Gone
	// Knocking waits for the host to approve the name, which nobody else has seen.
	Knocking
	// Barred was removed by the host.
	Barred
)

type seat struct {
	room *room
	id   SeatID
	name string
	// givenName is the one that the player came under, before any number was added.
	givenName string
	presence  Presence
	// A player comes back by their key or, if they have none, by their secret.
	key, secret string
	save        func(store.Game)
	// client is nil unless the player is Here or Knocking.
	client    *Client
	awayUntil time.Time

	ready, watching bool
	hasPlayed       bool
	score           int

	// These are for a class. isPupil is false for its teacher, and for somebody who knocks.
	isPupil bool
	// wants is the pupil whose name somebody knocks under, if there is one.
	wants *seat
	// merged holds the seats that have been merged into this one. It is never changed in place.
	merged []int
	// shortName stands for a pupil's name wherever players are listed side by side.
	shortName string
	// earned holds their points from every game of every lesson.
	earned       report.Earned
	earlierScore int
	activity     Activity

	// The rest is about the latest game.
	hasPeeked bool
	notes     guess.Marks
	finished  *store.Game
}

// ownSeats returns a pupil's seat, and those that have been merged into it.
func (s *seat) ownSeats() []int { return slices.Concat([]int{int(s.id)}, s.merged) }

func (s *seat) shownName() string { return cmp.Or(s.shortName, s.name) }

func (s *seat) inRoom() bool { return s.presence == Here || s.presence == Dropped }

func (s *seat) isHere() bool { return s.presence == Here }

// release parts a seat from its client, if it has one.
func (s *seat) release(why Refusal) {
	if c := s.client; c != nil {
		s.client = nil
		c.seat = nil
		c.lastView = nil
		c.lost = why
		c.signal()
	}
	s.awayUntil = time.Time{}
}

func (s *seat) signal() {
	if s.client != nil {
		s.client.signal()
	}
}

func (s *seat) keptForGuest() bool { return s.presence == Dropped && s.key == "" && !s.watching }

func (s *seat) position() int { return slices.Index(s.room.players, s) }

// inPlay reports whether the seat still has a part in a running game.
func (s *seat) inPlay() bool {
	return s.room.playing && s.position() != notPlaying && s.room.game.inPlay(s.position())
}

func (r *room) seatsWhere(holds func(*seat) bool) (seats []*seat) {
	for _, s := range r.seats {
		if holds(s) {
			seats = append(seats, s)
		}
	}
	return seats
}

// seatWhere returns the first seat of which something holds, or nil.
func (r *room) seatWhere(holds func(*seat) bool) *seat {
	if i := slices.IndexFunc(r.seats, holds); i >= 0 {
		return r.seats[i]
	}
	return nil
}

func (r *room) seatOf(id SeatID) *seat { return r.seatWhere(func(s *seat) bool { return s.id == id }) }

// contenders returns the seats that have a player's place, even if they have dropped.
func (r *room) contenders() []*seat {
	return r.seatsWhere(func(s *seat) bool { return s.inRoom() && !s.watching })
}

// entrants returns those of them that play in the next game. Two wait for each other, but a group waits for nobody.
func (r *room) entrants() []*seat {
	isLeftOut := func(s *seat) bool { return r.kind().Hosted && s.presence != Here }
	return slices.DeleteFunc(r.contenders(), isLeftOut)
}

func (r *room) full() bool { return len(r.contenders()) >= r.kind().MaxPlayers }

// sitDown brings a seat into the room: to play if it can, and else to watch, where that is allowed.
func (r *room) sitDown(s *seat) error {
	watchers := r.seatsWhere(func(s *seat) bool { return s.inRoom() && s.watching })
	hosted := r.kind().Hosted
	switch {
	case hosted && s == r.host:
		s.watching = s.watching || r.full()
	case hosted && r.full():
		return Full
	case hosted:
		s.watching = false
	case !r.full() && !r.playing:
		r.seatAsPlayer(s)
	case slices.ContainsFunc(r.seats, (*seat).keptForGuest):
		return SeatKept
	case len(watchers) >= MaxWatchers:
		return Full
	default:
		s.watching = true
	}
	s.presence = Here
	return nil
}

// seatAsPlayer makes a seat one of two players. The running score starts again with a new opponent.
func (r *room) seatAsPlayer(s *seat) {
	s.watching = false
	s.ready = true
	if s.position() == notPlaying {
		for _, other := range r.seats {
			other.score = 0
		}
	}
}

// rename cleans a name, and numbers it if it looks like one that the room has already.
func (r *room) rename(s *seat, typed string) {
	var taken names.List
	for _, other := range r.seats {
		if other != s {
			taken.Add(other.name)
		}
	}
	s.name = taken.Add(typed)
}

// drop keeps a seat for the GracePeriod.
func (r *room) drop(s *seat) {
	if s.presence == Knocking {
		r.leave(s)
		return
	}
	s.release("")
	s.presence = Dropped
	s.awayUntil = time.Now().Add(GracePeriod)
}

// leave gives a seat up, and with it any game that it is playing.
func (r *room) leave(s *seat) {
	if s.inPlay() {
		r.game.forfeit(s.position())
	}
	r.vacate(s)
}

// vacate takes a seat out of the room. It is remembered if there is anything to come back to.
func (r *room) vacate(s *seat) {
	s.release("")
	s.presence = Gone
	if s == r.host && !r.kind().Hosted {
		r.host = cmp.Or(r.seatWhere((*seat).inRoom), s)
	}
	isRemembered := s.isPupil || s.position() != notPlaying || r.kind().Hosted && (s.hasPlayed || s == r.host)
	if !isRemembered {
		r.forget(s)
	}
}

func (r *room) forget(s *seat) {
	r.seats = slices.DeleteFunc(r.seats, func(other *seat) bool { return other == s })
}
