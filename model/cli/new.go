package cli

import (
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"caicai/engine"
	"caicai/engine/room"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/play"
)

// A rulesReader returns the rules that a command's flags ask for.
type rulesReader func() (room.Rules, error)

func (p *program) newCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "new", Args: noArguments, Annotations: withoutSeed()}
	cmd.RunE = func(*cobra.Command, []string) error { return usageError("usage.room_kind") }
	for _, kind := range room.Kinds() {
		cmd.AddCommand(p.newRoomCommand(kind))
	}
	return cmd
}

func (p *program) newRoomCommand(kind room.Kind) *cobra.Command {
	cmd := &cobra.Command{Use: string(kind), Args: noArguments}
	addFlags := map[store.Kind]func(*cobra.Command, room.Rules) rulesReader{
		store.MatchKind: addMatchFlags, store.GuessKind: addGuessFlags, store.PuzzleKind: addPuzzleFlags,
	}
	readRules := addFlags[kind.Descriptor().Plays](cmd, room.DefaultRules(kind))
	var limit duration
	if kind.Descriptor().Timed {
		cmd.Flags().Var(&limit, "time", "")
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		rules, err := readRules()
		if err != nil {
			return err
		}
		rules.Time = time.Duration(limit)
		options := p.options()
		options.Start = play.AtNewRoom
		options.Room = rules
		return p.play(cmd.Context(), options)
	}
	return cmd
}

func addMatchFlags(cmd *cobra.Command, rules room.Rules) rulesReader {
	var length lengthFlags
	var endless bool
	length.addWinsTo(cmd)
	if !rules.Kind.Descriptor().NeedsWinner {
		length.addRoundsTo(cmd)
		cmd.Flags().BoolVar(&endless, "endless", false, "")
	}
	return func() (room.Rules, error) {
		setup, err := length.setup(cmd, rps.FriendRival)
		if endless {
			err = refuseWith(cmd, "--endless", "first-to", "rounds", "best-of")
		}
		if endless || setup.Format() != rps.Endless {
			rules.Match = setup
		}
		return rules, err
	}
}

func addGuessFlags(cmd *cobra.Command, rules room.Rules) rulesReader {
	var f setupFlags
	f.addTo(cmd)
	return func() (room.Rules, error) {
		setup, err := f.setup(rules.Guess.Mode)
		return rules.WithGuess(setup), err
	}
}

func addPuzzleFlags(cmd *cobra.Command, rules room.Rules) rulesReader {
	var f difficultyFlags
	var count integer
	var hints bool
	f.addTo(cmd)
	cmd.Flags().Var(count.named("N").within(1, room.MaxPuzzles), "count", "")
	cmd.Flags().BoolVar(&hints, "hints", false, "")
	return func() (room.Rules, error) {
		asked, err := f.value(cmd)
		rules.Puzzles = room.PuzzleRules{
			Setup:     asked.setup,
			Rating:    asked.rating,
			Technique: asked.technique,
			Count:     count.or(rules.Puzzles.Count),
			Hints:     hints,
		}
		return rules, err
	}
}

// A duration is a flag that takes the time of a race: as in 90s or 1h30m, or a bare number of minutes.
type duration time.Duration

func (d *duration) Set(typed string) error {
	typed = engine.Squeeze(typed)
	if _, err := strconv.Atoi(typed); err == nil {
		typed += "m"
	}
	units := strings.NewReplacer("minutes", "m", "min", "m", "分钟", "m", "分鐘", "m", "分", "m", "秒", "s")
	value, err := time.ParseDuration(units.Replace(typed))
	if err != nil || value < room.MinTime || value > room.MaxTime {
		return errNotAccepted
	}
	*d = duration(value)
	return nil
}

func (d *duration) String() string { return "" }

func (d *duration) Type() string { return "DURATION" }
