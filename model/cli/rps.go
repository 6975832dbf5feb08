package cli

import (
	"github.com/spf13/cobra"

	"caicai/engine/rps"
	"caicai/model/play"
)

// lengthFlags say how a match ends.
type lengthFlags struct{ firstTo, rounds, bestOf integer }

func (f *lengthFlags) addWinsTo(cmd *cobra.Command) {
	cmd.Flags().Var(f.firstTo.named("N").within(1, rps.MaxLength), "first-to", "")
	cmd.Flags().Var(f.bestOf.named("N").within(1, rps.MaxLength), "best-of", "")
}

func (f *lengthFlags) addRoundsTo(cmd *cobra.Command) {
	cmd.Flags().Var(f.rounds.named("N").within(1, rps.MaxLength), "rounds", "")
}

func (f *lengthFlags) setup(cmd *cobra.Command, rival rps.Rival) (rps.Setup, error) {
	s := rps.Setup{Opponent: rival, FirstTo: f.firstTo.or(0), Rounds: f.rounds.or(0)}
	if f.bestOf.given {
		wins, odd := rps.WinsToTake(f.bestOf.or(0))
		if err := refuseWith(cmd, "--best-of", "first-to", "rounds"); err != nil {
			return s, err
		}
		s.FirstTo = wins
		if !odd {
			return s, usageError("usage.odd", f.bestOf.value)
		}
	}
	if s.Validate() != nil { // The flags' own bounds rule out every other mistake.
		return s, usageError("usage.together", "--first-to", "--rounds")
	}
	return s, nil
}

func (p *program) rpsCommand() *cobra.Command {
	rival := choice[rps.Rival]{among: rps.Rivals()}
	var length lengthFlags
	cmd := &cobra.Command{
		Use:  "rps",
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			setup, err := length.setup(cmd, rival.or(rps.RandomRival))
			if err != nil {
				return err
			}
			options := p.options()
			options.Start = play.AtMatch
			options.RPS = setup
			return p.play(cmd.Context(), options)
		},
	}
	cmd.Flags().Var(&rival, "opponent", "")
	length.addWinsTo(cmd)
	length.addRoundsTo(cmd)
	return cmd
}
