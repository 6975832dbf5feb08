package model

import (
	"context"
	"errors"
	"io"
	"os"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"caicai/model/internal/input"
	"caicai/model/internal/play"
	"caicai/model/internal/quiet"
	"caicai/model/internal/terminal"
	"caicai/model/internal/ui"
)

// This package imports Bubble Tea, so its init is over by now.
func init() { quiet.Restore() }

// A session is one player's run of the program. It takes nothing from the
// process, so that one process can hold many.
type session struct {
	player    *play.Player
	in        io.Reader
	out       io.Writer
	environ   terminal.Environ
	renderer  *lipgloss.Renderer
	abilities ui.Abilities
	// sizes brings the window's size, if out is not a terminal that can be asked.
	sizes <-chan tea.WindowSizeMsg
}

// Run plays on a terminal until the player leaves, the terminal closes or ctx ends.
func Run(ctx context.Context, in, out *os.File, player *play.Player) error {
	environ := terminal.Environ(os.Environ())
	return session{
		player: player, in: in, out: out, environ: environ, renderer: environ.Renderer(),
		abilities: ui.Abilities{Suspend: terminal.CanSuspend(), ExportFolder: ".", ShowPaths: true},
	}.run(ctx)
}

func (s session) run(ctx context.Context) error {
	m := newRoot(s)
	defer m.popTo(0)
	ctx, end := context.WithCancel(ctx)
	defer end()
	var program *tea.Program
	keys := input.NewStream(s.player.Now, func(b input.Burst) { program.Send(b) })
	// Signals arrive through ctx, which covers SIGHUP too.
	program = tea.NewProgram(m, tea.WithInput(terminal.Tap(s.in, keys, end)), tea.WithOutput(m.output.ForRenderer()),
		tea.WithAltScreen(), tea.WithoutSignalHandler())
	go s.relay(ctx, program)
	_, err := program.Run()
	if ctx.Err() != nil && !errors.Is(err, tea.ErrProgramPanic) {
		return nil // the terminal has gone, and any error is about that
	}
	return err
}

// relay passes on what happens outside the program, until ctx ends it.
func (s session) relay(ctx context.Context, program *tea.Program) {
	for {
		select {
		case size := <-s.sizes:
			program.Send(size)
		case <-s.player.Store.Troubled():
			program.Send(storeTroubled{})
		case <-time.After(untilDateCheck(s.player.Now())):
			program.Send(clockMoved{})
		case <-ctx.Done():
			program.Quit()
			return
		}
	}
}

// untilDateCheck is the time to midnight, but at most a minute: a timer does
// not count the time that a computer sleeps.
func untilDateCheck(now time.Time) time.Duration {
	year, month, day := now.Date()
	return max(min(time.Date(year, month, day+1, 0, 0, 0, 0, now.Location()).Sub(now), time.Minute), time.Second)
}
