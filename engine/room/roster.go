package room

import (
	"slices"
	"time"

	"caicai/engine"
	"caicai/engine/names"
	"caicai/engine/report"
	"caicai/engine/store"
)

// A Knock says why somebody waits for a teacher's yes.
type Knock uint8

// The reasons.
const (
	// NewName is not among the pupils yet.
	NewName Knock = iota
	// SecondName is a pupil's, but this computer has had another in this lesson.
	SecondName
	// ConnectedName is that of a pupil who is connected already.
	ConnectedName
)

// A Roster is what somebody who has a class's code may know of it.
type Roster struct {
	Class string
	Names []string
	// Own is the name that this computer has had in the lesson, if that is free.
	Own string
}

// Roster returns that of the class with a code, as it was typed.
func (c *Client) Roster(typed string) (Roster, error) {
	code, err := ParseCode(typed)
	if err != nil {
		return Roster{}, err
	}
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	r, err := c.find(code)
	if err != nil {
		return Roster{}, err
	}
	if r.class == nil {
		return Roster{}, NotNow
	}
	roster := Roster{Class: r.class.name}
	if own := r.formerPupil(c); own != nil {
		roster.Own = own.name
	}
	for _, s := range r.pupils() {
		roster.Names = append(roster.Names, s.name)
	}
	return roster, nil
}

func fullName(typed string) string {
	name, _ := engine.FitName(typed, engine.MaxFullNameWidth)
	return name
}

func (r *room) pupilNamed(name string) *seat {
	return r.seatWhere(func(s *seat) bool { return s.isPupil && names.Alike(s.name, name) })
}

// joinClass seats a pupil under their name, or has them knock.
func (c *Client) joinClass(r *room, typed string) error {
	name := fullName(typed)
	pupil := r.pupilNamed(name)
	switch {
	case name == "":
		return NotNow
	case pupil != nil && c.mayTake(pupil):
		c.sitAs(pupil)
		r.saveClass()
		return nil
	case pupil == nil && len(r.pupils()) >= report.MaxPupils:
		return ClassFull
	case len(r.seats) >= maxSeats:
		return Full
	}
	r.lastID++
	s := &seat{room: r, id: r.lastID, presence: Knocking, name: name, wants: pupil}
	if pupil != nil {
		s.name = pupil.name
	}
	r.seats = append(r.seats, s)
	c.take(s)
	return nil
}

// mayTake reports whether a pupil's seat is the client's for the asking.
func (c *Client) mayTake(pupil *seat) bool {
	given := pupil.room.class.devices[c.person.Device]
	isOwn := func(id int) bool { return slices.Contains(pupil.ownSeats(), id) }
	return pupil.client == nil && (len(given) == 0 || slices.ContainsFunc(given, isOwn))
}

// formerPupil returns the one pupil who has used a client's computer in this lesson, unless they are connected.
func (r *room) formerPupil(c *Client) *seat {
	given := r.class.devices[c.person.Device]
	if len(given) != 1 {
		return nil
	}
	return r.seatWhere(func(s *seat) bool { return s.isPupil && s.client == nil && int(s.id) == given[0] })
}

// knock says why a seat is knocking.
func (s *seat) knock() Knock {
	switch {
	case s.wants == nil || !s.wants.isPupil:
		return NewName
	case s.wants.client != nil:
		return ConnectedName
	}
	return SecondName
}

// sitAs gives the client a pupil's seat, and a place in any race that is running.
func (c *Client) sitAs(pupil *seat) {
	r := pupil.room
	c.take(pupil)
	pupil.presence = Here
	pupil.activity = Activity{}
	if given := r.class.devices[c.person.Device]; !slices.Contains(given, int(pupil.id)) {
		r.class.devices[c.person.Device] = append(slices.Clone(given), int(pupil.id))
	}
	if r.mayAdmit(pupil) {
		r.admit(pupil)
	}
}

// letIn says yes to somebody who knocks at a class.
func (r *room) letIn(s *seat) error {
	client := s.client
	if s.knock() != NewName {
		s.release("")
		r.forget(s)
		r.freeComputerOf(s.wants)
		client.sitAs(s.wants)
		return nil
	}
	if len(r.pupils()) >= report.MaxPupils {
		return ClassFull
	}
	r.enrol(s, s.name)
	s.release("")
	client.sitAs(s)
	return nil
}

