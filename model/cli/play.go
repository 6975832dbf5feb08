package cli

import (
	"context"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"caicai/engine/store"
	"caicai/model"
	"caicai/model/internal/play"
	"caicai/model/plain"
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
	in, out := asTerminal(p.In), asTerminal(p.Out)
	fullScreen := in != nil && out != nil && p.canRedraw()
	switch {
	case fullScreen:
	case !options.Guess.Mode.Solo():
		return usageError("usage.full_screen", "--mode "+string(options.Guess.Mode))
	case !options.RPS.Opponent.IsComputer():
		return usageError("usage.full_screen", "--opponent friend")
	}

	var data *store.Store
	if in != nil {
		data = store.Open(store.Folder(p.Getenv))
	} else { // a piped game is not saved, and knows nothing of what is
		data = store.InMemory()
	}
	player := play.NewPlayer(options, p.source(), data, p.Now)
	var err error
	if fullScreen {
		err = model.Run(ctx, in, out, player)
	} else {
		err = plain.Run(ctx, p.In, p.Out, player)
	}
	t := text.New(player.Language())
	p.closeStore(player, t)

	untold, lost := player.News(), data.Unsaved()
	for _, trouble := range data.Troubles() {
		switch isNews := slices.Contains(untold, trouble); {
		case trouble.StopsSaving():
			if isNews && lost.Any() { // or else it was mended in the end
				p.warn(t.Say("trouble.no_saving", t.Cause(trouble.Kind)))
			}
		case isNews, fullScreen && trouble.Kind == store.SetAside: // a path shown on the alternate screen has gone with it
			p.warn(t.Trouble(trouble))
		}
	}
	p.warn(t.Lost(lost)...)
	if err == nil {
		_ = p.print(player.Farewell(t)...)
	}
	return err
}

// closeStore waits for the last writes. If a lock keeps them out it says so, and
// waits for a while or until the next Ctrl+C or signal.
func (p *program) closeStore(player *play.Player, t *text.Printer) {
	const patience, quietFor = 5 * time.Second, 300 * time.Millisecond
	select {
	case <-p.Interrupts: // the one that ended the game
	default:
	}
	ctx, hurry := context.WithTimeout(context.Background(), patience)
	defer hurry()
	if player.InAHurry {
		hurry()
	}
	data, closed := player.Store, make(chan struct{})
	go func() {
		data.Shutdown(ctx)
		close(closed)
	}()
	for slow := time.After(quietFor); ; {
		select {
		case <-closed:
			return
		case <-p.Interrupts:
			hurry()
		case <-slow:
			if data.Unsaved().Cause != store.Locked {
				slow = time.After(quietFor)
			} else {
				p.warn(t.Say("trouble.waiting", t.Cause(store.Locked)))
			}
		}
	}
}
