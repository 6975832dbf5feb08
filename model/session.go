package model

import (
	"context"
	"errors"
	"io"
	"os"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"caicai/model/internal/play"
	"caicai/model/internal/quiet"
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
	getenv    func(string) string
	renderer  *lipgloss.Renderer
	abilities ui.Abilities
	// sizes brings the window's size, if out is not a terminal that can be asked.
	sizes <-chan tea.WindowSizeMsg
}

// Run plays on a terminal until the player leaves or ctx ends.
func Run(ctx context.Context, in, out *os.File, player *play.Player) error {
	return session{
		player: player, in: in, out: out, getenv: os.Getenv, renderer: lipgloss.NewRenderer(out),
		abilities: ui.Abilities{Suspend: true, ExportFolder: ".", ShowPaths: true},
	}.run(ctx)
}

func (s session) run(ctx context.Context) error {
	m := newRoot(s)
	defer m.popTo(0)
	// Signals arrive through ctx, which covers SIGHUP too.
	program := tea.NewProgram(m, tea.WithInput(s.in), tea.WithOutput(s.out), tea.WithAltScreen(), tea.WithoutSignalHandler())
	running, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		for {
			select {
			case size := <-s.sizes:
				program.Send(size)
			case <-s.player.Store.Troubled():
				program.Send(storeTroubled{})
			case <-running.Done():
				program.Quit()
				return
			}
		}
	}()
	_, err := program.Run()
	if ctx.Err() != nil && !errors.Is(err, tea.ErrProgramPanic) {
		return nil // the terminal went away with the signal
	}
	return err
}
