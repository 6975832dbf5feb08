package guess

import (
	"slices"

	"caicai/engine"
)

// EventKind says what happened.
type EventKind string

// The kinds of event.
const (
	SecretSet   EventKind = "secret"    // Number is the side's secret
	Guessed     EventKind = "guess"     // Number earned Clue
	Proposed    EventKind = "propose"   // the computer asked about Number
	TookBack    EventKind = "take_back" // the last clue was withdrawn
	Confessed   EventKind = "confess"   // Number was the one in the player's mind
	Hinted      EventKind = "hint"      // the coach went one step further
	Noted       EventKind = "note"      // the mark on Digit moved on by one
	GridSet     EventKind = "grid"      // the notes became Grid, by way of Marks if that is set
	AutoNoted   EventKind = "auto_grid" // the same, by the program's own work
	FactsNoted  EventKind = "facts"     // Grid was added to the notes, outside their open case
	CaseChanged EventKind = "case"      // a case in the notes was opened, dropped or kept, as Case says
	NotesUndone EventKind = "undo"      // the last change to the notes was taken back
	NotesRedone EventKind = "redo"      // the change that was last taken back was made again
	Named       EventKind = "names"     // two friends gave their Names
	Sent        EventKind = "sent"      // the game came from a friend, who did as Sender says
	WentOn      EventKind = "go_on"     // the reminder was answered with yes
	Resigned    EventKind = "give_up"   // the side gave up
	Forfeited   EventKind = "forfeit"   // a friend gave up or left, whoever's move it was
	Revealed    EventKind = "reveal"    // the answer was asked for
	Concealed   EventKind = "conceal"   // the answer was declined
)

// Event is one thing that happened on the board of a side. Its JSON is a saved format.
type Event struct {
	Kind EventKind `json:"kind"`
	// Seat is the index of the side. Its name is fixed by the saved format.
	Seat   int           `json:"seat"`
	Number Number        `json:"number,omitzero"`
	Clue   *Clue         `json:"clue,omitempty"`
	Digit  *int          `json:"digit,omitempty"`
	Grid   *Grid         `json:"grid,omitempty"`
	Marks  *Marks        `json:"marks,omitempty"`
	Names  *engine.Names `json:"names,omitempty"`
	Sender *Attempt      `json:"sender,omitempty"`
	Case   CaseMove      `json:"case,omitempty"`
	// Free is set on a hint that does not mark the game as assisted.
	Free bool `json:"free,omitempty"`
}

// apply is the only place where a game changes.
func (g *Game) apply(e Event) {
	g.record.Events = append(g.record.Events, e)
	s := &g.sides[e.Seat]
	switch e.Kind {
	case SecretSet:
		s.secret = e.Number
	case Guessed:
		// Clipped, so that a Board handed out earlier never changes.
		s.Turns = append(slices.Clip(s.Turns), Turn{e.Number, *e.Clue})
		s.Proposed = Number{}
		s.Hint = NoHint
		if s.clueSource == typedClues {
			s.Conflict = g.Setup().Conflict(s.Turns)
		}
		if s.Solved() {
			s.Answer = e.Number
		}
	case Proposed:
		s.Proposed = e.Number
	case TookBack:
		last := len(s.Turns) - 1
		s.Proposed = s.Turns[last].Guess
		s.Turns = s.Turns[:last]
		s.Conflict = nil
	case Confessed:
		s.Answer = e.Number
	case Hinted:
		s.Hint++
		g.assisted = g.assisted || !e.Free
	case Noted:
		s.notes.Set(cycled(s.Grid, *e.Digit, g.Setup().Rules))
	case GridSet, AutoNoted:
		s.notes.SetSaved(*e.Grid, e.Marks)
		g.assisted = g.assisted || e.Kind == AutoNoted
	case FactsNoted:
		s.notes.Learn(*e.Grid)
	case CaseChanged:
		s.notes.ChangeCase(e.Case)
	case NotesUndone:
		s.notes.Undo()
	case NotesRedone:
		s.notes.Redo()
	case Named:
		g.names = e.Names.Clean()
	case Sent:
	case WentOn:
		g.wentOn = true
	case Resigned, Forfeited:
		g.resigned = true
		g.resigner = e.Seat
		g.walkover = e.Kind == Forfeited && e.Seat > 0
	case Revealed:
		for i := range g.sides {
			if !g.sides[i].Solved() {
				g.sides[i].Answer = g.sides[i].secret
			}
		}
		g.answered = true
		g.concealed = false
	case Concealed:
		g.answered = true
		g.concealed = true
	}
	s.Board = s.notes.On(s.Board, g.Setup().Rules)
}
