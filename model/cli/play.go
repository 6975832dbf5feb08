package cli

import (
	"context"
	"fmt"
	"slices"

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
	data.Close()

	// After a hang-up nobody is there to read these, so their errors mean nothing.
	t, untold := text.New(player.Language()), player.News()
	for _, trouble := range data.Troubles() {
		// A path shown on the alternate screen has gone with it.
		if slices.Contains(untold, trouble) || fullScreen && trouble.Kind == store.SetAside {
			_, _ = fmt.Fprintln(p.Err, t.Trouble(trouble))
		}
	}
	if err == nil {
		_ = p.print(player.Farewell(t)...)
	}
	return err
}
