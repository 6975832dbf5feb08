package model

import (
	"errors"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/guess/solver"
	"caicai/engine/store"
	"caicai/views"
)

// boardScreen is a game of guess the number in play, in any mode.
type boardScreen struct {
	*app
	kept
	field field
	// refused is set when Enter did not take the entry.
	refused bool
	// question is the game's own question or, while givingUp, the screen's.
	question *question
	givingUp bool
	noting   bool
	hints    solver.Hints
	earlier  int
}

// resume picks up a game wherever it stands.
func (s *boardScreen) resume() {
	if s.Guess.Board().Hint > s.hints.Step {
		s.coach()
	}
	s.follow()
}

func (s *boardScreen) save() { s.saveFor(s.player) }

func (s *boardScreen) page() views.Page { return s.look.Board(s.view()) }

func (s *boardScreen) view() views.Board {
	view := views.Board{Game: s.Guess, Entry: s.entry(), Noting: s.noting, Hints: s.hints, Origin: s.Origin, Back: s.earlier}
	if s.question != nil {
		prompt := s.look.Say("guess.give_up")
		if !s.givingUp {
			prompt = s.look.Question(s.Guess)
		}
		view.Question = new(s.question.view(prompt))
	}
	return view
}

// entry marks a fault as soon as it is typed, unless more typing could mend it.
func (s *boardScreen) entry() views.Entry {
	entry := s.field.entry()
	entry.Masked = s.Guess.Phase() == guess.AwaitSecret && s.Guess.Setup().Mode == guess.FriendMode
	refusal, ok := errors.AsType[*guess.Refusal](s.Guess.Check(entry.Value))
	if !ok || !s.refused && (refusal.Reason == guess.TooShort || s.Guess.Phase() == guess.AwaitClue) {
		return entry
	}
	if refusal.Char != 0 {
		entry.Wrong = refusal.Place
	}
	entry.Problem = s.look.Refusal(refusal)
	if entry.Masked && refusal.Reason == guess.Repeated {
		entry.Problem = s.look.Say("refusal.repeated_masked")
	}
	return entry
}

func (s *boardScreen) actions() []action {
	switch {
	case s.question != nil:
		return append(s.question.actions(), do("esc", "help.back", s.leaveQuestion))
	case s.noting:
		return []action{described("0-9", "help.mark"), do("enter", "help.done", func() { s.noting = false }).or("n", "esc")}
	}
	typing := []action{described("0-9", "help.type").plain(), do("enter", "help.enter", s.submit).plain()}
	var notes []action
	switch {
	case s.Guess.Phase() == guess.AwaitGuess:
		typing[1].help = "help.guess"
		typing = append(typing, do("tab", "help.hint", s.hint))
		notes = []action{do("n", "help.notes", func() { s.noting = true })}
	case s.Guess.Setup().Mode == guess.ReverseMode:
		typing = append(typing, do("u", "help.take_back", s.takeBack))
	}
	return slices.Concat(typing, []action{do("q", "help.give_up", s.askToGiveUp)}, notes, []action{
		do("i", "help.rules", func() { s.showGuessRules(s.Guess.Setup(), nil) }),
		do("esc", "help.menu", s.leave),
		on("up/down", "help.earlier", s.scrollHistory).hidden(),
	}, editingActions())
}

func (s *boardScreen) settle() {
	s.refused = false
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

func (s *boardScreen) typed(k tea.KeyMsg) {
	if !s.noting {
		s.focus().typed(k)
	} else if k.Type == tea.KeyRunes {
		s.Guess.Note(int(k.Runes[0] - '0'))
	}
}

func (s *boardScreen) paste(text string) {
	s.noting = false
	s.focus().paste(text)
}

func (s *boardScreen) scrollHistory(pressed string) {
	if direction(pressed) > 0 {
		s.earlier = max(s.earlier-1, 0)
	} else if s.look.HasEarlierRows(s.view()) {
		s.earlier++
	}
}

func (s *boardScreen) submit() {
	if s.refused = s.Guess.Enter(s.field.value()) != nil; !s.refused {
		s.field.clear()
		s.hints = solver.Hints{}
		s.follow()
	}
}

func (s *boardScreen) takeBack() {
	s.Guess.TakeBack()
	s.field.clear()
}

func (s *boardScreen) hint() {
	before := s.Len()
	if s.Guess.Hint(); s.Len() > before {
		s.coach()
	}
}

// coach works out the hints while the board goes on taking keys.
func (s *boardScreen) coach() {
	rules, board, seat := s.Guess.Setup().Rules, s.Guess.Board(), s.Guess.Seat()
	s.background(func() callback {
		hints := solver.Coach(rules, board)
		return func() {
			if s.Guess.Seat() == seat && len(s.Guess.Board().Turns) == len(board.Turns) && hints.Step > s.hints.Step {
				s.hints = hints
			}
		}
	})
}

func (s *boardScreen) askToGiveUp() {
	s.givingUp = true
	s.question = s.newQuestion(false, func(yes bool) {
		if yes {
			s.Guess.GiveUp()
		}
		s.follow()
	})
}

// leave keeps even a game without a guess, if something was typed for it.
func (s *boardScreen) leave() {
	if s.field.value() != "" || s.Origin == store.Challenged {
		s.player.ForceSave(s.Game)
	}
	s.back()
}

func (s *boardScreen) leaveQuestion() {
	if s.givingUp {
		s.follow()
	} else {
		s.back()
	}
}

// follow brings the screen into line with the game's phase. It is the one turn
// loop of every mode.
func (s *boardScreen) follow() {
	s.question, s.givingUp, s.earlier = nil, false, 0
	answer := func(yes bool) {
		s.Guess.Answer(yes)
		s.follow()
	}
	switch s.Guess.Phase() {
	case guess.AwaitComputer:
		setup, board, rng := s.Guess.Setup(), s.Guess.Board(), s.player.MoveStream(s.Game)
		s.await(func() callback {
			move := solver.Move(setup, board, rng)
			return func() {
				s.Guess.ComputerGuess(move)
				s.follow()
			}
		})
	case guess.AskGoOn:
		s.question = s.newQuestion(true, answer)
		s.question.guessDigits = s.Guess.Setup().Digits
		s.question.guess = func(typed string) {
			s.field.paste(typed)
			s.submit()
		}
	case guess.AskReveal:
		s.question = s.newQuestion(false, answer)
	case guess.Over:
		s.save() // the results read the streak that this game is part of
		s.home()
		s.showGameResults(s.Guess)
		if s.Guess.Setup().Mode == guess.DailyMode {
			s.copy(s.player.Share(s.look.Printer, s.Guess))
		}
	default:
	}
}
