package course

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/reason"
	"caicai/views/text"
)

// Board implements guess.Notebook.
func (a *Attempt) Board() guess.Board {
	b := a.notes.On(guess.Board{Turns: a.turns}, a.Rules)
	// On a marking page a + is expected, and a cross would look like a mistake.
	if a.pending != nil && !a.Task.IsMarking() {
		b.Marks = *a.pending
		b.Grid = a.pending.Grid(a.Rules)
		b.Notes = b.Grid.Marks(a.Rules)
	}
	return b
}

// known returns what the judged notes say, with what the rules do.
func (a *Attempt) known() guess.Grid { return a.notes.Marks().Grid(a.Rules).With(a.Rules.Grid()) }

func (a *Attempt) isSupposing() bool { return a.Board().Supposing }

// followsCase reports whether the page asks what follows from a case that it has opened itself.
func (a *Attempt) followsCase() bool { return a.Task == Suppose && !a.supposed.IsEmpty() }

// premises returns the clues and the notes that a mark must follow from. A page's own case
// will break some clue, so it is followed through the first alone.
func (a *Attempt) premises() ([]guess.Turn, guess.Grid) {
	if a.followsCase() {
		return a.turns[:1], a.given.With(a.supposed).Grid(a.Rules)
	}
	return a.turns, a.given.Grid(a.Rules)
}

// possible returns the numbers that the secret could be.
func (a *Attempt) possible() []guess.Number {
	turns, notes := a.premises()
	return slices.DeleteFunc(a.Rules.Fitting(turns), func(n guess.Number) bool { return !notes.Allows(n) })
}

// counterexample returns a number that the secret could be, but that some marks rule out.
func (a *Attempt) counterexample(marks guess.Marks) (guess.Number, bool) {
	against := slices.DeleteFunc(a.possible(), marks.Grid(a.Rules).Allows)
	if len(against) == 0 {
		return guess.Number{}, false
	}
	return against[len(against)/2], true
}

// SetNotes implements guess.Notebook. It takes the marks if they follow, and says why if they do not.
func (a *Attempt) SetNotes(marks guess.Marks) {
	hadPending := a.pending != nil
	a.pending = nil
	before := a.notes.Marks()
	after := marks.Grid(a.Rules).With(a.Rules.Grid())
	_, given := a.premises()
	_, isUnfounded := a.counterexample(marks)
	isFree := a.isSupposing() && !a.followsCase()
	switch {
	case a.Done:
	case !after.Holds(given):
		a.reply(Neutral, say("course.keep_given"))
	case hadPending && marks.Equal(before):
		a.reply(Neutral, nil)
	case after == a.known() && slices.Equal(marks.Ticked, before.Ticked):
		a.reply(Neutral, say("course.already"))
	case isFree || !isUnfounded:
		a.take(marks)
	case marks.In == before.In && (a.AsksForIn() || !a.Task.IsMarking()):
		a.pending = &marks
		a.reply(Neutral, say("course.pending"))
	default:
		a.refuse(marks)
	}
}

// Settle judges a cross that was waiting for a +, and reports whether there was one.
func (a *Attempt) Settle() bool {
	pending := a.pending
	a.pending = nil
	if pending != nil {
		a.refuse(*pending)
	}
	return pending != nil
}

// HoldsUp answers a digit that is typed while a cross waits for its +, and reports whether one does. That cross
// is judged if the page asks for any. Otherwise the player has only forgotten the +.
func (a *Attempt) HoldsUp() bool {
	if a.pending == nil || a.Keys == markingBoth {
		return a.Settle()
	}
	a.reply(Neutral, say("course.plus_first"))
	return true
}

// refuse shows why some marks do not follow. In a whole puzzle, a number would give the answer away.
func (a *Attempt) refuse(marks guess.Marks) {
	n, _ := a.counterexample(marks)
	denied := denial(n, marks, a.Rules)
	couldBe := func(t *text.Printer) string { return t.CouldBe(n, denied) }
	switch {
	case a.isInWrongRow(marks):
		a.miss(both(say("course.wrong_row"), couldBe))
	case a.Task != Solve:
		a.miss(couldBe)
	case denied.In != 0:
		a.miss(say("course.needed", denied.In.List()[0]))
	default:
		a.miss(say("course.none_would_fit"))
	}
}

