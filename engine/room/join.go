package room

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"caicai/engine/names"
)

// Open makes a room, and takes its host's seat.
func (c *Client) Open(name string, rules Rules) error {
	if err := rules.validate(); err != nil {
		return err
	}
	h := c.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if c.seat != nil {
		return NotNow
	}
	if err := h.makeRoomFor(c.person); err != nil {
		return err
	}
	r := &room{
		hub:    h,
		code:   h.newCode(),
		rules:  rules,
		opener: opener{c.person.Key, c.person.Address},
		opened: time.Now(),
	}
	h.rooms[r.code] = r
	return h.change(r, nil, func() error {
		err := c.joinAsNew(r, name)
		r.appoint(c.seat)
		return err
	})
}

// Join takes a seat by a room's code, or goes back to one by that or a rejoin code.
func (c *Client) Join(name, typed string) error {
	code, err := ParseCode(typed)
	if err != nil {
		return err
	}
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	if c.seat != nil {
		return NotNow
	}
	r, err := c.find(code)
	if err != nil {
		return err
	}
	return c.hub.change(r, nil, func() error {
		own := c.ownSeat(r)
		secret := code[CodeLength:]
		switch {
		case r.class != nil:
			return c.joinClass(r, name)
		case own != nil: // A key has one seat in a room, which follows it to its newest connection.
			return c.returnTo(own)
		case secret != "":
			return c.returnBy(r, secret)
		}
		return c.joinAsNew(r, name)
	})
}

// find returns the room that a code starts with.
func (c *Client) find(code string) (*room, error) {
	r := c.hub.rooms[code[:CodeLength]]
	// Past the limit a right code is refused too, or guessing would still pay.
	if !c.person.Tries.Left() && (r == nil || c.ownSeat(r) == nil) {
		return nil, TooManyTries
	}
	if r == nil {
		c.person.Tries.Spend()
		return nil, NoSuchRoom
	}
	return r, nil
}

// IsTaken reports whether the room of a parsed code has a name like this one. The error says
// why there is no such room to join.
func (c *Client) IsTaken(code, name string) (bool, error) {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	r, err := c.find(code)
	if err != nil {
		return false, err
	}
	if r.locked && c.ownSeat(r) == nil {
		return false, Locked
	}
	return slices.ContainsFunc(r.seats, func(s *seat) bool { return names.Alike(s.name, name) }), nil
}

func (c *Client) joinAsNew(r *room, name string) error {
	name = cmp.Or(c.imposedName, name)
	switch {
	case r.locked:
		return Locked
	case len(r.seats) >= maxSeats:
		return Full
	}
	s := &seat{room: r, presence: Knocking, givenName: name}
	if !r.mustKnock(name) {
		if err := r.sitDown(s); err != nil {
			return err
		}
	}
	r.lastID++
	s.id = r.lastID
	r.rename(s, name)
	r.seats = append(r.seats, s)
	c.take(s)
	return nil
}

// returnBy finds a seat by the part of a code that follows the room's.
func (c *Client) returnBy(r *room, secret string) error {
	s := r.seatWhere(func(s *seat) bool { return s.key == "" && s.secret == secret })
	switch {
	case s == nil:
		c.person.Tries.Spend()
		return NoSuchSeat
	case s.isGroupHost() && s.client != nil: // A whole class may have read the host's code off a projector.
		return SeatInUse
	}
	return c.returnTo(s)
}

func (c *Client) returnTo(s *seat) error {
	switch s.presence {
	case Barred:
		return Removed
	case Gone:
		if err := s.room.sitDown(s); err != nil {
			return err
		}
	case Dropped:
		s.presence = Here
	case Here, Knocking:
	}
	c.take(s)
	if c.imposedName != "" {
		s.room.rename(s, c.imposedName)
	}
	return nil
}

// ownSeat returns the seat in a room that the client's key holds or, for a guest, that the
// client has had. It may be nil.
func (c *Client) ownSeat(r *room) *seat {
	return r.seatWhere(func(s *seat) bool {
		if c.person.Key != "" {
			return s.key == c.person.Key
		}
		return s.key == "" && s.ticket() == c.tickets[r]
	})
}

func (c *Client) take(s *seat) {
	s.release(TakenOver)
	s.client = c
	s.key = c.person.Key
	s.save = c.person.Save
	c.seat = s
	c.lost = ""
	if s.key != "" || s.room.class != nil { // A pupil comes back by their name.
		return
	}
	if s.secret == "" {
		s.secret = s.room.newSecret()
	}
	maps.DeleteFunc(c.tickets, func(r *room, _ ticket) bool { return c.hub.rooms[r.code] != r })
	c.tickets[s.room] = s.ticket()
}

// newSecret returns the rest of a rejoin code that no seat in the room has.
func (r *room) newSecret() string {
	for {
		secret := r.hub.randomCode()
		if r.seatWhere(func(s *seat) bool { return s.secret == secret }) == nil {
			return secret
		}
	}
}

// A ticket is what a guest's client remembers of a seat. It stops working once the seat is given to somebody else.
type ticket struct {
	seat   SeatID
	secret string
}

func (s *seat) ticket() ticket { return ticket{s.id, s.secret} }

// isGroupHost reports whether the seat is the host's, in a room where the host has the say.
func (s *seat) isGroupHost() bool { return s == s.room.host && s.room.kind().Hosted }

// rejoinCode is empty for a player with a key, and for a pupil.
func (s *seat) rejoinCode() string {
	if s.key != "" || s.secret == "" {
		return ""
	}
	return groupDigits(s.room.code + s.secret)
}

// A HeldSeat is one that a player has in some room, by this connection or another.
type HeldSeat struct {
	// Code is the room's.
	Code string
	// Away is set if the player has dropped from it.
	Away bool
	// Awaited is set if others are in the room.
	Awaited bool
}

// Held returns the seat of the client's that most needs its player: one that
// they have dropped from, or else one in company. A host with a key has a seat for as long as the room lasts.
func (c *Client) Held() (held HeldSeat, found bool) {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	for _, r := range c.hub.rooms {
		s := c.ownSeat(r)
		if s == nil || !s.inRoom() && !s.isGroupHost() {
			continue
		}
		hasCompany := slices.ContainsFunc(r.seats, func(other *seat) bool { return other != s && other.inRoom() })
		seat := HeldSeat{Code: r.code, Away: s.presence == Dropped, Awaited: hasCompany}
		if seat.Away {
			return seat, true
		}
		if !held.Awaited {
			held = seat
			found = true
		}
	}
	return held, found
}
