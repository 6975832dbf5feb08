package puzzle

import (
	"errors"
	"fmt"

	"caicai/engine"
	"caicai/engine/guess"
)

// EventKind says what happened.
type EventKind string

// The kinds of event. A puzzle is saved as its clues, which come first.
const (
	ClueGiven   EventKind = "clue"    // Number gets Clue
	Graded      EventKind = "grade"   // the clues were given Grade
	TimeSpent   EventKind = "time"    // the puzzle was on screen for Seconds more
	Answered    EventKind = "answer"  // Number was tried
	Hinted      EventKind = "hint"    // a step was shown
	GridSet     EventKind = "grid"    // the notes became Grid, by way of Marks if that is set
	FactsNoted  EventKind = "facts"   // Grid was added to the notes, outside their open case
	CaseChanged EventKind = "case"    // a case in the notes was opened, dropped or kept, as Case says
	NotesUndone EventKind = "undo"    // the last change to the notes was taken back
	NotesRedone EventKind = "redo"    // the change that was last taken back was made again
	Resigned    EventKind = "give_up" // the player gave up
)

// Event is one thing that happened. Its JSON is a saved format.
type Event struct {
	Kind    EventKind      `json:"kind"`
	Number  guess.Number   `json:"number,omitzero"`
	Clue    *guess.Clue    `json:"clue,omitempty"`
	Grid    *guess.Grid    `json:"grid,omitempty"`
	Marks   *guess.Marks   `json:"marks,omitempty"`
	Case    guess.CaseMove `json:"case,omitempty"`
	Grade   *Grade         `json:"grade,omitempty"`
	Seconds int            `json:"seconds,omitempty"`
}

// Record is a whole puzzle.
type Record = engine.Record[Setup, Event]

// Record returns the puzzle so far. Later play does not change it.
func (p *Puzzle) Record() Record { return p.record }

// Restore rebuilds a puzzle, and refuses a record that play cannot have made.
func Restore(record Record) (*Puzzle, error) {
	if err := record.Setup.Validate(); err != nil {
		return nil, err
	}
	p := withClues(record.Setup, nil)
	for i, e := range record.Events {
		if !p.allows(e) {
			return nil, fmt.Errorf("event %d cannot have happened", i+1)
		}
		p.apply(e)
	}
	if len(record.Setup.Fitting(p.clues)) != 1 {
		return nil, errors.New("the clues do not have one answer")
	}
	return p, nil
}

func (p *Puzzle) allows(e Event) bool {
	if p.Over() {
		return false
	}
	_, err := p.Setup().Parse(e.Number.String())
	switch e.Kind {
	case ClueGiven:
		return err == nil && e.Clue != nil && !p.Begun() && len(p.clues) < guess.MaxClues
	case Graded:
		return e.Grade != nil && e.Grade.valid() && !p.Begun()
	case TimeSpent:
		return e.Seconds > 0
	case Answered:
		return err == nil
	case GridSet, FactsNoted:
		return e.Grid != nil
	case CaseChanged:
		return p.notes.Allows(e.Case)
	case NotesUndone:
		return p.notes.CanUndo()
	case NotesRedone:
		return p.notes.CanRedo()
	case Hinted, Resigned:
		return true
	}
	return false
}

// apply is the only place where a puzzle changes.
func (p *Puzzle) apply(e Event) {
	p.record.Events = append(p.record.Events, e)
	switch e.Kind {
	case ClueGiven:
		p.clues = append(p.clues, guess.Turn{Guess: e.Number, Clue: *e.Clue})
	case Answered:
		if guess.RuledOut(e.Number, p.clues) < 0 {
			p.result.Outcome = Solved
		} else {
			p.result.Wrong++
		}
	case Graded:
		p.result.Grade = *e.Grade
	case TimeSpent:
		p.result.Seconds += e.Seconds
	case Hinted:
		p.result.Hints++
	case GridSet:
		p.notes.SetSaved(*e.Grid, e.Marks)
	case FactsNoted:
		p.notes.Learn(*e.Grid)
	case CaseChanged:
		p.notes.ChangeCase(e.Case)
	case NotesUndone:
		p.notes.Undo()
	case NotesRedone:
		p.notes.Redo()
	case Resigned:
		p.result.Outcome = GaveUp
	}
}
