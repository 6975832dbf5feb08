package puzzle

import (
	"slices"

	"caicai/engine/guess"
	"caicai/model/play"
	"caicai/model/terminal/input"
	"caicai/model/ui"
	"caicai/views"
	"caicai/views/text"

	puzzleview "caicai/views/puzzle"
)

type givenScreen struct {
	c       *ui.Context
	field   *ui.Field
	problem string
}

// NewGiven returns the screen that takes the clues of any puzzle, typed or pasted.
func NewGiven(c *ui.Context) ui.Screen { return &givenScreen{c: c, field: c.NewClueField()} }

func (s *givenScreen) Page() views.Page {
	entry := s.field.Entry()
	entry.Problem = s.problem
	return puzzleview.Given(s.c.Look, entry)
}

func (s *givenScreen) Actions() []ui.Action {
	enter := ui.Do("enter", "help.play", func() { s.Paste(s.field.Value()) })
	return append([]ui.Action{enter, s.c.BackAction()}, ui.EditingActions()...)
}

func (s *givenScreen) ClearTransient() { s.problem = "" }

func (s *givenScreen) HandleKey(k input.Key) { s.field.HandleKey(k) }

// Paste plays the clues. There are no options here, so 0 may come first if the clues need that.
func (s *givenScreen) Paste(typed string) {
	look := s.c.Look
	list, err := guess.ReadClueList(typed, guess.Rules{LeadingZero: true}, text.ClueWords(typed))
	switch {
	case err != nil:
		s.problem = look.Text.Unreadable(err, look.Text.Setting)
		return
	case len(list.Turns) == 0:
		s.problem = look.Text.Say("solve.no_clues")
		return
	}
	rules := guess.Rules{Digits: list.Turns[0].Guess.Len()}
	startsWithZero := func(t guess.Turn) bool { return t.Guess.Digit(0) == 0 }
	rules.LeadingZero = slices.ContainsFunc(list.Turns, startsWithZero) || len(rules.Fitting(list.Turns)) == 0
	s.problem = look.Text.NotAPuzzle(rules, list.Turns, look.Text.Setting)
	if s.problem == "" {
		s.c.Send(play.GivenPuzzle{Rules: rules, Clues: list.Turns})
	}
}
