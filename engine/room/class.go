package room

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/report"
	"caicai/engine/store"
)

// TeacherSeat is the host's seat in a class. A pupil's is their number, which is above 0.
const TeacherSeat SeatID = -1

// A class makes a room remember its pupils. Each of them has a seat, whether or not they have come.
type class struct {
	id   report.ClassID
	name string
	// devices holds the seats that each computer has been given in this lesson.
	devices map[string][]int
	// removed holds the seats of pupils who have been. It is never changed in place.
	removed []int
	// transfers holds all that have been made. It is never changed in place.
	transfers []report.Transfer
	// shortened holds the pupils' names as they were when their short forms were last chosen.
	shortened []string
	// prepared holds the puzzles of the next game, if the teacher has looked at them or brought them.
	prepared []Puzzle
	// cutOff is the race that was running when the program was killed, until another game starts.
	cutOff *PuzzleView
}

// Teach opens a room for a class, and takes the teacher's seat. It goes on with the class's lesson, or starts
// one if that has no code. The scores are by seat. The client's key must be the class's owner.
func (c *Client) Teach(saved report.Class, scores map[int]report.Earned) error {
	next := restorePlan(saved.Plan)
	if saved.Lesson.Code == "" {
		next.Running = nil
	}
	prepared := restorePuzzles(next.Puzzles)
	cutOff := next.cutOff()
	h := c.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	lesson := saved.Lesson
	if lesson.Code == "" {
		lesson = report.Lesson{Code: h.newCode(), Opened: time.Now()}
	}
	r := &room{
		hub:    h,
		code:   lesson.Code,
		opened: lesson.Opened,
		rules:  next.Rules,
		lastID: SeatID(saved.LastSeat),
		class: &class{
			id:        saved.ID,
			name:      saved.Name,
			devices:   map[string][]int{},
			removed:   saved.Removed,
			prepared:  prepared,
			transfers: saved.Transfers,
			cutOff:    cutOff,
		},
	}
	maps.Copy(r.class.devices, lesson.Devices)
	teacher := &seat{room: r, id: TeacherSeat, presence: Here, watching: true}
	r.seats = []*seat{teacher}
	for _, p := range saved.Pupils {
		s := &seat{room: r, id: SeatID(p.Seat), presence: Gone, merged: p.Merged, earned: maps.Clone(scores[p.Seat])}
		r.enrol(s, p.Name)
		s.addUp()
		r.seats = append(r.seats, s)
		for game := range s.earned {
			if game.Lesson == r.reportID() {
				r.number = max(r.number, game.Number)
			}
		}
	}
	r.shortenNames()
	h.rooms[r.code] = r
	return h.change(r, nil, func() error {
		c.take(teacher)
		r.appoint(teacher)
		return nil
	})
}

// A plan is a class's next game. Its JSON is a saved format.
type plan struct {
	Rules   Rules           `json:"rules"`
	Puzzles []puzzle.Record `json:"puzzles,omitempty"`
	// Running holds the puzzles of the game that is being played, so that a teacher can go through them after a kill.
	Running []puzzle.Record `json:"running,omitempty"`
	// Reached and Missed are as in a PuzzleView of those.
	Reached []int `json:"reached,omitempty"`
	Missed  []int `json:"missed,omitempty"`
}

// restorePlan returns a class's plan or, at first, one for a few easy puzzles.
func restorePlan(saved json.RawMessage) (p plan) {
	isKnown := json.Unmarshal(saved, &p) == nil && slices.Contains(PuzzleRace.Alternatives(), p.Rules.Kind)
	if !isKnown || p.Rules.validate() != nil {
		return plan{Rules: DefaultRules(PuzzleRace)}
	}
	return p
}

func recordsOf(puzzles []Puzzle) (records []puzzle.Record) {
	for _, p := range puzzles {
		records = append(records, p.blank.Record())
	}
	return records
}

func restorePuzzles(records []puzzle.Record) (puzzles []Puzzle) {
	for _, record := range records {
		if blank, err := puzzle.Restore(record); err == nil {
			puzzles = append(puzzles, NewPuzzle(blank))
		}
	}
	return puzzles
}

