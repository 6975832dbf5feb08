// Package puzzle holds the number game without luck: a few clues are given, and
// exactly one number fits them.
package puzzle

import (
	"slices"

	"caicai/engine/guess"
)

// Puzzle is one puzzle in play. All of its state follows from its record.
type Puzzle struct {
	record Record
	clues  []guess.Turn
	notes  guess.Notes
	result Result
}

func withClues(setup Setup, clues []guess.Turn) *Puzzle {
	p := &Puzzle{record: Record{Setup: setup}, result: Result{Setup: setup}}
	for _, c := range clues {
		p.apply(Event{Kind: ClueGiven, Number: c.Guess, Clue: &c.Clue})
	}
	return p
}

func (p *Puzzle) graded(g Grade) *Puzzle {
	p.apply(Event{Kind: Graded, Grade: &g})
	return p
}

// Setup returns what was chosen before the puzzle was made.
func (p *Puzzle) Setup() Setup { return p.record.Setup }

// Clues returns the clues, which the caller must not change.
func (p *Puzzle) Clues() []guess.Turn { return p.clues }

// Notes returns the player's notes.
func (p *Puzzle) Notes() guess.Grid { return p.Board().Grid }

// Board returns the clues and the notes.
func (p *Puzzle) Board() guess.Board { return p.notes.On(guess.Board{Turns: p.clues}, p.Setup().Rules) }

// Result sums the puzzle up as it stands.
func (p *Puzzle) Result() Result { return p.result }

// Over reports whether it is solved or given up.
func (p *Puzzle) Over() bool { return p.result.Outcome != Unsolved }

// Begun reports whether the player has done anything.
func (p *Puzzle) Begun() bool {
	return slices.ContainsFunc(p.record.Events, func(e Event) bool { return e.Kind != ClueGiven && e.Kind != Graded })
}

// Untouched reports whether the player has only looked at it.
func (p *Puzzle) Untouched() bool {
	isMove := func(e Event) bool { return e.Kind != ClueGiven && e.Kind != Graded && e.Kind != TimeSpent }
	return !slices.ContainsFunc(p.record.Events, isMove)
}

// Answer returns the one number that fits.
func (p *Puzzle) Answer() guess.Number { return p.Setup().Fitting(p.clues)[0] }

// Enter plays a typed answer. The error is a *guess.Refusal. One for
// guess.AgainstClue counts as a wrong answer, and play goes on.
func (p *Puzzle) Enter(typed string) error {
	n, err := p.Setup().Parse(typed)
	if err != nil {
		return err
	}
	if !slices.Contains(p.WrongAnswers(), n) { // A second press of Enter is no second mistake.
		p.play(Event{Kind: Answered, Number: n})
	}
	return guess.Fits(n, p.clues)
}

// Spend adds to the time that the puzzle has taken.
func (p *Puzzle) Spend(seconds int) { p.play(Event{Kind: TimeSpent, Seconds: seconds}) }

// Hint counts a step that was shown.
func (p *Puzzle) Hint() { p.play(Event{Kind: Hinted}) }

// FirmMarks returns the notes without any marks that are only supposed.
func (p *Puzzle) FirmMarks() guess.Marks { return p.notes.FirmMarks() }

// SetNotes changes the notes.
func (p *Puzzle) SetNotes(m guess.Marks) {
	if !m.Equal(p.notes.Marks()) {
		e := Event{Kind: GridSet}
		e.Grid, e.Marks = m.Saved(p.Setup().Rules)
		p.play(e)
	}
}

// Learn writes what a hint has shown into the notes, outside any open case.
func (p *Puzzle) Learn(facts guess.Grid) {
	board := p.Board()
	if !board.Supposing {
		p.SetNotes(board.Marks.With(guess.MarksOf(facts)))
	} else if !board.Firm.Holds(facts) {
		p.play(Event{Kind: FactsNoted, Grid: &facts})
	}
}

// ChangeCase opens or closes a case in the notes.
func (p *Puzzle) ChangeCase(m guess.CaseMove) { p.play(Event{Kind: CaseChanged, Case: m}) }

// UndoNotes takes the last change to the notes back.
func (p *Puzzle) UndoNotes() { p.play(Event{Kind: NotesUndone}) }

// RedoNotes makes the change again that was undone last.
func (p *Puzzle) RedoNotes() { p.play(Event{Kind: NotesRedone}) }

// GiveUp ends the puzzle unsolved.
func (p *Puzzle) GiveUp() { p.play(Event{Kind: Resigned}) }

// play does nothing with a move that is not allowed now.
func (p *Puzzle) play(e Event) {
	if p.allows(e) {
		p.apply(e)
	}
}
