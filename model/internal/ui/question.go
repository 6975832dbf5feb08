package ui

import (
	"caicai/model/internal/play"
	"caicai/views"
	"caicai/views/text"
)

// A Question takes yes or no. Digits wait for Enter, so that a guess typed
// without looking cannot answer it by accident.
type Question struct {
	*Field
	yes     bool
	unclear bool
	// noIsHarmless is set on a question that suggests no, because yes would destroy something.
	noIsHarmless bool
	answer       func(yes bool)
	// A question that accepts a whole guess has its length and a place to send it.
	guessDigits int
	guess       func(typed string)
}

// NewQuestion returns a question with the pointer on the suggested answer.
func (c *Context) NewQuestion(suggestYes bool, answer func(yes bool)) *Question {
	return &Question{Field: c.NewField(), yes: suggestYes, noIsHarmless: !suggestYes, answer: answer}
}

// AcceptGuess makes a whole guess mean yes, and then passes it on.
func (q *Question) AcceptGuess(digits int, guess func(typed string)) {
	q.guessDigits, q.guess = digits, guess
}

// Actions returns the keys that answer.
func (q *Question) Actions() []Action {
	answer := On("y/n", "help.answer", func(pressed string) { q.answer(pressed == "y") })
	if q.noIsHarmless {
		answer.harmless = []string{"n"}
	}
	return []Action{
		answer,
		Do("left/right", "help.move", func() { q.yes = !q.yes; q.Clear() }).Or("up", "down", "j", "k", "tab").Harmless(),
		Do("enter", "help.choose", q.enter),
		Describe("1/0", "help.answer_digit").Minor(),
	}
}

// ClearTransient implements TransientClearer.
func (q *Question) ClearTransient() { q.unclear = false }

func (q *Question) enter() {
	typed := q.Value()
	q.Clear()
	if typed == "" {
		q.answer(q.yes)
		return
	}
	switch reply := play.ReadReply(typed, q.guessDigits); reply {
	case play.Yes, play.No:
		q.answer(reply == play.Yes)
	case play.NextGuess:
		q.answer(true)
		q.guess(typed)
	case play.Unclear:
		q.unclear = true
	}
}

// View returns the question for drawing.
func (q *Question) View(prompt string) views.Question {
	view := views.Question{Prompt: prompt, Yes: q.yes, Typed: text.Safe(q.Value())}
	if reply := play.ReadReply(q.Value(), 0); reply != play.Unclear {
		view.Yes = reply == play.Yes
	}
	if q.unclear {
		view.Problem = q.c.Look.Say("question.unclear")
	}
	return view
}
