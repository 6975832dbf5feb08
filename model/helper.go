package model

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/guess/solver"
	"caicai/views"
)

// helperScreen takes the guesses and clues of a game played elsewhere.
type helperScreen struct {
	field
	state   views.Helper
	problem string
	// changes tells a solver's answer whether it is still wanted.
	changes int
}

func (a *app) setUpHelper() {
	rules := guess.Classic()
	a.showSetup("title.helper", func() []option { return a.rulesOptions(rules, func(r guess.Rules) { rules = r }) }, func() {
		s := &helperScreen{field: a.newField(), state: views.Helper{Rules: rules}}
		a.back()
		a.push(s)
		s.setTurns(nil)
	})
}

func (s *helperScreen) page() views.Page {
	view := s.state
	view.Entry = s.entry()
	view.Entry.Problem = s.problem
	return s.app.look.Helper(view)
}

func (s *helperScreen) actions() []action {
	return append([]action{
		described("0-9", "help.type").plain(),
		do("enter", "help.enter", s.enter),
		do("u", "help.take_back", s.takeBack),
		do("esc", "help.back", s.app.back),
	}, editingActions()...)
}

func (s *helperScreen) settle() { s.problem = "" }

func (s *helperScreen) enter() {
	look := s.app.look
	if s.state.Guess.Len() == 0 {
		n, err := s.state.Rules.Parse(s.value())
		if s.state.Guess = n; err != nil {
			s.problem = look.Refusal(err)
			return
		}
		s.clear()
		return
	}
	clue, err := guess.ParseClue(s.value())
	turns := append(slices.Clip(s.state.Turns), guess.Turn{Guess: s.state.Guess, Clue: clue})
	if err != nil {
		s.problem = look.Refusal(err)
	} else if len(turns) > guess.MaxClues {
		s.problem = look.Say("solve.too_many", guess.MaxClues)
	} else if conflict := s.state.Rules.Conflict(turns); conflict != nil {
		s.problem = look.Conflict(turns, conflict)
	} else {
		s.setTurns(turns)
	}
}

func (s *helperScreen) takeBack() {
	turns := s.state.Turns
	if s.state.Guess.Len() == 0 && len(turns) > 0 {
		turns = turns[:len(turns)-1]
	}
	s.setTurns(turns)
}

func (s *helperScreen) setTurns(turns []guess.Turn) {
	s.clear()
	s.changes++
	rules, asked := s.state.Rules, s.changes
	s.state = views.Helper{Rules: rules, Turns: turns}
	s.app.background(func() callback {
		position := solver.At(rules, guess.Board{Turns: turns})
		advice := position.Best()
		return func() {
			if s.changes == asked {
				s.state.Remaining, s.state.Advice = position.Remaining(), advice
			}
		}
	})
}
