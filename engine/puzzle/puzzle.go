// Package puzzle holds the number game without luck: a few clues are given, and
// exactly one number fits them.
package puzzle

import (
	"fmt"
	"slices"

	"caicai/engine/guess"
)

// Level is a band of ratings.
type Level string

// The levels.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// Levels returns every level, easiest first.
func Levels() []Level { return []Level{Easy, Medium, Hard} }

// readyAfter is the clean solves in a row after which the next level is offered.
const readyAfter = 5

// Next returns the level to offer after a streak of clean solves, if there is one.
func (l Level) Next(streak int) (Level, bool) {
	i := slices.Index(Levels(), l) + 1
	if streak < readyAfter || i == len(Levels()) {
		return l, false
	}
	return Levels()[i], true
}

// MaxDigits is the length of the longest puzzle.
const MaxDigits = 5

// Setup is everything chosen before a puzzle is made.
type Setup struct {
	Level Level `json:"level"`
	guess.Rules
	// Day is set on a daily puzzle.
	Day guess.Day `json:"day,omitempty"`
	// Lesson is set, from 1, on a puzzle that the course of release 1.2.0 saved.
	Lesson int `json:"lesson,omitempty"`
}

// DefaultSetup returns an easy puzzle under the classic rules.
func DefaultSetup() Setup { return Setup{Level: Easy, Rules: guess.Classic()} }

// Validate returns an error that matches guess.ErrSetup and names what is wrong, or nil.
func (s Setup) Validate() error {
	switch {
	case !slices.Contains(Levels(), s.Level):
		return fmt.Errorf("%w: level is %q, but must be one of %v", guess.ErrSetup, s.Level, Levels())
	case s.Digits < guess.MinDigits || s.Digits > MaxDigits:
		return fmt.Errorf("%w: digits is %d, but must be from %d to %d",
			guess.ErrSetup, s.Digits, guess.MinDigits, MaxDigits)
	case s.Day != "" && guess.DailySetup(s.Day).Validate() != nil:
		return fmt.Errorf("%w: day is %q, but must be a date such as 2026-03-08", guess.ErrSetup, s.Day)
	case s.Repeats || s.Range != guess.ZeroToNine:
		return fmt.Errorf("%w: a puzzle has different digits from 0 to 9", guess.ErrSetup)
	}
	return nil
}

// Outcome is how a puzzle ended.
type Outcome string

// The outcomes.
const (
	Unsolved Outcome = ""
	Solved   Outcome = "solved"
	GaveUp   Outcome = "gave_up"
)

// Result is what records need to know of a puzzle. Its JSON is a saved format.
type Result struct {
	Setup   Setup   `json:"setup"`
	Outcome Outcome `json:"outcome"`
	// Wrong counts the answers that did not fit.
	Wrong int `json:"wrong"`
	Hints int `json:"hints"`
	// Grade is zero on a puzzle that an earlier release saved without one.
	Grade Grade `json:"grade,omitzero"`
	// Seconds is the time that it has been on screen.
	Seconds int `json:"seconds,omitempty"`
	// Spoiled is set by the store, if another copy of the puzzle was answered or hinted at first.
	Spoiled bool `json:"spoiled,omitempty"`
}

// Clean reports whether it was solved at the first try, without hints.
func (r Result) Clean() bool { return r.Outcome == Solved && r.Wrong == 0 && !r.Assisted() }

// Assisted reports whether the player had any help.
func (r Result) Assisted() bool { return r.Hints > 0 || r.Spoiled }

// Rated reports whether the puzzle can move a player's rating. A daily puzzle cannot, since its answer gets about.
func (r Result) Rated() bool { return r.Grade != Grade{} && r.Setup.Day == "" }

// Binding reports whether discarding it counts as giving up. Otherwise a streak
// or a rating could be saved by throwing the puzzle away.
func (r Result) Binding() bool { return r.Wrong+r.Hints > 0 || r.Grade != Grade{} }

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

// Answer returns the one number that fits.
func (p *Puzzle) Answer() guess.Number { return p.Setup().Fitting(p.clues)[0] }

// Enter plays a typed answer. The error is a *guess.Refusal. One for
// guess.AgainstClue counts as a wrong answer, and play goes on.
func (p *Puzzle) Enter(typed string) error {
	n, err := p.Setup().Parse(typed)
	if err != nil {
		return err
	}
	p.play(Event{Kind: Answered, Number: n})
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
