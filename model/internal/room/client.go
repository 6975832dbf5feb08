package room

import (
	"cmp"
	"slices"

	"caicai/engine/store"
)

// Person is who a client speaks for. Its functions are called with the hub's
// lock held, and must not wait.
type Person struct {
	// Key is the player's identity, or "" for a guest.
	Key string
	// Address is where they have connected from.
	Address string
	// Save takes a finished game for the player's history, even after they have gone.
	Save func(store.Game)
	// Tries limits wrong codes.
	Tries Tries
}

// Tries is a budget of wrong codes.
type Tries interface {
	Left() bool
	Spend()
}

// Client is one session's way to the rooms. It holds at most one seat.
type Client struct {
	hub     *Hub
	person  Person
	changed chan struct{}

	seat *seat
	lost Refusal
	// barredFrom is the room that a guest, who has no key to bar, was removed from.
	barredFrom string
}

// Client returns a client with no seat.
func (h *Hub) Client(p Person) *Client {
	return &Client{hub: h, person: p, changed: make(chan struct{}, 1)}
}

// Changed delivers a signal when View may have changed.
func (c *Client) Changed() <-chan struct{} { return c.changed }

func (c *Client) signal() {
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

// View returns what the client's seat may see.
func (c *Client) View() View {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	if c.seat == nil {
		return View{Lost: c.lost}
	}
	return c.seat.room.view(c.seat)
}

// Crowd returns how many are in the client's room.
func (c *Client) Crowd() int {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	if c.seat == nil {
		return 0
	}
	return len(c.seat.room.seats)
}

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
	if err := h.checkLimits(c.person); err != nil {
		return err
	}
	r := &room{code: h.newCode(), kind: rules.Kind.Descriptor(), rules: rules, opener: opener{c.person.Key, c.person.Address}}
	h.rooms[r.code] = r
	return h.change(r, func() error { return c.join(r, name) })
}

// Join takes a seat by a room's code, or goes back to one by that or a rejoin code.
func (c *Client) Join(name, typed string) error {
	code, err := ParseCode(typed)
	if err != nil {
		return err
	}
	h := c.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if c.seat != nil {
		return NotNow
	}
	r := h.rooms[code[:CodeLength]]
	rejoin := code[CodeLength:]
	// Past the limit a right code is refused too, or guessing would still pay.
	if !c.person.Tries.Left() && (r == nil || c.ownSeat(r) == nil) {
		return TooManyTries
	}
	if r == nil {
		c.person.Tries.Spend()
		return NoSuchRoom
	}
	return h.change(r, func() error {
		own := c.ownSeat(r)
		switch {
		case own != nil: // A key has one seat in a room, which follows it to its newest connection.
			c.take(own)
			return nil
		case c.barred(r):
			return Removed
		case rejoin != "":
			return c.rejoin(r, rejoin)
		}
		return c.join(r, name)
	})
}

func (c *Client) barred(r *room) bool {
	return c.barredFrom == r.code || c.person.Key != "" && slices.Contains(r.barred, c.person.Key)
}

func (c *Client) join(r *room, name string) error {
	tooLate := r.playing && !r.kind.AdmitsLatecomers
	if r.full() || tooLate {
		if slices.ContainsFunc(r.seats, (*seat).keptForGuest) {
			return SeatKept
		}
		return Full
	}
	c.take(r.add(name))
	return nil
}

func (c *Client) rejoin(r *room, code string) error {
	i := slices.IndexFunc(r.seats, func(s *seat) bool { return s.rejoin == code })
	if i < 0 {
		c.person.Tries.Spend()
		return NoSuchSeat
	}
	// A whole class may have read the host's code off a projector.
	isLiveHost := r.kind.Hosted && r.seats[i] == r.host() && r.host().client != nil
	if isLiveHost {
		return SeatInUse
	}
	c.take(r.seats[i])
	return nil
}

// ownSeat returns the seat that the client's key holds in a room, or nil.
func (c *Client) ownSeat(r *room) *seat {
	for _, s := range r.seats {
		if c.person.Key != "" && s.key == c.person.Key {
			return s
		}
	}
	return nil
}

func (c *Client) take(s *seat) {
	s.release(TakenOver)
	s.client, s.key, s.save = c, c.person.Key, c.person.Save
	c.seat, c.lost = s, ""
	if s.key == "" && s.rejoin == "" {
		s.rejoin = c.hub.randomCode()
	}
}

// A HeldSeat is one that a key has in some room, by this connection or another.
type HeldSeat struct {
	// Code is the room's.
	Code string
	// Away is set if no connection has the seat.
	Away bool
	// Awaited is set if others are in the room.
	Awaited bool
}

// Held returns the seat of the client's key that most needs its player: one
// that is away, or else one in company.
func (c *Client) Held() (held HeldSeat, found bool) {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	for _, r := range c.hub.rooms {
		s := c.ownSeat(r)
		if s == nil {
			continue
		}
		seat := HeldSeat{Code: r.code, Away: s.client == nil, Awaited: len(r.seats) > 1}
		if seat.Away {
			return seat, true
		}
		if !held.Awaited {
			held, found = seat, true
		}
	}
	return held, found
}

// Play makes a move. The error is a Refusal or a *guess.Refusal.
func (c *Client) Play(move Move) error {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	s := c.seat
	if s == nil {
		return NotNow
	}
	if note, ok := move.(Note); ok { // Notes are nobody else's news, so no seat is signalled.
		s.notes = note.Grid
		return nil
	}
	return c.hub.change(s.room, func() error { return s.room.play(s, move) })
}

// Leave gives the seat up, and forfeits any game.
func (c *Client) Leave() { c.depart(func(*seat) bool { return false }) }

// Drop is for a session that was cut off. Its seat is kept for the Grace.
func (c *Client) Drop() { c.depart(func(*seat) bool { return true }) }

// Quit is for a player who has closed the program. If a slip would have cost them a game, or
// the room that they host, their seat is kept for the Grace and code leads back to it.
func (c *Client) Quit() (code string) {
	v := c.View()
	kept := c.depart(func(s *seat) bool {
		r := s.room
		needsHost := r.kind.Hosted || r.table == nil
		return r.playing || needsHost && s == r.host()
	})
	if !kept {
		return ""
	}
	return cmp.Or(v.Rejoin, v.Code)
}

func (c *Client) depart(keeps func(*seat) bool) (kept bool) {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	if s := c.seat; s != nil {
		_ = c.hub.change(s.room, func() error { // It fails only by ending the room.
			if keeps(s) {
				c.hub.drop(s)
			} else {
				s.room.vacate(s, "")
			}
			return nil
		})
		kept = slices.Contains(s.room.seats, s)
	}
	return kept
}
