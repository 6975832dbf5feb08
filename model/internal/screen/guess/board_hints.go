package guess

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/guess/solver"
)

// coached holds the hints for one turn of one seat.
type coached struct {
	seat, turn int
	hints      solver.Hints
}

func (s *boardScreen) hint() {
	if s.game.Setup().Mode != guess.DailyMode || !s.game.HintWouldMark() {
		s.takeHint()
		return
	}
	s.confirm("daily.hint", func() {
		s.follow()
		s.takeHint()
	})
}

func (s *boardScreen) takeHint() {
	before := s.game.Board().Hint
	if s.game.Hint(); s.game.Board().Hint > before {
		s.coach()
	}
}

// coach works out the hints while the board goes on taking keys.
func (s *boardScreen) coach() {
	rules, board, seat := s.game.Setup().Rules, s.game.Board(), s.game.Seat()
	s.c.Background(func(context.Context) tea.Msg { return coached{seat, len(board.Turns), solver.Coach(rules, board)} })
}

// showHints drops hints that came too late.
func (s *boardScreen) showHints(c coached) {
	if s.game.Seat() == c.seat && len(s.game.Board().Turns) == c.turn && c.hints.Step > s.hints.Step {
		s.hints = c.hints
	}
}
