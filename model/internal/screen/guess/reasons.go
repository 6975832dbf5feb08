package guess

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess/reason"
	"caicai/model/internal/ui"
	"caicai/views"
)

type reasonsScreen struct {
	c     *ui.Context
	state views.Reasons
}

// NewReasons returns the screen that steps through what follows from some clues.
func NewReasons(c *ui.Context, r ui.Reasons) ui.Screen {
	c.Solve(r.Rules, func(ctx context.Context) tea.Msg {
		steps := []reason.Step{}
		for step := range reason.Steps(r.Rules, r.Turns) {
			steps = append(steps, step)
			if ctx.Err() != nil {
				return nil
			}
		}
		return steps
	})
	return &reasonsScreen{c, views.Reasons{Rules: r.Rules, Turns: r.Turns}}
}

func (s *reasonsScreen) Receive(msg tea.Msg) {
	if steps, ok := msg.([]reason.Step); ok {
		s.state.Steps = steps
	}
}

func (s *reasonsScreen) Page() views.Page { return s.c.Look.Reasons(s.state) }

func (s *reasonsScreen) Actions() []ui.Action {
	move := func(pressed string) {
		last := len(s.state.Steps)
		s.state.At = max(min(s.state.At+ui.Stride(pressed, 1, last), last), 0)
	}
	return []ui.Action{
		ui.On("left/right", "help.step", move).Or("up", "down", "enter", "tab", " "),
		ui.On("home/end", "help.ends", move).Minor(),
		s.c.BackAction().Or("q"),
	}
}
