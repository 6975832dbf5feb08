package puzzle

import (
	"caicai/engine/room"
	"caicai/model/play"
	"caicai/model/terminal/input"
	"caicai/model/ui"
	"caicai/views"
	puzzleview "caicai/views/puzzle"
	"caicai/views/text"
)

type givenScreen struct {
	c          *ui.Context
	field      *ui.Field
	problem    string
	isForClass bool
}

// NewGiven returns the screen that takes the clues of any puzzle, typed or pasted.
func NewGiven(c *ui.Context, r ui.GivenPuzzle) ui.Screen {
	return &givenScreen{c: c, field: c.NewClueField(), isForClass: r.ForClass}
}

func (s *givenScreen) Page() views.Page {
	entry := s.field.Entry()
	entry.Problem = s.problem
	prompt := text.ID("puzzle.given_prompt")
	if s.isForClass {
		prompt = "class.own_prompt"
	}
	return puzzleview.Given(s.c.Look, s.c.Say(prompt), entry)
}

func (s *givenScreen) Actions() []ui.Action {
	enter := ui.Do("enter", "help.done", func() { s.Paste(s.field.Value()) })
	return append([]ui.Action{enter, s.c.BackAction()}, ui.EditingActions()...)
}

func (s *givenScreen) ClearTransient() { s.problem = "" }

func (s *givenScreen) HandleKey(k input.Key) { s.field.HandleKey(k) }

// Paste plays the clues or, for a class, passes their puzzles on.
func (s *givenScreen) Paste(typed string) {
	var next ui.Request
	if s.isForClass {
		var own []play.GivenPuzzle
		own, s.problem = play.ReadPuzzles(s.c.Look.Text, typed, room.MaxPuzzles)
		next = ui.Reply{Msg: own}
	} else {
		next, s.problem = play.ReadPuzzle(s.c.Look.Text, typed)
	}
	if s.problem == "" {
		s.c.Send(next)
	}
}
