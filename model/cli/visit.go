package cli

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/internal/play"
	"caicai/model/internal/room"
	"caicai/model/internal/server"
	"caicai/views/text"
)

// visitHandler runs a visitor's command line, which knows only the commands that are safe on somebody else's machine.
// The language is for a client that sends none.
func visitHandler(version string, language text.Language) server.Handler {
	return func(ctx context.Context, s *server.Session) int {
		args := s.Args
		if len(args) > 0 && args[0] == "caicai" { // A challenge that was shared from a local game starts so.
			args = args[1:]
		}
		p := &program{args: args, visitor: s, System: System{
			In: s.In, Out: s.Out, Err: s.Err, Getenv: s.Environ.Get, Now: time.Now, Version: version,
			Locale: func() (string, error) { return string(language), nil },
		}}
		root := p.root()
		var err error
		// Cobra answers a shell's request for completions by a command that is always there.
		if i := slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, cobra.ShellCompRequestCmd) }); i >= 0 {
			err = noArguments(root, args[i:])
		} else if ctx.Err() == nil {
			err = root.ExecuteContext(ctx)
		}
		if ending := p.ending(ctx); ending != nil {
			err = ending
		}
		// Its text could name a path on the server.
		if _, worded := errors.AsType[failure](err); err != nil && !worded && !errors.Is(err, errDone) {
			s.Failed(err)
			err = runError("server.fault")
		}
		return p.exit(err)
	}
}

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
		return runError("server.stopping")
	case server.Fault:
		return runError("server.fault")
	}
	return nil
}

func (p *program) visitorCommands() []*cobra.Command {
	opening := &cobra.Command{Use: "new", Args: noArguments, Annotations: without("seed")}
	opening.RunE = func(*cobra.Command, []string) error { return usageError("usage.room_kind") }
	commandFor := map[store.Kind]func(room.Kind) *cobra.Command{store.MatchKind: p.newMatchCommand, store.GuessKind: p.newGuessCommand}
	for _, kind := range room.Kinds() {
		opening.AddCommand(commandFor[kind.Descriptor().Plays](kind))
	}
	return []*cobra.Command{p.rpsCommand(), p.guessCommand(), p.puzzleCommand(), opening, p.joinCommand(), p.statsCommand(), p.exportCommand()}
}

func (p *program) openRoom(cmd *cobra.Command, rules room.Rules) error {
	options := p.options()
	options.Start, options.Room = play.AtNewRoom, rules
	return p.play(cmd.Context(), options)
}

func (p *program) newMatchCommand(kind room.Kind) *cobra.Command {
	var length lengthFlags
	var endless bool
	cmd := &cobra.Command{
		Use:  string(kind),
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			rules := room.UsualRules(kind)
			setup, err := length.setup(cmd, rps.FriendRival)
			if endless {
				err = refuseWith(cmd, "--endless", "first-to", "rounds", "best-of")
			}
			if err != nil {
				return err
			}
			if endless || setup.Format() != rps.Endless {
				rules.Match = setup
			}
			return p.openRoom(cmd, rules)
		},
	}
	length.addTo(cmd)
	cmd.Flags().BoolVar(&endless, "endless", false, "")
	return cmd
}

func (p *program) newGuessCommand(kind room.Kind) *cobra.Command {
	var f setupFlags
	cmd := &cobra.Command{
		Use:  string(kind),
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			rules := room.UsualRules(kind)
			setup, err := f.setup(rules.Guess.Mode)
			if err != nil {
				return err
			}
			return p.openRoom(cmd, rules.WithGuess(setup))
		},
	}
	f.addTo(cmd)
	return cmd
}

func (p *program) joinCommand() *cobra.Command {
	return &cobra.Command{
		Use:                   "join [CODE]",
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			options, typed := p.options(), strings.Join(args, " ")
			options.Start = play.AtRoomCode
			if typed != "" {
				options.RoomCode, err = room.ParseCode(typed)
				if err != nil {
					return usageError("usage.value", "join", p.printer().Say("usage.room_code"), text.Excerpt(typed))
				}
			}
			return p.play(cmd.Context(), options)
		},
	}
}
