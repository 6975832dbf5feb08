package guess

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/guess/solver"
	"caicai/engine/store"
	"caicai/model/internal/ui"
	"caicai/views/text"
)

// A question stands in the entry's place on the board.
type question struct {
	*ui.Question
	prompt func() string
	escape func()
}

type computerGuessed struct{ number guess.Number }

// follow brings the screen into line with the game's phase. It is the one turn
// loop of every mode.
func (s *boardScreen) follow() {
	s.question, s.earlier = nil, 0
	gamePrompt := func() string { return s.c.Look.Question(s.game) }
	switch s.game.Phase() {
	case guess.AwaitComputer:
		setup, board, rng := s.game.Setup(), s.game.Board(), s.c.Player.MoveStream(s.Game())
		s.c.Await(func() tea.Msg { return computerGuessed{solver.Move(setup, board, rng)} })
	case guess.AskGoOn:
		s.question = &question{prompt: gamePrompt, escape: s.goOn, Question: s.c.NewQuestion(true, func(yes bool) {
			if yes {
				s.goOn()
			} else {
				s.giveUp()
			}
		})}
		s.question.AcceptGuess(s.game.Setup().Digits, func(typed string) {
			s.field.Paste(typed)
			s.submit()
		})
	case guess.AskReveal:
		s.askToReveal(gamePrompt, s.c.Back)
	case guess.Over:
		if s.Game().Origin == store.Practice {
			s.c.Back() // to its review
		} else {
			s.c.Send(ui.Home{})
		}
		s.c.Send(ui.GuessResults{Game: s.Game(), JustEnded: true})
	case guess.AwaitGuess:
		s.autoNote()
	default:
	}
}

// goOn goes back to the board, past the reminder if that is being asked.
func (s *boardScreen) goOn() {
	if s.game.Phase() == guess.AskGoOn {
		s.game.Answer(true)
	}
	s.follow()
}

// confirm asks before something that cannot be undone.
func (s *boardScreen) confirm(prompt text.ID, then func()) {
	s.c.Send(ui.Guard{})
	s.question = &question{prompt: func() string { return s.c.Look.Say(prompt) }, escape: s.follow, Question: s.c.NewQuestion(false, func(yes bool) {
		if yes {
			then()
		} else {
			s.follow()
		}
	})}
}

func (s *boardScreen) askToGiveUp() {
	if s.game.Setup().Mode == guess.DailyMode {
		s.confirm("daily.give_up", s.giveUp)
	} else {
		s.confirm("guess.give_up", s.giveUp)
	}
}

// giveUp tells the game nothing until the question of the answer is answered,
// so that until then Esc finds it alive.
func (s *boardScreen) giveUp() {
	if !s.game.HasHiddenAnswer() {
		s.game.GiveUp()
		s.follow()
		return
	}
	s.askToReveal(func() string { return s.c.Look.Say("guess.reveal") + "\n" + s.c.Look.Say("guess.not_yet") }, s.goOn)
}

func (s *boardScreen) askToReveal(prompt func() string, escape func()) {
	s.c.Send(ui.Guard{})
	s.question = &question{prompt: prompt, escape: escape, Question: s.c.NewQuestion(true, func(yes bool) {
		s.game.GiveUp() // unless it is decided already
		s.game.Answer(yes)
		s.follow()
	})}
}
