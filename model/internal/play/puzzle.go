package play

import (
	"caicai/engine/guess/puzzle"
	"caicai/engine/guess/reason"
	"caicai/engine/store"
)

// A PuzzleHint answers a request for the next step. With neither field set, the notes hold the whole answer.
// It is told a little at a time: first where to look, or that a note is wrong, and then the rest.
type PuzzleHint struct {
	Step *reason.Step
	// WrongNote is set if the notes rule out the answer, so that no step from them would be true.
	WrongNote *reason.Claim
	// Told is false while only its first part is on show. HiddenLines counts those of a supposition that are still to come.
	Told        bool
	HiddenLines int
}

// FindPuzzleHint returns the solver work that finds a puzzle's next hint. That may be done on any goroutine.
func FindPuzzleHint(p *puzzle.Puzzle) func() PuzzleHint {
	rules := p.Setup().Rules
	clues := p.Clues()
	notes := p.Board().FirmNotes()
	return func() PuzzleHint {
		if note, isWrong := reason.WrongNote(rules, clues, notes); isWrong {
			return PuzzleHint{WrongNote: &note}
		}
		if step, found := reason.Next(rules, clues, notes); found {
			return PuzzleHint{Step: &step, HiddenLines: len(step.Then)}
		}
		return PuzzleHint{Told: true}
	}
}

// Count counts the hint against a puzzle, as it is first shown. Being told that the notes are complete is no help.
func (h *PuzzleHint) Count(p *puzzle.Puzzle) {
	if h.Step != nil || h.WrongNote != nil {
		p.Hint()
	}
}

// TellMore shows the next part of the hint, and reports whether there was one.
func (h *PuzzleHint) TellMore() bool {
	switch {
	case !h.Told:
		h.Told = true
	case h.HiddenLines > 0:
		h.HiddenLines--
	default:
		return false
	}
	return true
}

// Note writes the hint's step into a puzzle's notes.
func (h *PuzzleHint) Note(p *puzzle.Puzzle) { p.Learn(h.Step.Learned) }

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
