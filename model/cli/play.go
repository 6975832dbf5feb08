package cli

import (
	"context"
	"os"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"caicai/engine"
	"caicai/engine/rps"
	"caicai/model"
	"caicai/model/internal/play"
	"caicai/model/plain"
	"caicai/views"
	"caicai/views/text"
)

func (p *program) menuCommand() *cobra.Command {
	return &cobra.Command{
		Use:  "caicai [command]",
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return p.play(cmd.Context(), play.DefaultOptions(play.AtMenu))
		},
	}
}

func (p *program) source() *engine.Source {
	if p.seed.given {
		return engine.SeededSource(p.seed.value)
	}
	return engine.NewSource()
}

// terminal returns the two streams if both are terminals.
func (p *program) terminal() (in, out *os.File, ok bool) {
	in, _ = p.In.(*os.File)
	out, _ = p.Out.(*os.File)
	return in, out, in != nil && out != nil && term.IsTerminal(in.Fd()) && term.IsTerminal(out.Fd())
}

// play runs whichever front end suits the streams, then says goodbye.
func (p *program) play(ctx context.Context, options play.Options) error {
	options.Language, options.Theme, options.ASCII = p.language(), p.theme.or(views.Auto), p.ascii
	player := play.NewPlayer(p.source())
	var t *text.Printer
	var err error
	switch in, out, atTerminal := p.terminal(); {
	case atTerminal && !p.plain && p.Getenv("TERM") != "dumb":
		t, err = model.Run(ctx, in, out, options, player)
	case !options.Guess.Mode.Solo():
		return usageError("usage.full_screen", "--mode "+string(options.Guess.Mode))
	case options.RPS.Opponent == rps.FriendRival:
		return usageError("usage.full_screen", "--opponent friend")
	default:
		t, err = plain.Run(ctx, p.In, p.Out, options, player)
	}
	if err != nil {
		return err
	}
	_ = p.print(player.Farewell(t)...) // after a hang-up nobody is there to read it
	return nil
}
