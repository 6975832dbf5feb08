package guess

import (
	"cmp"
	"context"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/solver"
	"caicai/model/ui"
	"caicai/views"
	guessview "caicai/views/guess"
	"caicai/views/text"
)

type solverScreen struct {
	*ui.Field
	c       *ui.Context
	state   guessview.Solver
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
	last := c.LastSolver
	keep := true
	setup := guess.NewSetup(guess.ClassicMode, cmp.Or(last.Rules, guess.Classic()))
	canKeep := func() bool { return len(last.Turns) > 0 && setup.Rules == last.Rules }
	return c.NewSetupForm("title.helper", func() []ui.Option {
		options := c.GuessOptions(&setup, func(o guess.Option) bool { return slices.Contains(guess.RuleOptions(), o) })
		if canKeep() {
			setKeep := func(on bool) { keep = on }
			options = append(options, c.Toggle("setup.keep_clues", "setup.keep_clues_about", keep, setKeep))
		}
		return options
	}, func() {
		c.Back()
		if keep && canKeep() {
			c.Send(last)
		} else {
			c.Send(ui.Solver{Rules: setup.Rules})
		}
	})
}

// NewSolver returns the screen that takes the guesses and clues of a game played elsewhere.
func NewSolver(c *ui.Context, r ui.Solver) ui.Screen {
	s := &solverScreen{Field: c.NewClueField(), c: c, state: guessview.Solver{Rules: r.Rules}}
	s.setTurns(r.Turns)
	return s
}

func (s *solverScreen) Page() views.Page {
	view := s.state
	view.Entry = s.Entry()
	view.Entry.Problem = s.problem
	return view.Page(s.c.Look)
}

func (s *solverScreen) Actions() []ui.Action {
	digits := s.state.Rules.Range
	if s.state.Guess.Len() > 0 { // A clue's counts start from 0.
		digits = guess.ZeroToNine
	}
	actions := []ui.Action{ui.Describe(digits.String(), "help.type").Obvious(), ui.Do("enter", "help.enter", s.enter)}
	if !spellsClue(s.Value()) {
		actions = append(actions, ui.Do("u", "help.take_back", s.takeBack))
	}
	if len(s.state.Turns) > 0 {
		reasons := ui.Reasons{Rules: s.state.Rules, Turns: s.state.Turns}
		actions = append(actions, ui.Do("tab", "help.reasons", s.c.Sender(reasons)))
	}
	return slices.Concat(actions, []ui.Action{s.c.BackAction()}, ui.EditingActions())
}

// spellsClue reports whether an entry has come to a word such as bulls or number, whose
// letters are then not commands. The letter of a count, as in 1A, begins no word.
func spellsClue(entry string) bool {
	beforeWord := strings.TrimRight(entry, "abcdefghijklmnopqrstuvwxyz")
	word := entry[len(beforeWord):]
	isCountsLetter := word == "a" && !strings.HasSuffix(beforeWord, " ")
	return word != "" && !isCountsLetter
}

// Paste takes a list of clues at once, and anything else into the entry.
func (s *solverScreen) Paste(pasted string) {
	_, notGuess := s.state.Rules.Parse(pasted)
	_, notClue := guess.ParseClue(pasted)
	if notGuess == nil || notClue == nil || len(strings.TrimSpace(pasted)) < guess.MinDigits {
		s.Field.Paste(pasted)
	} else {
		s.addList(pasted)
	}
}

func (s *solverScreen) ClearTransient() { s.problem = "" }

func (s *solverScreen) Receive(msg tea.Msg) {
	if answer, ok := msg.(solved); ok && slices.Equal(answer.turns, s.state.Turns) {
		s.state.Remaining = answer.remaining
		s.state.Advice = answer.advice
	}
}

func (s *solverScreen) enter() {
	rules := s.state.Rules
	typed := s.Value()
	if s.state.Guess.Len() > 0 {
		if clue, err := rules.ParseClueFor(s.state.Guess, typed); err != nil {
			s.refuse(s.c.Look.Text.Refusal(err), 1)
		} else {
			s.add(rules, guess.Turn{Guess: s.state.Guess, Clue: clue})
		}
		return
	}
	n, err := rules.Parse(typed)
	_, notList := guess.ReadClues(typed, guess.Rules{LeadingZero: true, Repeats: rules.Repeats})
	switch {
	case err == nil:
		s.state.Guess = n
		s.Clear()
	case notList == nil && typed != "" || !engine.HasOnlyDigits(engine.FoldNumber(typed)):
		s.addList(typed)
	default:
		s.refuse(s.c.Look.Text.Unreadable(err, s.c.Look.Text.Setting), rules.Digits)
	}
}

func (s *solverScreen) refuse(problem string, wanted int) {
	s.problem = problem
	s.Refuse(wanted)
}

// addList takes guesses with their clues. The first may set the length.
func (s *solverScreen) addList(typed string) {
	rules := s.state.Rules
	if len(s.state.Turns) == 0 {
		rules.Digits = 0
	}
	list, err := guess.ReadClueList(typed, rules, text.ClueWords(typed))
	turns := list.Turns
	if err != nil {
		s.refuse(s.c.Look.Text.Unreadable(err, s.c.Look.Text.Setting), 1)
	} else if len(turns) > 0 {
		rules.Digits = turns[0].Guess.Len()
		s.add(rules, turns...)
	}
}

func (s *solverScreen) add(rules guess.Rules, more ...guess.Turn) {
	look := s.c.Look
	turns := slices.Concat(s.state.Turns, more)
	if len(turns) > guess.MaxClues {
		s.refuse(look.Text.Say("refusal.too_many", guess.MaxClues), 1)
	} else if why := look.Text.NoNumberFits(rules, turns, look.Text.Setting); why != "" {
		s.refuse(why, 1)
	} else {
		s.state.Rules = rules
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
	s.state = guessview.Solver{Rules: rules, Turns: turns}
	s.c.LastSolver = ui.Solver{Rules: rules, Turns: turns}
	s.c.Solve(rules, func(context.Context) tea.Msg {
		position := solver.At(rules, guess.Board{Turns: turns})
		return solved{turns, position.Remaining(), position.Best()}
	})
}
