package puzzle

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/model/course"
	"caicai/model/ui"
	"caicai/views"
	puzzleview "caicai/views/puzzle"
)

type reasonsScreen struct {
	c     *ui.Context
	state puzzleview.Reasons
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
	return &reasonsScreen{c, puzzleview.Reasons{Rules: r.Rules, Turns: r.Turns, Wrong: r.Wrong}}
}

func (s *reasonsScreen) Receive(msg tea.Msg) {
	steps, ok := msg.([]reason.Step)
	if !ok {
		return
	}
	s.state.Steps = steps
	if s.state.Wrong.Len() > 0 {
		s.state.At = max(puzzle.RulingStep(steps, s.state.Wrong), 0)
	} else {
		s.state.HiddenLines = s.links()
	}
}

func (s *reasonsScreen) Page() views.Page { return s.state.Page(s.c.Look) }

func (s *reasonsScreen) Actions() []ui.Action {
	actions := []ui.Action{
		ui.On("left/right", "help.step", s.move).Or("up", "down", "enter", "tab", " "),
		ui.On("home/end", "help.ends", s.move).Minor(),
	}
	if s.state.At < len(s.state.Steps) {
		if lesson, found := course.For(s.state.Steps[s.state.At]); found {
			open := ui.Do("l", "help.lesson", s.c.Sender(ui.Lesson{Lesson: lesson}))
			label := s.c.Say("join.label", s.c.Say("help.lesson"), s.c.Say(lesson.Title()))
			actions = append(actions, open.Saying(label))
		}
	}
	return append(actions, s.c.BackAction().Or("q"))
}

// move goes through a supposition a line at a time, and through other steps whole.
func (s *reasonsScreen) move(pressed string) {
	last := s.lastPage()
	by := ui.Stride(pressed, 1, last+1)
	hidden := s.state.HiddenLines - by
	if (by == 1 || by == -1) && hidden >= 0 && hidden <= s.links() {
		s.state.HiddenLines = hidden
		return
	}
	before := s.state.At
	s.state.At = max(min(before+by, last), 0)
	s.state.HiddenLines = s.links()
	wentBackOne := s.state.At == before-1 && by == -1
	if wentBackOne || before+by > last { // Either way, the step is met at its end.
		s.state.HiddenLines = 0
	}
}

// lastPage is the step that spells the number or, if none does, the page after the steps.
func (s *reasonsScreen) lastPage() int {
	count := len(s.state.Steps)
	if count > 0 && s.state.Steps[count-1].Answer.Len() > 0 {
		return count - 1
	}
	return count
}

// links is how many the step on show has.
func (s *reasonsScreen) links() int {
	if s.state.At == len(s.state.Steps) {
		return 0
	}
	return len(s.state.Steps[s.state.At].Links())
}
