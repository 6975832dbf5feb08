package room

import (
	"slices"

	"caicai/engine"
	"caicai/engine/names"
)

// maxRefusedNames bounds what a room remembers of the names that its host has turned down.
const maxRefusedNames = 100

// A hostMove is one that only the host of a group may make.
type hostMove interface {
	Move
	carryOut(*room) error
}

// The host's moves that run the games.
type (
	// Start begins a game. A puzzle race needs the Puzzles that its rules Deal, unless some are prepared.
	Start struct {
		move
		Puzzles []Puzzle
	}
	// Stop ends a game. Whoever still plays gives up.
	Stop struct{ move }
	// EndLesson shows everyone the podium.
	EndLesson struct{ move }
	// Close closes the room.
	Close struct{ move }
)

// The host's moves that decide who is in the room.
type (
	// Lock keeps out anybody who has not been in the room before.
	Lock struct {
		move
		On bool
	}
	// ApproveNames has newcomers knock.
	ApproveNames struct {
		move
		On bool
	}
	// Approve lets in a player who is knocking, or lets one who was removed come back.
	Approve struct {
		move
		Player SeatID
	}
	// Remove puts a player out of the room.
	Remove struct {
		move
		Player SeatID
	}
	// Rename changes a player's name in this room.
	Rename struct {
		move
		Player SeatID
		Name   string
	}
	// Admit lets a latecomer into the running race.
	Admit struct {
		move
		Player SeatID
	}
	// GiveSeat gives the Seat of a guest who has dropped to the newcomer that they have come back as.
	GiveSeat struct {
		move
		Seat, To SeatID
	}
	// HandOver makes another player the host.
	HandOver struct {
		move
		Player SeatID
	}
)

func (m Start) carryOut(r *room) error {
	if err := r.checkStart(); err != nil {
		return err
	}
	if r.class != nil {
		r.class.cutOff = nil
	}
	if r.class != nil && r.class.prepared != nil {
		r.begin(r.class.prepared)
		r.class.prepared = nil
		return nil
	}
	if len(m.Puzzles) != r.rules.Puzzles.Count {
		return NotNow
	}
	r.begin(m.Puzzles)
	return nil
}

func (r *room) checkStart() error {
	entrants := len(r.entrants())
	switch {
	case r.playing, r.holdsResults():
		return NotNow
	case len(r.seatsWhere((*seat).isHere)) < 2:
		return TooFew
	case entrants < r.kind().MinPlayers, entrants > r.kind().MaxPlayers:
		return WrongNumber
	}
	return nil
}

// CheckStart returns the Refusal that Start would get now, or nil. It spares dealing for a game that cannot start.
func (c *Client) CheckStart() error {
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	if c.seat == nil || !c.seat.isGroupHost() {
		return NotNow
	}
	return c.seat.room.checkStart()
}

func (Stop) carryOut(r *room) error {
	if !r.playing {
		return NotNow
	}
	r.stop()
	return nil
}

func (EndLesson) carryOut(r *room) error {
	if r.playing || r.number == 0 {
		return NotNow
	}
	r.podium = true
	return nil
}

func (Close) carryOut(r *room) error {
	if r.playing {
		r.stop()
		r.finish()
	}
	r.hub.close(r, Closed)
	return nil
}

func (m Lock) carryOut(r *room) error {
	r.locked = m.On
	return nil
}

func (m ApproveNames) carryOut(r *room) error {
	r.approving = m.On
	return nil
}

func (m Approve) carryOut(r *room) error {
	s := r.seatOf(m.Player)
	switch {
	case s != nil && s.presence == Knocking && r.class != nil:
		return r.letIn(s)
	case s != nil && s.presence == Knocking:
		return r.sitDown(s)
	case s != nil && s.presence == Barred:
		s.presence = Gone
		r.reportChange()
		return nil
	}
	return NotNow
}

