package model

import (
	"context"
	"errors"
	"os"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"caicai/model/internal/play"
	"caicai/model/internal/quiet"
	"caicai/views/text"
)

// This package imports Bubble Tea, so its init is over by now.
func init() { quiet.Restore() }

// Run plays on a terminal until the player leaves or ctx ends. It returns the
// printer of the language then in use.
func Run(ctx context.Context, in, out *os.File, options play.Options, player *play.Player) (*text.Printer, error) {
	env := environment{renderer: lipgloss.NewRenderer(out), colorFGBG: os.Getenv("COLORFGBG"), tick: tea.Tick}
	a := newApp(env, options, player)
	// Signals arrive through ctx, which covers SIGHUP too.
	program := tea.NewProgram(a, tea.WithInput(in), tea.WithOutput(out), tea.WithAltScreen(), tea.WithoutSignalHandler())
	defer context.AfterFunc(ctx, program.Quit)()
	_, err := program.Run()
	if ctx.Err() != nil && !errors.Is(err, tea.ErrProgramPanic) {
		err = nil // the terminal went away with the signal
	}
	return a.look.Printer, err
}
