package cli

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"caicai/engine/store"
	"caicai/model"
	"caicai/model/plain"
	"caicai/model/play"
	"caicai/model/terminal/input"
	"caicai/model/terminal/lines"
	"caicai/views/text"
)

func (p *program) menuCommand() *cobra.Command {
	return &cobra.Command{
		Use:  "caicai [command]",
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error { return p.play(cmd.Context(), p.options()) },
	}
}

// play runs whichever front end suits the streams, then says goodbye.
func (p *program) play(ctx context.Context, options play.Options) error {
	f, err := p.frontEndFor(options)
	if err != nil {
		return err
	}
	player := play.NewPlayer(options, p.source(), f.open(), p.Now)
	player.Visit = p.visit()
	err = f.run(ctx, player)
	p.language = player.Language()
	t := p.printer()
	p.closeStore(player, t)

	untold := player.NewWarnings()
	lost := player.Store.Unsaved()
	for _, warning := range player.Warnings() {
		isNews := slices.Contains(untold, warning)
		switch {
		case warning.StopsSaving():
			if isNews && lost.Any() { // With nothing lost, saving must have worked again in the end.
				p.warn(t.Say("trouble.no_saving", t.Cause(warning.Kind)))
			}
		case isNews, f.fullScreen && warning.Kind == store.SetAside:
			// A path shown on the alternate screen has gone with it.
			p.warn(t.Warning(warning))
		}
	}
	p.warn(t.Lost(lost)...)
	if err == nil && player.ClassToHost != "" {
		return p.teach(ctx, player.ClassToHost)
	}
	if err == nil {
		_ = p.print(player.Farewell(t)...)
	}
	return err
}

// closeStore waits for the last writes. If a lock keeps them out it says so, and
// waits for a while or until the next Ctrl+C or signal.
func (p *program) closeStore(player *play.Player, t *text.Printer) {
	const (
		timeout = 5 * time.Second
		// quietFor is how long to wait before looking whether a lock is the cause.
		quietFor = 300 * time.Millisecond
	)
	select {
	case <-p.Interrupts: // This takes the signal that ended the game, if one did.
	default:
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	if player.SkipLockWait {
		cancel()
	}
	data := player.Store
	closed := make(chan struct{})
	go func() {
		data.Shutdown(ctx)
		close(closed)
	}()
	for slow := time.After(quietFor); ; {
		select {
		case <-closed:
			return
		case <-p.Interrupts:
			cancel()
		case <-slow:
			if data.Unsaved().Cause != store.Locked {
				slow = time.After(quietFor)
			} else {
				p.warn(t.Say("trouble.waiting", t.Cause(store.Locked)))
			}
		}
	}
}

// A frontEnd is the full screen or plain mode, with the store that goes with it.
type frontEnd struct {
	fullScreen bool
	open       func() *store.Store
	run        func(context.Context, *play.Player) error
}

func (p *program) localFrontEnd() frontEnd {
	in := asTerminal(p.In)
	out := asTerminal(p.Out)
	f := frontEnd{
		fullScreen: in != nil && out != nil && p.canRedraw(),
		open:       func() *store.Store { return store.Open(p.folder()) },
	}
	if in == nil { // A piped game is not saved, and knows nothing of what is.
		f.open = store.InMemory
	}
	f.run = func(ctx context.Context, player *play.Player) error {
		if f.fullScreen {
			return model.Run(ctx, in, out, player, cmp.Or(string(p.hosting.folder), p.usualServerFolder()))
		}
		return plain.Run(ctx, p.In, p.Out, player)
	}
	return f
}

func (p *program) remoteFrontEnd() frontEnd {
	s := p.visitor
	f := frontEnd{fullScreen: s.Sizes != nil && p.canRedraw(), open: func() *store.Store { return s.Store }}
	f.run = func(ctx context.Context, player *play.Player) error {
		defer s.Visit.Host.Release()
		if f.fullScreen {
			return model.RunRemote(ctx, s.Remote, player)
		}
		if s.Visit.GuestReason != "" {
			p.warn(p.printer().Say(s.Visit.GuestReason))
		}
		in := p.In
		if s.Sizes != nil {
			in = input.NewLineEditor(in, p.Out, lines.Limit, p.Now)
		}
		return plain.Run(ctx, pacedLines{ctx, in, s.Keys}, p.Out, player)
	}
	return f
}

func (p *program) frontEndFor(options play.Options) (frontEnd, error) {
	f := p.localFrontEnd()
	inRoom := options.Start == play.AtNewRoom || options.Start == play.AtRoomCode
	if p.visitor != nil {
		f = p.remoteFrontEnd()
	}
	switch {
	case f.fullScreen:
	case p.visitor != nil && p.visitor.Sizes == nil && !p.plain:
		line := []string{p.visitor.Visit.Command}
		if len(p.args) > 0 && strings.HasPrefix(p.args[0], "-") { // Without this, ssh would take the flag for its own.
			line = append(line, "--")
		}
		return f, usageError("usage.no_terminal", text.Safe(strings.Join(append(line, p.args...), " ")))
	case p.visit().IsPupil():
		return f, usageError("usage.full_screen", "join")
	case inRoom:
		return f, usageError("usage.full_screen", p.args[0])
	case !options.Guess.Mode.Solo():
		return f, usageError("usage.full_screen", "--mode "+string(options.Guess.Mode))
	case !options.RPS.Opponent.IsComputer():
		return f, usageError("usage.full_screen", "--opponent friend")
	}
	return f, nil
}
