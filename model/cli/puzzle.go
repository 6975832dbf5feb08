package cli

import (
	"context"

	"github.com/spf13/cobra"

	"caicai/engine/guess/puzzle"
	"caicai/model/internal/export"
	"caicai/model/internal/play"
)

const mostPuzzles = 1000

func (p *program) puzzleCommand() *cobra.Command {
	level := choice[puzzle.Level]{among: puzzle.Levels()}
	var flags rulesFlags
	var count integer
	var asJSON bool
	cmd := &cobra.Command{
		Use:  "puzzle",
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			rules, err := flags.value()
			if err != nil {
				return err
			}
			setup := puzzle.Setup{Level: level.or(puzzle.Easy), Rules: rules}
			if count.given || asJSON {
				return p.printPuzzles(cmd.Context(), setup, count.or(1), asJSON)
			}
			options := p.options()
			options.Start, options.Puzzle = play.AtPuzzle, setup
			return p.play(cmd.Context(), options)
		},
	}
	cmd.Flags().Var(&level, "level", "")
	flags.addLengthTo(cmd, puzzle.MaxDigits)
	cmd.Flags().Var(count.named("N").within(1, mostPuzzles), "count", "")
	cmd.Flags().BoolVar(&asJSON, "json", false, "")
	return cmd
}

func (p *program) printPuzzles(ctx context.Context, setup puzzle.Setup, count int, asJSON bool) error {
	t, source := p.printer(), p.source()
	report, finish := p.progressBar()
	solve := p.visit().Solve
	var puzzles []*puzzle.Puzzle
	var solved []export.Puzzle
	for len(puzzles) < count && ctx.Err() == nil {
		solve(ctx, setup.Rules, func() {
			made := puzzle.Make(setup, source.Stream("puzzle"))
			puzzles = append(puzzles, made)
			if asJSON {
				solved = append(solved, export.PuzzleOf(t, made))
			}
		})
		report(float64(len(puzzles)) / float64(count))
	}
	finish()
	switch {
	case ctx.Err() != nil:
		return runError("usage.stopped")
	case asJSON:
		return p.printJSON(solved)
	}
	return export.Worksheet(p.Out, t, puzzles)
}
