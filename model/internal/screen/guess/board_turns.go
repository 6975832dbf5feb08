package guess

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/guess/solver"
	"caicai/model/internal/ui"
)

type computerGuessed struct{ number guess.Number }

// follow brings the screen into line with the game's phase. It is the one turn
// loop of every mode.
func (s *boardScreen) follow() {
	s.question, s.givingUp, s.earlier = nil, false, 0
	answer := func(yes bool) {
		s.game.Answer(yes)
		s.follow()
	}
	switch s.game.Phase() {
	case guess.AwaitComputer:
		setup, board, rng := s.game.Setup(), s.game.Board(), s.c.Player.MoveStream(s.Game())
		s.c.Await(func() tea.Msg { return computerGuessed{solver.Move(setup, board, rng)} })
	case guess.AskGoOn:
		s.question = s.c.NewQuestion(true, answer)
		s.question.AcceptGuess(s.game.Setup().Digits, func(typed string) {
			s.field.Paste(typed)
			s.submit()
		})
	case guess.AskReveal:
		s.question = s.c.NewQuestion(false, answer)
	case guess.Over:
		s.c.Send(ui.Home{})
		s.c.Send(ui.GuessResults{Game: s.Game(), JustEnded: true})
	default:
	}
}

func (s *boardScreen) askToGiveUp() {
	s.givingUp = true
	s.question = s.c.NewQuestion(false, func(yes bool) {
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
		s.c.Back()
	}
}
