package cli

import (
	"github.com/spf13/cobra"

	"caicai/engine/guess"
	"caicai/model/internal/play"
)

func (p *program) rpsCommand() *cobra.Command {
	return &cobra.Command{
		Use:  "rps",
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return p.play(cmd.Context(), play.Options{Start: play.AtMatch, Guess: guess.DefaultSetup()})
		},
	}
}
