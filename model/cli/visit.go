package cli

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"caicai/engine/room"
	"caicai/model/play"
	"caicai/model/server"
	"caicai/views/text"
)

// visitHandler runs a visitor's command line, which knows only the commands that are safe on somebody else's machine.
// The defaults are for a visitor who has chosen nothing, and whose client sends no language.
func visitHandler(version string, defaults play.Appearance) server.Handler {
	return func(ctx context.Context, s *server.Session) int {
		args := s.Args
		if len(args) > 0 && args[0] == "caicai" { // A challenge shared from a local game starts with this word.
			args = args[1:]
		}
		p := &program{args: args, visitor: s, defaults: defaults, System: System{
			In: s.In, Out: s.Out, Err: s.Err, Getenv: s.Environ.Get, Now: time.Now, Version: version,
			Locale: func() (string, error) { return string(defaults.Language), nil },
		}}
		root := p.root()
		var err error
		// Cobra answers a shell's request for completions by a command that cannot be removed, so it is refused here.
		if i := slices.IndexFunc(args, asksForCompletions); i >= 0 {
			err = noArguments(root, args[i:])
		} else if ctx.Err() == nil {
			err = root.ExecuteContext(ctx)
		}
		if ending := p.ending(ctx); ending != nil {
			err = ending
		}
		// The text of an unexpected error could name a path on the server, so the visitor is not shown it.
		if _, worded := errors.AsType[failure](err); err != nil && !worded && !errors.Is(err, errDone) {
			s.Failed(err)
			err = runError("server.fault")
		}
		return p.exit(err)
	}
}

func asksForCompletions(arg string) bool { return strings.HasPrefix(arg, cobra.ShellCompRequestCmd) }

// ending returns why the server has ended a visitor's session, or nil.
func (p *program) ending(ctx context.Context) error {
	switch ending, _ := errors.AsType[server.Ending](context.Cause(ctx)); ending {
	case server.Full:
		return runError("server.full", p.visitor.Limits.Players)
	case server.TooLong:
		return usageError("server.too_long")
	case server.Idle:
		return runError("server.idle", int(p.visitor.Limits.Idle.Minutes()))
	case server.Stopping:
		if p.visit().IsPupil() {
			return runError("class.stopped")
		}
		return runError("server.stopping")
	case server.Banned:
		return runError("server.banned")
	case server.CutOff:
		return runError("server.cut_off")
	case server.Fault:
		return runError("server.fault")
	}
	return nil
}

func (p *program) visitorCommands() []*cobra.Command {
	if p.visit().IsPupil() {
		return []*cobra.Command{p.joinCommand()}
	}
	commands := []*cobra.Command{
		p.rpsCommand(),
		p.guessCommand(),
		p.puzzleCommand(),
		p.newCommand(),
		p.joinCommand(),
		p.reportCommand(),
		p.statsCommand(),
		p.exportCommand(),
	}
	if p.visitor.Admin != nil {
		commands = append(commands, p.adminCommand())
	}
	return commands
}

// parseRoomCode reads the code that a command's arguments make.
func (p *program) parseRoomCode(cmd *cobra.Command, args []string) (string, error) {
	typed := strings.Join(args, " ")
	code, err := room.ParseCode(typed)
	if err != nil {
		return "", usageError("usage.value", cmd.Name(), p.printer().Say("usage.room_code"), text.Excerpt(typed))
	}
	return code, nil
}

func (p *program) joinCommand() *cobra.Command {
	return &cobra.Command{
		Use:                   "join [CODE]",
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			options := p.options()
			options.Start = play.AtRoomCode
			if len(args) > 0 {
				options.RoomCode, err = p.parseRoomCode(cmd, args)
			}
			if err != nil {
				return err
			}
			return p.play(cmd.Context(), options)
		},
	}
}
