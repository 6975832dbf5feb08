package cli

import (
	"github.com/spf13/cobra"

	"caicai/engine/rps"
	"caicai/model/internal/play"
)

func (p *program) rpsCommand() *cobra.Command {
	rival := choice[rps.Rival]{among: rps.Rivals()}
	var firstTo, rounds, bestOf integer
	cmd := &cobra.Command{
		Use:  "rps",
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			options := p.options()
			options.Start = play.AtMatch
			options.RPS = rps.Setup{Opponent: rival.or(rps.RandomRival), FirstTo: firstTo.or(0), Rounds: rounds.or(0)}
			if bestOf.given {
				wins, odd := rps.WinsToTake(bestOf.or(0))
				if err := refuseWith(cmd, "--best-of", "first-to", "rounds"); err != nil {
					return err
				}
				if options.RPS.FirstTo = wins; !odd {
					return usageError("usage.odd", bestOf.value)
				}
			}
			if options.RPS.Validate() != nil { // the flags' own bounds leave only this way to be wrong
				return usageError("usage.together", "--first-to", "--rounds")
			}
			return p.play(cmd.Context(), options)
		},
	}
	addChoice(cmd, cmd.Flags(), &rival, "opponent")
	cmd.Flags().Var(firstTo.named("N").within(1, rps.MaxLength), "first-to", "")
	cmd.Flags().Var(rounds.named("N").within(1, rps.MaxLength), "rounds", "")
	cmd.Flags().Var(bestOf.named("N").within(1, rps.MaxLength), "best-of", "")
	return cmd
}
