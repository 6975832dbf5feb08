package model

import (
	"context"
	"io"
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/time/rate"

	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/terminal"
	"caicai/model/terminal/input"
)

const (
	// resizePause keeps a flood of sizes from being a flood of frames.
	resizePause = 50 * time.Millisecond
	// crowdPause, for each player past two, is the least time between frames that others in
	// a room cause. Every guess in a race of a hundred would otherwise draw a hundred.
	crowdPause = 5 * time.Millisecond
)

// RunRemote is Run for a visitor to a server. It has none of the abilities that reach the server's own machine.
func RunRemote(ctx context.Context, remote terminal.Remote, player *play.Player) error {
	probe := &terminal.WidthProbe{}
	painter := terminal.NewPainter(remote.Out, probe)
	m := newRoot(session{
		player:   player,
		display:  painter,
		probe:    probe,
		environ:  remote.Environ,
		renderer: remote.Environ.Renderer(),
	})
	ctx, end := context.WithCancel(ctx)
	program := tea.NewProgram(m, tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithEnvironment([]string{}),
		tea.WithoutRenderer(), tea.WithoutSignalHandler())
	probe.OnWide = func() { program.Send(foundWide{}) }
	go remote.Protect(painter.Run)
	go remote.Protect(func() { relayRemote(ctx, program, remote, player, &m.watched) })
	go remote.Protect(func() {
		defer end()
		readKeys(ctx, program, remote, player, probe)
	})
	_, err := program.Run()
	end()
	rooms := player.Visit.Rooms
	if m.quitting {
		player.Visit.Kept = rooms.Quit()
	} else {
		rooms.Drop()
	}
	m.popTo(0)
	painter.Close()
	return err
}

// readKeys returns at the end of the input.
func readKeys(
	ctx context.Context,
	program *tea.Program,
	remote terminal.Remote,
	player *play.Player,
	probe *terminal.WidthProbe,
) {
	complaints := rate.Sometimes{Interval: time.Second}
	keys := input.NewStream(player.Now, func(b input.Burst) {
		kept, dropped := input.Limit(ctx, remote.Keys, b)
		if len(kept.Keys) > 0 {
			program.Send(kept)
		}
		if dropped {
			complaints.Do(func() { program.Send(keysDropped{}) })
		}
	})
	keys.Protect = remote.Protect
	keys.OnCursor(probe.Answer)
	_, _ = io.CopyBuffer(keys, remote.In, make([]byte, 1024)) // Any error is the end too.
}

// relayRemote passes on what happens outside the program, until ctx ends it.
func relayRemote(
	ctx context.Context,
	program *tea.Program,
	remote terminal.Remote,
	player *play.Player,
	data *atomic.Pointer[store.Store],
) {
	defer program.Quit()
	for rooms := player.Visit.Rooms; ; {
		var pause time.Duration
		select {
		case size := <-remote.Sizes:
			program.Send(tea.WindowSizeMsg(size))
			pause = resizePause
		case <-rooms.Changed():
			program.Send(roomChanged{})
			pause = time.Duration(rooms.Crowd()-2) * crowdPause
		case text := <-player.Visit.Announcements:
			program.Send(announced{text})
		case <-data.Load().Warned():
			program.Send(storeWarned{})
		case <-time.After(guess.UntilNextDay(player.Now())):
			program.Send(clockMoved{})
		case <-ctx.Done():
			return
		}
		time.Sleep(pause)
	}
}
