package guess

import (
	"context"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/guess/solver"
	"caicai/model/internal/ui"
	"caicai/views"
)

type solverScreen struct {
	*ui.Field
	c       *ui.Context
	state   views.Helper
	problem string
}

// solved is the solver's answer to some turns.
type solved struct {
	turns     []guess.Turn
	remaining []guess.Number
	advice    solver.Advice
}

// NewSolverSetup returns the form that chooses the solver's rules.
func NewSolverSetup(c *ui.Context) ui.Screen {
	setup := guess.DefaultSetup()
	return c.NewSetupForm("title.helper", func() []ui.Option {
		return []ui.Option{lineFor(c, guess.DigitsOption, &setup), lineFor(c, guess.LeadingZeroOption, &setup)}
	}, func() {
		c.Back()
		c.Send(ui.Solver{Rules: setup.Rules})
	})
}

// NewSolver returns the screen that takes the guesses and clues of a game played elsewhere.
func NewSolver(c *ui.Context, rules guess.Rules) ui.Screen {
	s := &solverScreen{Field: c.NewField(), c: c, state: views.Helper{Rules: rules}}
	s.setTurns(nil)
	return s
}

func (s *solverScreen) Page() views.Page {
	view := s.state
	view.Entry = s.Entry()
	view.Entry.Problem = s.problem
	return s.c.Look.Helper(view)
}

func (s *solverScreen) Actions() []ui.Action {
	return append([]ui.Action{
		ui.Describe("0-9", "help.type").Obvious(),
		ui.Do("enter", "help.enter", s.enter),
		ui.Do("u", "help.take_back", s.takeBack),
		s.c.BackAction(),
	}, ui.EditingActions()...)
}

func (s *solverScreen) ClearTransient() { s.problem = "" }

func (s *solverScreen) Receive(msg tea.Msg) {
	if answer, ok := msg.(solved); ok && slices.Equal(answer.turns, s.state.Turns) {
		s.state.Remaining, s.state.Advice = answer.remaining, answer.advice
	}
}

func (s *solverScreen) enter() {
	look := s.c.Look
	if s.state.Guess.Len() == 0 {
		n, err := s.state.Rules.Parse(s.Value())
		if s.state.Guess = n; err != nil {
			s.problem = look.Refusal(err)
			return
		}
		s.Clear()
		return
	}
	clue, err := guess.ParseClue(s.Value())
	turns := append(slices.Clip(s.state.Turns), guess.Turn{Guess: s.state.Guess, Clue: clue})
	if err != nil {
		s.problem = look.Refusal(err)
	} else if len(turns) > guess.MaxClues {
		s.problem = look.Say("refusal.too_many", guess.MaxClues)
	} else if conflict := s.state.Rules.Conflict(turns); conflict != nil {
		s.problem = look.Conflict(turns, conflict)
	} else {
		s.setTurns(turns)
	}
}

func (s *solverScreen) takeBack() {
	turns := s.state.Turns
	if s.state.Guess.Len() == 0 && len(turns) > 0 {
		turns = turns[:len(turns)-1]
	}
	s.setTurns(turns)
}

func (s *solverScreen) setTurns(turns []guess.Turn) {
	s.Clear()
	rules := s.state.Rules
	s.state = views.Helper{Rules: rules, Turns: turns}
	s.c.Background(func(context.Context) tea.Msg {
		position := solver.At(rules, guess.Board{Turns: turns})
		return solved{turns, position.Remaining(), position.Best()}
	})
}
