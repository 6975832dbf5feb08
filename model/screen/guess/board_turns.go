package guess

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/solver"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views/text"
)

// A question stands in the entry's place on the board.
type question struct {
	*ui.Question
	prompt func() string
	escape func()
}

// beat is how long the computer seems to think in a duel.
const beat = 700 * time.Millisecond

type (
	computerGuessed struct{ number guess.Number }
	beatEnded       struct{ number guess.Number }
	numbersLeft     int
)

// takeBeat holds the computer's guess back in a duel, so that the player reads their own clue first.
func (s *boardScreen) takeBeat(number guess.Number) {
	// Before the reminder there is none, or the key that skipped it would answer that unseen.
	setup := s.game.Setup()
	reminds := len(s.game.Boards()[0].Turns) == setup.Remind
	s.waiting = number
	if setup.Mode == guess.DuelMode && s.c.Player.Settings.Animation && !reminds {
		s.c.Send(ui.Timer{Delay: beat, Msg: beatEnded{number}})
	} else {
		s.endBeat()
	}
}

// endBeat plays the guess that is held back, if there is one.
func (s *boardScreen) endBeat() {
	if s.waiting.Len() == 0 {
		return
	}
	s.game.ComputerGuess(s.waiting)
	s.waiting = (guess.Number{})
	if s.game.Outcome() != guess.Undecided {
		s.c.Send(ui.Guard{}) // A key that skipped the beat was not meant for what comes now.
		s.left = 0
	}
	s.follow()
}

// follow brings the screen into line with the game's phase. It is the one turn
// loop of every mode.
func (s *boardScreen) follow() {
	s.question = nil
	s.earlier = 0
	gamePrompt := func() string { return s.c.Look.Text.Question(s.game) }
	switch s.game.Phase() {
	case guess.AwaitComputer:
		setup := s.game.Setup()
		board := s.game.Board()
		rng := s.c.Player.MoveStream(s.Game())
		s.c.AwaitSolver(setup.Rules, func() tea.Msg { return computerGuessed{solver.Move(setup, board, rng)} })
	case guess.AskGoOn:
		s.question = &question{prompt: gamePrompt, escape: s.goOn, Question: s.c.NewQuestion(true, func(yes bool) {
			if yes {
				s.goOn()
			} else {
				s.giveUp()
			}
		})}
		s.question.AcceptGuess(s.game.Setup().Digits, func(typed string) {
			s.question.Answer(true)
			s.field.Paste(typed)
			s.submit()
		})
	case guess.AskReveal:
		s.askToReveal(gamePrompt, s.c.Back)
		if play.CanKeepSolving(s.game) {
			solveOn := func() { keepSolving(s.c, s.Game(), s.follow) }
			s.question.Offer(ui.Choice{Label: "question.keep_solving", Press: solveOn})
		}
	case guess.Over:
		if s.Game().Origin == store.Practice {
			s.c.Back() // A practice game goes back to its review.
		} else {
			s.c.Send(ui.Home{})
		}
		s.c.Send(ui.GuessResults{Game: s.Game(), JustEnded: true})
	case guess.AwaitGuess:
		if setup := s.game.Setup(); setup.Mode == guess.DuelMode {
			board := s.game.Boards()[1]
			s.c.AwaitSolver(setup.Rules, func() tea.Msg { return numbersLeft(len(solver.NumbersLeft(setup, board))) })
		}
		s.autoNote()
	default:
	}
}

// goOn goes back to the board, past the reminder if that is being asked.
func (s *boardScreen) goOn() {
	if s.game.Phase() == guess.AskGoOn {
		s.game.Reply(true)
	}
	s.follow()
}

// confirm asks before something that cannot be undone.
func (s *boardScreen) confirm(prompt text.ID, then func()) {
	s.c.Send(ui.Guard{})
	s.question = &question{
		prompt: func() string { return s.c.Say(prompt) },
		escape: s.follow,
		Question: s.c.NewQuestion(false, func(yes bool) {
			if yes {
				then()
			} else {
				s.follow()
			}
		}),
	}
}

func (s *boardScreen) askToGiveUp() { s.confirm(s.c.Player.GiveUpQuestion(s.Game()), s.giveUp) }

// giveUp tells the game nothing until the question of the answer is answered,
// so that until then Esc finds it alive.
func (s *boardScreen) giveUp() {
	if !s.game.HasHiddenAnswer() {
		s.game.GiveUp()
		s.follow()
		return
	}
	s.askToReveal(func() string { return s.c.Say("guess.reveal") + "\n" + s.c.Say("guess.not_yet") }, s.goOn)
}

func (s *boardScreen) askToReveal(prompt func() string, escape func()) {
	s.c.Send(ui.Guard{})
	s.question = &question{prompt: prompt, escape: escape, Question: s.c.NewQuestion(true, func(yes bool) {
		s.game.GiveUp() // This does nothing if the game is decided already.
		s.game.Reply(yes)
		s.follow()
	})}
}