func (m Remove) carryOut(r *room) error {
	s := r.seatOf(m.Player)
	if s == nil || s == r.host {
		return NotNow
	}
	if s.inPlay() {
		r.game.forfeit(s.position())
	}
	switch {
	case s.isPupil:
		r.class.removed = slices.Concat(r.class.removed, s.ownSeats())
		r.strike(s, Removed)
	case r.class != nil:
		r.strike(s, TurnedAway)
	default:
		s.release(Removed)
		s.presence = Barred
		r.refuseName(s.name)
		r.reportChange()
	}
	return nil
}

func (r *room) refuseName(name string) {
	r.refusedNames = append(r.refusedNames[max(len(r.refusedNames)+1-maxRefusedNames, 0):], name)
}

func (m Rename) carryOut(r *room) error {
	s := r.seatOf(m.Player)
	name, _ := engine.CleanName(m.Name)
	if s == nil || name == "" || s.id == TeacherSeat {
		return NotNow
	}
	if r.class != nil {
		return r.renameInClass(s, fullName(m.Name))
	}
	r.refuseName(s.name)
	r.rename(s, m.Name)
	r.reportChange()
	return nil
}

// mayAdmit reports whether a seat can still join the running game. One that has looked at a board cannot.
func (r *room) mayAdmit(s *seat) bool {
	_, isRace := r.game.(raceLike)
	isLate := s.presence == Here && s.position() == notPlaying && !s.watching && !s.hasPeeked
	return isRace && r.playing && isLate && len(r.players) < r.kind().MaxPlayers
}

func (m Admit) carryOut(r *room) error {
	s := r.seatOf(m.Player)
	if s == nil || !r.mayAdmit(s) {
		return NotNow
	}
	r.admit(s)
	return nil
}

func (r *room) admit(s *seat) {
	r.game.(raceLike).admit()
	r.players = append(r.players, s)
}

// isVacant reports whether a seat is a guest's, who may have lost the way back to it.
func (s *seat) isVacant() bool {
	return s.key == "" && s.room.class == nil && s != s.room.host && (s.presence == Dropped || s.presence == Gone)
}

// isNewcomer reports whether a seat has nothing to lose by being exchanged for another.
func (s *seat) isNewcomer() bool {
	return s.client != nil && s != s.room.host && !s.hasPlayed && !s.hasPeeked && s.position() == notPlaying
}

func (m GiveSeat) carryOut(r *room) error {
	vacant := r.seatOf(m.Seat)
	newcomer := r.seatOf(m.To)
	if vacant == nil || newcomer == nil || !vacant.isVacant() || !newcomer.isNewcomer() {
		return NotNow
	}
	if !vacant.inRoom() && !newcomer.inRoom() && r.full() {
		return Full
	}
	client := newcomer.client
	newcomer.release("")
	r.forget(newcomer)
	vacant.secret = ""
	vacant.presence = Here
	client.take(vacant)
	return nil
}

func (m HandOver) carryOut(r *room) error {
	s := r.seatOf(m.Player)
	if s == nil || s == r.host || s.presence != Here {
		return NotNow
	}
	r.host.watching = r.host.watching && r.full()
	r.appoint(s)
	return nil
}

// appoint makes a seat the host's.
func (r *room) appoint(s *seat) {
	r.host = s
	r.addOwner()
}

// replaceLostHost passes a group's room on once a host without a key has stayed away. Nothing
// else could prove who they are, so the room would be stuck.
func (r *room) replaceLostHost() {
	if !r.host.isGroupHost() || r.host.key != "" || r.host.inRoom() {
		return
	}
	if next := r.seatWhere((*seat).isHere); next != nil {
		r.appoint(next)
	}
}

// mustKnock reports whether the host has to approve a newcomer's name.
func (r *room) mustKnock(name string) bool {
	isAlike := func(refused string) bool { return names.Alike(refused, name) }
	return r.approving || slices.ContainsFunc(r.refusedNames, isAlike)
}
