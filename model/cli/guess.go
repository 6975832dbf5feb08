package cli

import (
	"github.com/spf13/cobra"

	"caicai/engine/guess"
	"caicai/model/internal/play"
)

// rulesFlags say which numbers are allowed.
type rulesFlags struct {
	digits      integer
	leadingZero bool
}

func (f *rulesFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().Var(f.digits.named("3..6").within(guess.MinDigits, guess.MaxDigits), "digits", "")
	cmd.Flags().BoolVar(&f.leadingZero, "leading-zero", false, "")
	complete(cmd, "digits", "3", "4", "5", "6")
}

func (f *rulesFlags) value() guess.Rules {
	return guess.Rules{Digits: f.digits.or(guess.Classic().Digits), LeadingZero: f.leadingZero}
}

type guessFlags struct {
	rules         rulesFlags
	mode          choice[guess.Mode]
	strength      choice[guess.Strength]
	hard          bool
	challenge     code
	remind, limit integer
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
			return p.play(cmd.Context(), options)
		},
	}
	f.mode.among, f.strength.among = guess.Modes(), guess.Strengths()
	f.rules.addTo(cmd)
	addChoice(cmd, cmd.Flags(), &f.mode, "mode")
	addChoice(cmd, cmd.Flags(), &f.strength, "strength")
	cmd.Flags().BoolVar(&f.hard, "hard", false, "")
	cmd.Flags().Var(f.remind.named("X").within(0, guess.MaxLimit), "remind", "")
	cmd.Flags().Var(f.limit.named("M").within(0, guess.MaxLimit), "max", "")
	cmd.Flags().Var(&f.challenge, "challenge", "")
	return cmd
}

// choose says which game the flags ask for. A challenge and the daily game
// bring their own rules.
func (f *guessFlags) choose(cmd *cobra.Command, options *play.Options) (err error) {
	fixed := []string{"digits", "leading-zero", "hard", "remind", "max", "strength", "seed"}
	switch {
	case cmd.Flags().Changed("challenge"):
		options.Start, options.Challenge, options.Guess = play.AtChallenge, f.challenge.Challenge, f.challenge.Setup()
		return refuseWith(cmd, "--challenge", append(fixed, "mode")...)
	case f.mode.value == guess.DailyMode:
		options.Start = play.AtDaily
		return refuseWith(cmd, "--mode daily", fixed...)
	}
	options.Start = play.AtBoard
	options.Guess, err = f.setup(cmd)
	return err
}

func (f *guessFlags) setup(cmd *cobra.Command) (guess.Setup, error) {
	mode := f.mode.or(guess.ClassicMode)
	var unusable []string
	if mode != guess.DuelMode {
		unusable = append(unusable, "strength")
	}
	if mode == guess.ReverseMode {
		unusable = append(unusable, "hard", "remind", "max")
	}
	if err := refuseWith(cmd, "--mode "+string(mode), unusable...); err != nil {
		return guess.Setup{}, err
	}
	s := guess.NewSetup(mode, f.rules.value())
	s = s.WithMax(f.limit.or(s.Max))
	s.Remind, s.Hard, s.Strength = f.remind.or(s.Remind), f.hard, f.strength.or(s.Strength)
	if s.Validate() != nil { // the flags' own bounds leave only this way to be wrong
		return s, usageError("usage.remind", s.Max, s.Remind)
	}
	return s, nil
}
