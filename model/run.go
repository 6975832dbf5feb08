package model

import (
	"context"
	"errors"
	"os"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"caicai/model/internal/play"
	"caicai/model/internal/quiet"
)

// This package imports Bubble Tea, so its init is over by now.
func init() { quiet.Restore() }

// Bubble Tea's redraw timer is all that runs while the program is idle. Just
// under its usual 60 costs a millisecond of delay, and idles below a bare program.
const framesPerSecond = 57

// Run plays on a terminal until the player leaves or ctx ends.
func Run(ctx context.Context, in, out *os.File, player *play.Player) error {
	a := newApp(environment{
		renderer: lipgloss.NewRenderer(out), colorFGBG: os.Getenv("COLORFGBG"),
		tick: tea.Tick, terminal: out, exportFolder: ".",
	}, player)
	// Signals arrive through ctx, which covers SIGHUP too.
	program := tea.NewProgram(a, tea.WithInput(in), tea.WithOutput(out), tea.WithAltScreen(), tea.WithoutSignalHandler(), tea.WithFPS(framesPerSecond))
	running, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		for {
			select {
			case <-player.Store.Troubled():
				program.Send(callback(a.tellNews))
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
