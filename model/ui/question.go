package ui

import (
	"slices"
	"strings"

	"caicai/model/play"
	"caicai/views"
	"caicai/views/text"
)

// A Question takes yes or no. Digits wait for Enter, so that a guess typed
// without looking cannot answer it by accident.
type Question struct {
	*Field
	// pointed is the answer at the pointer.
	pointed play.Reply
	unclear bool
	// noIsHarmless is set on a question that suggests no, because yes would destroy something.
	noIsHarmless bool
	answer       func(yes bool)
	// A question that accepts a whole guess has its length and a place to send it.
	guessDigits int
	guess       func(typed string)
	// third is nil unless there is an answer beside yes and no.
	third *Choice
}

// NewQuestion returns a question with the pointer on the suggested answer.
func (c *Context) NewQuestion(suggestYes bool, answer func(yes bool)) *Question {
	q := &Question{Field: c.NewField(), pointed: play.No, noIsHarmless: !suggestYes, answer: answer}
	if suggestYes {
		q.pointed = play.Yes
	}
	return q
}

// Offer adds a third answer, which is typed as 2.
func (q *Question) Offer(third Choice) { q.third = &third }

func (q *Question) replies() []play.Reply {
	if q.third == nil {
		return []play.Reply{play.Yes, play.No}
	}
	return []play.Reply{play.Yes, play.No, play.ThirdChoice}
}

// AcceptGuess has a whole guess passed on, in place of an answer.
func (q *Question) AcceptGuess(digits int, guess func(typed string)) {
	q.guessDigits = digits
	q.guess = guess
}

// Answer gives an answer, as if the player had.
func (q *Question) Answer(yes bool) { q.answer(yes) }

// Actions returns the keys that answer. The help line names those that are on the buttons.
func (q *Question) Actions() []Action {
	letters := On("y/n", "help.answer_at_once", func(pressed string) { q.answer(pressed == "y") })
	if q.noIsHarmless {
		letters.harmless = []string{"n"}
	}
	digits := "1/0"
	if q.third != nil {
		digits = "1/0/2"
	}
	return []Action{
		// Were a digit dropped by a guard, the Enter after it would give the suggested answer instead.
		Action{Label: digits, Help: "help.then_enter", run: q.insert}.Or(strings.Split("0123456789", "")...).Harmless(),
		On("left/right", "help.move", q.move).Or("up", "down", "j", "k", "tab").Harmless().Obvious(),
		Do("enter", "help.enter", q.enter).Obvious(),
		letters.Minor(),
	}
}

func (q *Question) move(pressed string) {
	q.pointed = Next(q.replies(), q.pointed, Direction(pressed))
	q.Clear()
}

// ClearTransient implements TransientClearer.
func (q *Question) ClearTransient() { q.unclear = false }

func (q *Question) enter() {
	typed := q.Value()
	reply := q.pointed
	q.Clear()
	if typed != "" {
		reply = play.ReadReply(typed, q.guessDigits)
	}
	switch {
	case reply == play.NextGuess:
		q.guess(typed)
	case !slices.Contains(q.replies(), reply):
		q.unclear = true
	case reply == play.ThirdChoice:
		q.third.Press()
	default:
		q.answer(reply == play.Yes)
	}
}

// View returns the question for drawing.
func (q *Question) View(prompt string) views.Question {
	pointed := q.pointed
	if typed := play.ReadReply(q.Value(), 0); slices.Contains(q.replies(), typed) {
		pointed = typed
	}
	view := views.Question{
		Prompt:  prompt,
		Yes:     pointed == play.Yes,
		OnThird: pointed == play.ThirdChoice,
		Typed:   text.Safe(q.Value()),
	}
	if q.third != nil {
		view.Third = q.c.Say(q.third.Label)
	}
	if q.unclear {
		view.Problem = q.c.Say("question.unclear")
	}
	return view
}
