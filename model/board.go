package model

import (
	"errors"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/views"
)

// boardScreen is a game of guess the number in play.
type boardScreen struct {
	*app
	game  *guess.Game
	field field
	// refused is why Enter did not take the entry.
	refused error
	// question is the game's own question or, while givingUp, the screen's.
	question *question
	givingUp bool
	earlier  int
}

func (a *app) startGame(setup guess.Setup) {
	a.board = &boardScreen{app: a, game: a.player.NewGame(setup), field: a.newField()}
	a.show(a.board)
}

func (s *boardScreen) page() views.Page { return s.look.Board(s.view()) }

func (s *boardScreen) view() views.Board {
	view := views.Board{Game: s.game, Entry: s.entry(), Back: s.earlier}
	if s.question != nil {
		prompt := s.look.Question(s.game)
		if s.givingUp {
			prompt = s.look.Say("guess.give_up")
		}
		view.Question = new(s.question.view(prompt))
	}
	return view
}

// entry marks a fault as soon as it is typed; too short has to wait for Enter.
func (s *boardScreen) entry() views.Entry {
	entry := s.field.entry()
	_, err := s.game.Check(entry.Value)
	if refusal, ok := errors.AsType[*guess.Refusal](err); ok && (refusal.Reason != guess.TooShort || s.refused != nil) {
		entry.Problem = s.look.Refusal(err)
		if refusal.Char != 0 {
			entry.Wrong = refusal.Place
		}
	}
	return entry
}

func (s *boardScreen) actions() []action {
	if s.question != nil {
		return append(s.question.actions(), do("esc", "help.back", s.leaveQuestion))
	}
	return slices.Concat([]action{
		described("0-9", "help.type"),
		do("enter", "help.guess", s.submit),
		do("q", "help.give_up", s.askToGiveUp),
		do("i", "help.rules", func() { s.showGuessRules(s.game.Setup(), nil) }),
		do("esc", "help.menu", s.back),
		on("up/down", "help.earlier", s.scrollHistory).hidden(),
	}, editingActions())
}

func (s *boardScreen) settle() {
	s.refused = nil
	if s.question != nil {
		s.question.settle()
	}
}

// focus is the field that typing goes to.
func (s *boardScreen) focus() *field {
	if s.question != nil {
		return &s.question.field
	}
	return &s.field
}

func (s *boardScreen) typed(k tea.KeyMsg) { s.focus().typed(k) }

func (s *boardScreen) paste(text string) { s.focus().paste(text) }

func (s *boardScreen) scrollHistory(pressed string) {
	if direction(pressed) > 0 {
		s.earlier = max(s.earlier-1, 0)
	} else if s.look.HasEarlierRows(s.view()) {
		s.earlier++
	}
}

func (s *boardScreen) submit() {
	if s.refused = s.game.Guess(s.field.value()); s.refused == nil {
		s.field.clear()
		s.follow()
	}
}

func (s *boardScreen) askToGiveUp() {
	s.givingUp = true
	s.question = s.newQuestion(false, func(yes bool) {
		if yes {
			s.game.GiveUp()
		}
		s.follow()
	})
}

func (s *boardScreen) leaveQuestion() {
	if s.givingUp {
		s.follow()
	} else {
		s.back()
	}
}

// follow brings the screen into line with the game's phase.
func (s *boardScreen) follow() {
	s.question, s.givingUp, s.earlier = nil, false, 0
	answer := func(yes bool) {
		s.game.Answer(yes)
		s.follow()
	}
	switch s.game.Phase() {
	case guess.AskGoOn:
		s.question = s.newQuestion(true, answer)
		s.question.guessDigits = s.game.Setup().Digits
		s.question.guess = func(typed string) {
			s.field.paste(typed)
			s.submit()
		}
	case guess.AskReveal:
		s.question = s.newQuestion(false, answer)
	case guess.Over:
		s.board = nil
		s.showResults(
			func() { s.startGame(s.game.Setup()) },
			func(c views.Choices) views.Page { return s.look.GuessResults(s.game, c) },
		)
	case guess.AwaitGuess:
	}
}
