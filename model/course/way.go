package course

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/reason"
	"caicai/views/text"
)

// A Way is the help that a page gives as it stands. The player still makes the move.
type Way struct {
	// Step is the reason for the next move, and Words whatever else there is to say. Either may be nil.
	Step  *reason.Step
	Words Words
	// Mark is the next one to make on a marking page, or nil.
	Mark *Mark
}

// AskWay shows the way or, in a whole puzzle that shows a step already, writes that into the notes.
func (a *Attempt) AskWay() {
	a.pending = nil
	if step := a.Way().Step; a.Task == Solve && step != nil {
		a.notes.Learn(step.Learned)
		a.changes++
	}
	a.ShowsWay = true
	a.reply(Neutral, nil)
}

// Way returns nothing until the page shows the way, and again once it is done.
func (a *Attempt) Way() Way {
	switch {
	case !a.ShowsWay || a.Done:
		return Way{}
	case a.Task.IsChoice():
		right := a.Options[a.RightOption()].Label
		return Way{Words: func(t *text.Printer) string { return t.Say("course.way_choose", right(t)) }}
	case a.Task.IsMarking():
		return a.markingWay()
	case a.Task == Solve:
		return a.solvingWay()
	}
	possible := a.possible()
	return Way{Words: say("course.way_guess", possible[len(possible)/2])}
}

// steps returns those that the player has been taught, and that can be taken from the notes.
func (a *Attempt) steps() []reason.Step {
	turns, _ := a.premises()
	notes := a.notes.FirmMarks()
	if a.followsCase() {
		notes = a.notes.Marks()
	}
	return reason.Within(a.cases, a.Rules, turns, notes.Grid(a.Rules))
}

func (a *Attempt) markingWay() Way {
	missing := a.Missing()
	switch {
	case a.Task == Note && a.isSupposing():
		return Way{Words: say("course.drop_first")}
	case a.Task == Suppose && !a.isSupposing():
		return Way{Words: say("course.suppose_first")}
	case len(missing) == 0:
		return Way{}
	}
	way := Way{Mark: &missing[0]}
	wanted := missing[0].on(guess.Marks{}).Grid(a.Rules)
	steps := a.steps()
	// A page on supposing has given its own reason.
	givesMark := func(s reason.Step) bool { return s.Known.With(s.Learned).Holds(wanted) && a.supposed.IsEmpty() }
	if i := slices.IndexFunc(steps, givesMark); i >= 0 {
		way.Step = &steps[i]
		unasked := way.Step.Learned.Without(together(a.goal).Grid(a.Rules))
		way.Step.Learned = way.Step.Learned.Without(unasked)
	}
	return way
}

func (a *Attempt) solvingWay() Way {
	firm := guess.Board{Grid: a.notes.FirmMarks().Grid(a.Rules)}
	steps := a.steps()
	if _, isSpelled := firm.Spelled(a.Rules); isSpelled || len(steps) == 0 {
		return Way{Words: say("course.way_answer", a.possible()[0])}
	}
	return Way{Step: &steps[0]}
}
