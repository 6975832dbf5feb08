package model

import (
	"caicai/model/internal/play"
	"caicai/views"
	"caicai/views/text"
)

// A question takes yes or no. Digits wait for Enter, so that a guess typed
// without looking cannot answer it by accident.
type question struct {
	field
	yes     bool
	unclear bool
	answer  func(yes bool)
	// A question that accepts a whole guess has its length and a place to send it.
	guessDigits int
	guess       func(typed string)
}

func (a *app) newQuestion(suggestYes bool, answer func(yes bool)) *question {
	return &question{field: a.newField(), yes: suggestYes, answer: answer}
}

func (q *question) actions() []action {
	return []action{
		on("y/n", "help.answer", func(pressed string) { q.answer(pressed == "y") }),
		do("left/right", "help.move", func() { q.yes = !q.yes; q.clear() }).or("up", "down", "j", "k", "tab"),
		do("enter", "help.choose", q.enter),
		described("1/0", "help.answer_digit").hidden(),
	}
}

func (q *question) settle() { q.unclear = false }

func (q *question) enter() {
	typed := q.value()
	q.clear()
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

func (q *question) view(prompt string) views.Question {
	view := views.Question{Prompt: prompt, Yes: q.yes, Typed: text.Safe(q.value())}
	if reply := play.ReadReply(q.value(), 0); reply != play.Unclear {
		view.Yes = reply == play.Yes
	}
	if q.unclear {
		view.Problem = q.app.look.Say("question.unclear")
	}
	return view
}

// askScreen is a question on a page of its own.
type askScreen struct {
	*question
	title, prompt text.ID
}

// ask leaves the question's screen before it calls answer.
func (a *app) ask(title, prompt text.ID, suggestYes bool, answer func(yes bool)) {
	a.push(&askScreen{a.newQuestion(suggestYes, func(yes bool) { a.back(); answer(yes) }), title, prompt})
}

// confirm asks before something that cannot be undone.
func (a *app) confirm(title, prompt text.ID, then func()) {
	a.ask(title, prompt, false, func(yes bool) {
		if yes {
			then()
		}
	})
}

func (s *askScreen) page() views.Page {
	look := s.app.look
	return look.Ask(look.Say(s.title), s.view(look.Say(s.prompt)))
}

func (s *askScreen) actions() []action {
	return append(s.question.actions(), do("esc", "help.back", s.app.back))
}
