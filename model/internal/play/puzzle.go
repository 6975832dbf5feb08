package play

import (
	"caicai/engine/guess/puzzle"
	"caicai/engine/guess/reason"
	"caicai/engine/store"
)

// A PuzzleHint answers a request for the next step. With neither field set, the notes hold the whole answer.
type PuzzleHint struct {
	Step *reason.Step
	// NotesWrong is set if the notes rule out the answer, so that no step from them would be true.
	NotesWrong bool
}

// FindPuzzleHint returns the solver work that finds a puzzle's next hint. That may be done on any goroutine.
func FindPuzzleHint(p *puzzle.Puzzle) func() PuzzleHint {
	rules := p.Setup().Rules
	clues := p.Clues()
	notes := p.Notes()
	notesWrong := !notes.Allows(p.Answer())
	return func() PuzzleHint {
		if notesWrong {
			return PuzzleHint{NotesWrong: true}
		}
		if step, found := reason.Next(rules, clues, notes); found {
			return PuzzleHint{Step: &step}
		}
		return PuzzleHint{}
	}
}

// Count counts the hint against a puzzle, as it is shown. Being told that the notes are complete is no help.
func (h PuzzleHint) Count(p *puzzle.Puzzle) {
	if h.Step != nil || h.NotesWrong {
		p.Hint()
	}
}

// Note writes the hint's step into a puzzle's notes.
func (h PuzzleHint) Note(p *puzzle.Puzzle) { p.SetNotes(p.Notes().With(h.Step.Learned)) }

// NeedsLesson reports whether a puzzle is to be the guided first one.
func (p *Player) NeedsLesson(setup puzzle.Setup) bool {
	return setup.Level == puzzle.Easy && !p.Settings.HadLesson
}

// EndLesson records that a puzzle has been finished or its lesson skipped, if it was the lesson.
func (p *Player) EndLesson(setup puzzle.Setup) {
	if p.NeedsLesson(setup) {
		p.remember(func(s *store.Settings) { s.HadLesson = true })
	}
}
