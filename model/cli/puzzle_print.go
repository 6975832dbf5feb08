package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/reason"
	"caicai/engine/solver"
	"caicai/model/play"
	"caicai/views/export"
)

const maxPuzzles = 1000

// A sheetFormat is a form in which puzzles are printed.
type sheetFormat string

const (
	textSheet sheetFormat = "text"
	htmlSheet sheetFormat = "html"
	jsonSheet sheetFormat = "json"
)

// printFlags have puzzles printed, and not played.
type printFlags struct {
	count         integer
	format        choice[sheetFormat]
	asJSON, steps bool
}

func (f *printFlags) addTo(cmd *cobra.Command) {
	f.format.among = []sheetFormat{textSheet, htmlSheet, jsonSheet}
	cmd.Flags().Var(f.count.named("N").within(1, maxPuzzles), "count", "")
	cmd.Flags().Var(&f.format, "format", "")
	cmd.Flags().BoolVar(&f.steps, "steps", false, "")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "")
}

func (f *printFlags) given() bool {
	return f.count.given || f.format.value != "" || f.asJSON || f.steps
}

func (f *printFlags) chosenFormat() (sheetFormat, error) {
	if !f.asJSON {
		return f.format.or(textSheet), nil
	}
	if f.format.or(jsonSheet) != jsonSheet {
		return "", usageError("usage.together", "--json", "--format "+f.format.String())
	}
	return jsonSheet, nil
}

// withProgress returns a queue that reports each of so many pieces of work, and takes none once ctx has ended.
func withProgress(ctx context.Context, queue solver.Queue, pieces int, report func(float64)) solver.Queue {
	done := 0
	return func(rules guess.Rules, work func()) bool {
		if ctx.Err() != nil || !queue(rules, work) {
			return false
		}
		done++
		report(float64(done) / float64(pieces))
		return true
	}
}

func (p *program) printPuzzles(ctx context.Context, from puzzleSource, f *printFlags) error {
	format, err := f.chosenFormat()
	if err != nil {
		return err
	}
	t := p.printer()
	count := f.count.or(1)
	if format == htmlSheet && from.order != nil {
		count = f.count.or(play.SheetPuzzles)
	}
	report, finish := p.progressBar()
	// Each puzzle is dealt, and later explained.
	solve := withProgress(ctx, p.visit().Queue(ctx), 2*count, report)

	var sheet export.Worksheet
	choice := from.arguments
	if from.order == nil {
		solve(from.rules, func() { sheet.Puzzles = append(sheet.Puzzles, from.only()) })
	} else {
		ordered := play.Sheet{Order: from.order, Count: count, Seed: p.sheetSeed()}
		sheet.Puzzles = ordered.Deal(solve)
		choice = ordered.Flags()
	}
	if f.steps {
		choice += " --steps"
	}
	sheet.Command = play.SheetCommand(p.visit(), choice, t.Language())

	var solved []export.Puzzle
	for _, dealt := range sheet.Puzzles {
		if format == jsonSheet {
			solve(from.rules, func() { solved = append(solved, export.PuzzleOf(t, dealt)) })
		} else if f.steps {
			solve(from.rules, func() {
				sheet.Solutions = append(sheet.Solutions, slices.Collect(reason.Steps(from.rules, dealt.Clues())))
			})
		}
	}
	finish()

	isWhole := len(sheet.Puzzles) == count && (!f.steps || len(solved)+len(sheet.Solutions) == count)
	switch {
	case ctx.Err() != nil || !isWhole:
		return runError("usage.stopped")
	case format == jsonSheet:
		return p.printJSON(solved)
	case format == htmlSheet:
		return sheet.WriteHTML(p.Out, t)
	}
	return sheet.WriteText(p.Out, t)
}

// sheetSeed returns --seed or, without it, one at random, so that any sheet can be made again.
func (p *program) sheetSeed() int64 {
	if p.seed.given {
		return p.seed.value
	}
	return play.RandomSeed(engine.NewSource().Stream("worksheet"))
}
