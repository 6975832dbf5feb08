package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"caicai/engine/guess"
	"caicai/model/play"
)

// setupFlags are those of a game that a room takes too.
type setupFlags struct {
	rules rulesFlags
	hard  bool
	limit integer
}

func (f *setupFlags) addTo(cmd *cobra.Command) {
	f.rules.addTo(cmd)
	cmd.Flags().BoolVar(&f.hard, "hard", false, "")
	cmd.Flags().Var(f.limit.named("M").within(0, guess.MaxLimit), "max", "")
}

func (f *setupFlags) setup(mode guess.Mode) (guess.Setup, error) {
	rules, err := f.rules.value()
	s := guess.NewSetup(mode, rules)
	s.Hard = f.hard
	return s.WithMax(f.limit.or(s.Max)), err
}

type guessFlags struct {
	setupFlags
	mode      choice[guess.Mode]
	strength  choice[guess.Strength]
	challenge code
	day       date
	remind    integer
}

func (p *program) guessCommand() *cobra.Command {
	f := &guessFlags{}
	cmd := &cobra.Command{
		Use:  "guess",
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			options := p.options()
			if err := f.choose(cmd, &options); err != nil {
				return err
			}
			if today := guess.DayOf(p.Now()); options.Day > today {
				return usageError("usage.later_day", today, options.Day)
			}
			return p.play(cmd.Context(), options)
		},
	}
	f.mode.among = guess.Modes()
	f.strength.among = guess.Strengths()
	f.addTo(cmd)
	cmd.Flags().Var(&f.mode, "mode", "")
	cmd.Flags().Var(&f.strength, "strength", "")
	cmd.Flags().Var(f.remind.named("X").within(0, guess.MaxLimit), "remind", "")
	cmd.Flags().Var(&f.challenge, "challenge", "")
	cmd.Flags().Var(&f.day, "day", "")
	return cmd
}

// choose says which game the flags ask for. A challenge and the daily game
// bring their own rules and secret.
func (f *guessFlags) choose(cmd *cobra.Command, options *play.Options) error {
	if cmd.Flags().Changed("challenge") {
		options.Start = play.AtChallenge
		options.Challenge = f.challenge.Challenge
		options.Guess = f.challenge.Setup()
		return refuseWith(cmd, "--challenge", append(flagNames(guess.Options()), "seed", "mode", "day")...)
	}
	mode := f.mode.or(guess.ClassicMode)
	if f.day.given {
		mode = f.mode.or(guess.DailyMode)
		if mode != guess.DailyMode {
			return usageError("usage.together", "--day", "--mode "+string(mode))
		}
	}
	unused := slices.DeleteFunc(guess.Options(), mode.Takes)
	if err := refuseWith(cmd, "--mode "+string(mode), flagNames(unused)...); err != nil {
		return err
	}
	if mode == guess.DailyMode {
		options.Start = play.AtDaily
		options.Day = f.day.Day
		return refuseWith(cmd, "--mode daily", "seed")
	}
	s, err := f.setup(mode)
	if err != nil {
		return err
	}
	s.Remind = f.remind.or(s.Remind)
	s.Strength = f.strength.or(s.Strength)
	options.Start = play.AtBoard
	options.Guess = s
	if err = s.Validate(); errors.Is(err, guess.ErrRemindTooLate) {
		return usageError("usage.remind", s.Max, s.Remind)
	}
	return err
}

// flagNames returns the flag of each option.
func flagNames(options []guess.Option) (names []string) {
	for _, o := range options {
		names = append(names, strings.ReplaceAll(string(o), "_", "-"))
	}
	return names
}