// freeComputerOf lets the computer that is about to lose a pupil's name take another, as if it had never had this one.
func (r *room) freeComputerOf(pupil *seat) {
	if pupil.client == nil {
		return
	}
	device := pupil.client.person.Device
	isLost := func(id int) bool { return id == int(pupil.id) }
	r.class.devices[device] = slices.DeleteFunc(slices.Clone(r.class.devices[device]), isLost)
}

// enrol makes a seat a pupil's, under a name that no other pupil has.
func (r *room) enrol(s *seat, name string) {
	s.wants = nil
	if s.earned == nil {
		s.earned = report.Earned{}
	}
	s.name = names.Unlike(name, engine.MaxFullNameWidth, func(name string) bool { return r.pupilNamed(name) != nil })
	s.isPupil = true
}

// shortenNames follows any change to the pupils' names.
func (r *room) shortenNames() {
	var full []string
	pupils := r.pupils()
	for _, s := range pupils {
		full = append(full, s.name)
	}
	if slices.Equal(full, r.class.shortened) {
		return
	}
	r.class.shortened = full
	for i, short := range names.Shorten(full) {
		pupils[i].shortName = short
	}
}

// The teacher's moves that change who is in a class.
type (
	// AdmitAll lets in those of some Players who still knock, except under a name that is connected.
	AdmitAll struct {
		move
		Players []SeatID
	}
	// Displace lets in a Player who knocks under a connected name that is rightly theirs. Whatever has been
	// answered under it in the running puzzle race is dropped.
	Displace struct {
		move
		Player SeatID
	}
	// Enrol adds pupils by their names, all of them or none. It passes over those that are there already.
	Enrol struct {
		move
		Names []string
	}
)

func (m AdmitAll) carryOut(r *room) error {
	if r.class == nil {
		return NotNow
	}
	for _, id := range m.Players {
		s := r.seatOf(id)
		if s == nil || s.presence != Knocking || s.knock() == ConnectedName {
			continue
		}
		_ = r.letIn(s) // If the class is full, they go on waiting.
	}
	return nil
}

func (m Displace) carryOut(r *room) error {
	s := r.seatOf(m.Player)
	if s == nil || s.presence != Knocking || s.knock() != ConnectedName {
		return NotNow
	}
	if race, ok := r.game.(*puzzleGame); ok && r.playing && s.wants.position() != notPlaying {
		race.solvers[s.wants.position()] = race.newSolver(time.Now())
	}
	return r.letIn(s)
}

func (m Enrol) carryOut(r *room) error {
	if r.class == nil {
		return NotNow
	}
	var fresh []string
	for _, typed := range m.Names {
		if name := fullName(typed); name != "" && r.pupilNamed(name) == nil {
			fresh = append(fresh, name)
		}
	}
	if len(r.pupils())+len(fresh) > report.MaxPupils {
		return ClassFull
	}
	for _, name := range fresh {
		isWaiting := func(s *seat) bool { return s.presence == Knocking && s.wants == nil && names.Alike(s.name, name) }
		if s := r.seatWhere(isWaiting); s != nil {
			s.name = name
			_ = r.letIn(s) // There is room for them all.
			continue
		}
		r.lastID++
		s := &seat{room: r, id: r.lastID, presence: Gone}
		r.enrol(s, name)
		r.seats = append(r.seats, s)
	}
	return nil
}

// renameInClass also turns a knock under a pupil's name into one under a new name.
func (r *room) renameInClass(s *seat, name string) error {
	namesake := r.pupilNamed(name)
	switch {
	case !s.isPupil:
		s.name = name
		s.wants = namesake
	case namesake != nil && namesake != s:
		return NameTaken
	default:
		s.name = name
	}
	return nil
}

// strike takes a seat out of a class for good.
func (r *room) strike(s *seat, why Refusal) {
	s.release(why)
	s.presence = Barred
	s.isPupil = false
	s.save = func(store.Game) {}
	r.forget(s)
}