// isInWrongRow reports whether some marks add one that the page asks for, but in another row.
func (a *Attempt) isInWrongRow(marks guess.Marks) bool {
	for _, wanted := range a.Missing() {
		for wanted.Place = guess.AnyPlace; wanted.Place < a.Rules.Digits; wanted.Place++ {
			if wanted.on(a.notes.Marks()).Equal(marks) {
				return true
			}
		}
	}
	return false
}

// denial returns what is true of a number, and denied by some marks that rule it out.
func denial(n guess.Number, marks guess.Marks, rules guess.Rules) reason.Claim {
	own := guess.Digits(n.DigitSet())
	for place := range rules.Digits {
		if others := marks.In.Places[place] &^ guess.DigitsOf(n.Digit(place)); others != 0 {
			return reason.Claim{NotAt: []guess.Cell{{Digit: others.List()[0], Place: place}}}
		}
	}
	if lacking := marks.In.Whole &^ own; lacking != 0 {
		return reason.Claim{Out: lacking}
	}
	if crossed := marks.Crossed.Whole & own; crossed != 0 {
		return reason.Claim{In: crossed}
	}
	struck := marks.Grid(rules).Struck
	for place := range rules.Digits {
		if struck[place].Has(n.Digit(place)) {
			return reason.Claim{At: []guess.Cell{{Digit: n.Digit(place), Place: place}}}
		}
	}
	return reason.Claim{}
}

func (a *Attempt) take(marks guess.Marks) {
	missing := len(a.Missing())
	a.notes.Set(marks)
	a.changes++
	a.review(missing)
}

// review says how the notes stand after a change. wasMissing is how many marks the page lacked before it.
func (a *Attempt) review(wasMissing int) {
	missing := len(a.Missing())
	switch {
	case !a.Task.IsMarking():
		a.reply(Neutral, nil)
	case a.Task == Note && a.isSupposing():
		a.reply(Neutral, say("course.drop_first"))
	case a.Task == Suppose && !a.isSupposing():
		a.reply(Neutral, say("course.suppose_first"))
	case missing == 0:
		a.finish(say("course.right"))
	case missing < wasMissing:
		a.reply(Right, func(t *text.Printer) string { return t.Count("course.more_marks", missing) })
	case a.isSupposing() && !a.followsCase():
		a.reply(Neutral, nil)
	default:
		a.reply(Neutral, say("course.true_but"))
	}
}

// Missing returns the marks that the page still asks for.
func (a *Attempt) Missing() []Mark {
	known := a.known()
	isMade := func(m Mark) bool { return known.Holds(m.on(guess.Marks{}).Grid(a.Rules)) }
	return slices.DeleteFunc(slices.Clone(a.goal), isMade)
}

// Nudge answers a key that would leave a page before anything is typed, or before its marks are made.
func (a *Attempt) Nudge() {
	missing := max(len(a.Missing()), 1)
	switch {
	case a.Settle():
	case a.Task.IsMarking() && a.ShowsWay:
		a.reply(Neutral, say("course.follow_keys"))
	case a.Task.IsMarking():
		a.reply(Neutral, func(t *text.Printer) string { return t.Count("course.not_done", missing) })
	default:
		a.reply(Neutral, say("course.type_first"))
	}
}

// ChangeCase implements guess.Notebook. What is supposed is not judged, until it is accepted.
func (a *Attempt) ChangeCase(m guess.CaseMove) {
	a.pending = nil
	_, isUnfounded := a.counterexample(a.notes.Marks())
	switch {
	case a.Done || !a.notes.Allows(m) || a.followsCase():
	case m == guess.OpenCase && !slices.Contains(a.cases, reason.WhatIf): // It has not been taught, so this is a slip.
	case m == guess.KeepCase && isUnfounded:
		a.refuse(a.notes.Marks())
	default:
		a.notes.ChangeCase(m)
		a.changes++
		a.reply(Neutral, nil)
	}
}

// UndoNotes implements guess.Notebook.
func (a *Attempt) UndoNotes() {
	switch {
	case a.pending != nil:
		a.pending = nil
	case a.changes > 0 && !a.Done:
		a.notes.Undo()
		a.changes--
	}
	a.reply(Neutral, nil)
}

// RedoNotes implements guess.Notebook.
func (a *Attempt) RedoNotes() {
	if a.notes.CanRedo() && !a.Done {
		missing := len(a.Missing())
		a.pending = nil
		a.notes.Redo()
		a.changes++
		a.review(missing)
	}
}