// cutOff returns the solutions of the race that a kill ended, or nil.
func (p plan) cutOff() *PuzzleView {
	puzzles := restorePuzzles(p.Running)
	count := len(puzzles)
	if count == 0 || len(p.Reached) != count || len(p.Missed) != count {
		return nil
	}
	return &PuzzleView{
		All:      puzzles,
		Wrong:    make([]guess.Number, count),
		Reached:  p.Reached,
		Missed:   p.Missed,
		CutShort: make([]int, count),
	}
}

func (r *room) pupils() []*seat { return r.seatsWhere(func(s *seat) bool { return s.isPupil }) }

func (r *room) gameID() report.GameID { return report.GameID{Lesson: r.reportID(), Number: r.number} }

// addUp works a pupil's scores out from what they have earned.
func (s *seat) addUp() {
	s.score = 0
	s.earlierScore = 0
	s.hasPlayed = false
	for game, points := range s.earned {
		if game.Lesson == s.room.reportID() {
			s.score += points
			s.hasPlayed = true
		} else {
			s.earlierScore += points
		}
	}
}

// savedClass returns the class as it now stands, in a form that later changes leave alone.
func (r *room) savedClass() *report.Class {
	saved := &report.Class{
		ID:        r.class.id,
		Name:      r.class.name,
		LastSeat:  int(r.lastID),
		Removed:   r.class.removed,
		Transfers: r.class.transfers,
		Lesson:    report.Lesson{Code: r.code, Opened: r.opened, Ended: r.podium, Devices: maps.Clone(r.class.devices)},
	}
	next := plan{Rules: r.rules}
	next.Puzzles = recordsOf(r.class.prepared)
	if race, ok := r.game.(*puzzleGame); ok && r.playing {
		var sofar PuzzleView
		race.showSolutions(notPlaying, &sofar)
		next.Running = recordsOf(race.puzzles)
		next.Reached = sofar.Reached
		next.Missed = sofar.Missed
	}
	saved.Plan, _ = json.Marshal(next) // It cannot fail on plain data.
	for _, s := range r.pupils() {
		saved.Pupils = append(saved.Pupils, report.Pupil{Seat: int(s.id), Name: s.name, Merged: s.merged})
	}
	return saved
}

// saveClass saves the class, with the answers so far in any race that is running.
func (r *room) saveClass() {
	u := r.update()
	if _, isRace := r.game.(raceLike); isRace && r.playing {
		u = r.withGame(u)
	}
	r.send(u)
}

// An openRoomMove is a host's move that a class has no use for. Its teacher never plays, and never hands it over.
type openRoomMove interface{ needsOpenRoom() }

func (Watch) needsOpenRoom()        {}
func (Close) needsOpenRoom()        {}
func (Lock) needsOpenRoom()         {}
func (ApproveNames) needsOpenRoom() {}
func (GiveSeat) needsOpenRoom()     {}
func (HandOver) needsOpenRoom()     {}

// playInClass is play, and then saves whatever came of the move.
func (r *room) playInClass(s *seat, move Move) error {
	if _, isForOpenRoom := move.(openRoomMove); isForOpenRoom {
		return NotNow
	}
	err := r.play(s, move)
	r.shortenNames()
	_, isRefused := errors.AsType[Refusal](err)
	if _, isThrow := move.(Throw); !isRefused && !isThrow {
		r.saveClass()
	}
	return err
}

// ActivityKind is what a pupil is doing between games.
type ActivityKind uint8

// The kinds of activity.
const (
	InRoom ActivityKind = iota
	InLesson
	AtPuzzle
	Elsewhere
)

// An Activity is where a pupil is, for the teacher's list.
type Activity struct {
	Kind ActivityKind
	// Lesson and Page count from 1. Rating is the pupil's, while they are at a puzzle, if they have one.
	Lesson, Page, Rating int
}

// Doing tells the teacher of a pupil's activity.
type Doing struct {
	move
	Activity Activity
}

// Prepare sets the puzzles of a class's next game. With none, they are dealt when it starts.
type Prepare struct {
	move
	Puzzles []Puzzle
}

func (m Prepare) carryOut(r *room) error {
	if r.class == nil || r.playing || r.kind().Plays != store.PuzzleKind || len(m.Puzzles) > MaxPuzzles {
		return NotNow
	}
	r.class.prepared = append([]Puzzle(nil), m.Puzzles...) // An empty list is nil.
	return nil
}

// A ClassView is what everyone in a class sees of it.
type ClassView struct {
	Name string
	// EarlierScore is the seat's own points in earlier lessons.
	EarlierScore int
}
