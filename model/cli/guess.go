package cli

import (
	"github.com/spf13/cobra"

	"caicai/engine/guess"
	"caicai/model/internal/play"
)

func (p *program) guessCommand() *cobra.Command {
	var remind, limit integer
	cmd := &cobra.Command{
		Use:  "guess",
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			setup := guess.DefaultSetup()
			setup = setup.WithMax(limit.or(setup.Max))
			setup.Remind = remind.or(setup.Remind)
			if setup.Validate() != nil {
				return usageError("usage.remind", setup.Max, setup.Remind)
			}
			return p.play(cmd.Context(), play.Options{Start: play.AtBoard, Guess: setup})
		},
	}
	cmd.Flags().Var(remind.named("X").within(0, guess.MaxLimit), "remind", "")
	cmd.Flags().Var(limit.named("M").within(0, guess.MaxLimit), "max", "")
	return cmd
}
