package home

import (
	"caicai/model/terminal/input"
	"caicai/model/ui"
	"caicai/views"
)

// askScreen is a question on a page of its own.
type askScreen struct {
	*ui.Question
	c   *ui.Context
	ask ui.Ask
}

// NewAsk returns a screen that puts a question.
func NewAsk(c *ui.Context, ask ui.Ask) ui.Screen {
	if !ask.SuggestYes {
		c.Send(ui.Guard{})
	}
	question := c.NewQuestion(ask.SuggestYes, func(yes bool) {
		if yes {
			c.Send(ui.Reply{Msg: ask.Yes})
		} else {
			c.Send(ui.Reply{Msg: ask.No})
		}
	})
	question.AcceptGuess(ask.GuessDigits, func(typed string) {
		c.Send(ui.Reply{Msg: ask.No})
		c.Send(ui.PassOn{Keys: input.Entering(typed, c.Player.Now())})
	})
	return &askScreen{c: c, ask: ask, Question: question}
}

func (s *askScreen) Page() views.Page {
	look := s.c.Look
	return look.Ask(look.Text.Say(s.ask.Title), s.View(look.Text.Say(s.ask.Prompt, s.ask.Args...)))
}

func (s *askScreen) Actions() []ui.Action { return append(s.Question.Actions(), s.c.BackAction()) }
