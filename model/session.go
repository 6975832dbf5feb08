package model

import (
	"context"
	"errors"
	"os"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"caicai/engine/guess"
	"caicai/model/play"
	"caicai/model/terminal"
	"caicai/model/terminal/input"
	"caicai/model/terminal/quiet"
	"caicai/model/ui"
	"caicai/views"
)

// This package imports Bubble Tea, so its init is over by now.
func init() { quiet.Restore() }

// teacherPause is the least time between the frames that a class's moves cause on the projector.
const teacherPause = 50 * time.Millisecond

// A session is one player's run of the program. It takes nothing from the
// process, so that one process can hold many.
type session struct {
	player    *play.Player
	display   display
	probe     *terminal.WidthProbe
	environ   terminal.Environ
	renderer  *lipgloss.Renderer
	abilities ui.Abilities
}

// A display is the way to a terminal, beside Bubble Tea's renderer or in its place.
type display interface {
	Show(frame string, cursor views.Cursor)
	Resized()
	Copy(text string)
}

// Run plays on a terminal until the player leaves, the terminal closes or ctx ends. The player can
// teach the classes of a server's folder, unless that is "".
func Run(ctx context.Context, in, out *os.File, player *play.Player, serverFolder string) error {
	environ := terminal.Environ(os.Environ())
	probe := &terminal.WidthProbe{}
	output := terminal.NewOutput(out, probe)
	m := newRoot(session{
		player: player, display: output, probe: probe, environ: environ, renderer: environ.Renderer(),
		abilities: ui.Abilities{Suspend: terminal.CanSuspend(), ExportFolder: ".", ServerFolder: serverFolder},
	})
	defer m.popTo(0)
	ctx, end := context.WithCancel(ctx)
	defer end()
	var program *tea.Program
	send := func(b input.Burst) { program.Send(b) }
	keys := input.NewStream(player.Now, send)
	console := input.NewConsole()
	keys.OnCursor(probe.Answer)
	probe.OnWide = func() { program.Send(foundWide{}) }
	// Signals arrive through ctx, which covers SIGHUP too.
	program = tea.NewProgram(m, tea.WithInput(terminal.Tap(in, keys, end)), tea.WithOutput(output.ForRenderer()),
		tea.WithAltScreen(), tea.WithoutSignalHandler(), tea.WithFilter(console.Filter))
	go console.Run(ctx, player.Now, send)
	go relay(ctx, program, player)
	_, err := program.Run()
	if ctx.Err() != nil && !errors.Is(err, tea.ErrProgramPanic) {
		return nil // the terminal has gone, and any error is about that
	}
	return err
}

// relay passes on what happens outside the program, until ctx ends it.
func relay(ctx context.Context, program *tea.Program, player *play.Player) {
	var roomNews <-chan struct{} // Only a teacher has any.
	if player.Visit != nil {
		roomNews = player.Visit.Rooms.Changed()
	}
	for {
		select {
		case <-roomNews:
			program.Send(roomChanged{})
			time.Sleep(teacherPause)
		case <-player.Store.Warned():
			program.Send(storeWarned{})
		case <-time.After(untilDateCheck(player.Now())):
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
	return max(min(guess.UntilNextDay(now), time.Minute), time.Second)
}
