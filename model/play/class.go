package play

import (
	"errors"

	"caicai/engine/room"
	"caicai/engine/store"
	"caicai/model/classroom"
	"caicai/views/text"
)

// A PupilHost is what a class's server does for a pupil.
type PupilHost interface {
	// Become closes the session's store, and returns that of the pupil with a seat. It returns at once.
	// For the seat 0 the store is an empty one, in memory.
	Become(seat room.SeatID) *store.Store
}

// A TeacherHost is what it does for the teacher.
type TeacherHost interface {
	// Workbook says where the marks are. It returns at once.
	Workbook() classroom.Workbook
}

// IsPupil reports whether the player has come to a class. The visit may be nil, as it may for the two below.
func (v *Visit) IsPupil() bool { return v != nil && v.Pupil != nil }

// IsTeacher reports whether the player is at the keyboard that runs a class.
func (v *Visit) IsTeacher() bool { return v != nil && v.Teacher != nil }

// InClass reports whether the player is a pupil or the teacher.
func (v *Visit) InClass() bool { return v.IsPupil() || v.IsTeacher() }

// BecomePupil changes to the data of the pupil with a seat. Their settings are still to be read.
func (p *Player) BecomePupil(seat room.SeatID) {
	p.Store = p.Visit.Pupil.Become(seat)
	p.Prepared = PreparedPuzzle{}
	p.warningsTold = 0
}

// WorkbookNews says where a class's marks are, and anything that the teacher must know about that.
func WorkbookNews(t *text.Printer, w classroom.Workbook) (lines []string) {
	switch {
	case errors.Is(w.Err, classroom.ErrOpen):
		return []string{t.Say("class.workbook_all_open")}
	case w.Err != nil:
		return []string{t.Say("class.workbook_failed", text.Safe(w.Err.Error()))}
	case w.Path == "":
		return []string{t.Say("class.no_marks")}
	case w.IsHeld:
		lines = []string{t.Say("class.workbook_held"), "  " + text.Safe(w.Path)}
	default:
		lines = []string{t.Say("class.workbook_at"), "  " + text.Safe(w.Path)}
	}
	if w.Edited != "" {
		lines = append(lines, t.Say("class.workbook_edited"), "  "+text.Safe(w.Edited))
	}
	return lines
}
