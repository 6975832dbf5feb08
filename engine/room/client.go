package room

import (
	"cmp"

	"caicai/engine/report"
	"caicai/engine/store"
)

// Person is who a client speaks for. Its functions are called with the hub's
// lock held, and must not wait.
type Person struct {
	// Key is the player's identity, or "" for a guest.
	Key string
	// Address is where they have connected from.
	Address string
	// Device tells the computers of a class apart.
	Device string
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
	// lastView is what View last returned for this seat, or nil.
	lastView *View
	// tickets lead a guest back to the seats that they have had.
	tickets map[*room]ticket
	// imposedName is set by an administrator, and replaces any name that the player gives.
	imposedName string
}

// Client returns a client with no seat.
func (h *Hub) Client(p Person) *Client {
	return &Client{hub: h, person: p, changed: make(chan struct{}, 1), tickets: map[*room]ticket{}}
}

// Changed delivers a signal when View may have changed.
func (c *Client) Changed() <-chan struct{} { return c.changed }

// Wake has Changed signal, for news that comes from outside the room.
func (c *Client) Wake() { c.signal() }

func (c *Client) signal() {
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

// View returns what the client's seat may see. It never waits for the disk: while the room holds a game's results
// back, it returns the same view as last time, and Changed signals when the results are out.
func (c *Client) View() View {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	if c.seat == nil {
		return View{Lost: c.lost}
	}
	if r := c.seat.room; c.lastView == nil || !r.holdsResults() {
		c.lastView = new(r.view(c.seat))
	}
	return *c.lastView
}

// Crowd returns how many players' moves may change the client's view.
func (c *Client) Crowd() int {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	s := c.seat
	if s == nil {
		return 0
	}
	_, isBracket := s.room.game.(bracket)
	isOneOfTwo := !s.room.kind().Hosted && !s.watching
	if isOneOfTwo || isBracket && s.inPlay() {
		return 2
	}
	return len(s.room.seatsWhere((*seat).inRoom))
}

// Play makes a move. The error is a Refusal or a *guess.Refusal.
func (c *Client) Play(move Move) error {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	s := c.seat
	if s == nil || s.presence != Here {
		return NotNow
	}
	var mover *seat
	switch m := move.(type) {
	case Note: // Notes are news only to a host who is looking at them.
		s.notes = m.Marks
		if s.room.host.hasPeeked {
			s.room.host.signal()
		}
		return nil
	case Doing:
		s.activity = m.Activity
		s.room.host.signal()
		return nil
	case Throw:
		mover = s
	}
	if s.room.class != nil {
		return c.hub.change(s.room, mover, func() error { return s.room.playInClass(s, move) })
	}
	return c.hub.change(s.room, mover, func() error { return s.room.play(s, move) })
}

// Peek returns the board of a player who is still at work. It is only for a host who has no part in the game.
func (c *Client) Peek(id SeatID) (Peek, error) {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	if c.seat == nil {
		return Peek{}, NotNow
	}
	r := c.seat.room
	player := r.seatOf(id)
	if player == nil || !c.seat.mayPeekAt(player) {
		return Peek{}, NotNow
	}
	c.seat.hasPeeked = true
	peek := r.game.(raceLike).peek(player.position())
	peek.Name = player.name
	peek.Notes = player.notes
	return peek, nil
}

func (s *seat) mayPeekAt(player *seat) bool {
	_, isRace := s.room.game.(raceLike)
	return isRace && s.isGroupHost() && s.position() == notPlaying && player.inPlay()
}

// Impose gives the player a name, in any room that they are in or come to.
func (c *Client) Impose(name string) {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	c.imposedName = name
	if s := c.seat; s != nil && name != "" {
		// Only a name that is empty once cleaned would be refused, and this one is clean already.
		_ = c.hub.change(s.room, nil, func() error { return Rename{Player: s.id, Name: name}.carryOut(s.room) })
	}
}

// Whereabouts returns the player's name in the room that they are in, and its code, or "" for both.
func (c *Client) Whereabouts() (name, code string) {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	if c.seat == nil {
		return "", ""
	}
	return c.seat.name, c.seat.room.code
}

// Owner returns whose reports the client may open. A guest has none.
func (c *Client) Owner() report.Owner { return report.Owner(c.person.Key) }

// Leave goes out of the room, and forfeits any game. A group's host stays its host, if they have a key. A
// class keeps its teacher and its pupils, wherever in the program they go.
func (c *Client) Leave() {
	c.depart(func(r *room, s *seat) {
		if !s.isPupil && s.id != TeacherSeat {
			r.leave(s)
		}
	})
}

// Expel puts the player out of their room, name and all. A room that they host as a group's is closed.
func (c *Client) Expel() {
	c.depart(func(r *room, s *seat) {
		switch {
		case s.isGroupHost():
			_ = Close{}.carryOut(r) // It cannot be refused.
		case r.kind().Hosted:
			_ = Remove{Player: s.id}.carryOut(r) // Only the host's seat would be refused.
		default:
			r.leave(s)
		}
	})
}

// Drop is for a session that was cut off. Its seat is kept for the GracePeriod.
func (c *Client) Drop() { c.depart((*room).drop) }

// KeptSeat is the way back to a room that a player has quit. It is zero if there is nothing to go back to.
type KeptSeat struct {
	Code string
	// AsHost is set if the seat lasts as long as the room, and not only for the GracePeriod.
	AsHost bool
}

// Quit is for a player who has closed the program. That may have been a slip, so it is
// taken for a drop, unless the seat would only keep a friend from playing with another.
func (c *Client) Quit() (kept KeptSeat) {
	var quit *seat
	c.depart(func(r *room, s *seat) {
		quit = s
		if r.kind().Hosted || s.inPlay() {
			r.drop(s)
		} else {
			r.leave(s)
		}
	})
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	if quit == nil || quit.presence != Dropped || c.hub.rooms[quit.room.code] != quit.room {
		return KeptSeat{}
	}
	// A pupil needs no code. A guest host's goodbye may be on a projector, where theirs must not be.
	if quit.isPupil || quit.isGroupHost() && quit.key == "" {
		return KeptSeat{}
	}
	return KeptSeat{Code: cmp.Or(quit.rejoinCode(), quit.room.code), AsHost: quit.isGroupHost()}
}

func (c *Client) depart(how func(*room, *seat)) {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	if s := c.seat; s != nil {
		// This fails only by ending the room.
		_ = c.hub.change(s.room, nil, func() error {
			how(s.room, s)
			return nil
		})
	}
}
