package cli

import (
	"cmp"
	"context"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/model/play"
	"caicai/views/export"
	"caicai/views/text"
)

const maxPuzzles = 1000

// difficultyFlags say how long and how hard a puzzle is.
type difficultyFlags struct {
	rules  rulesFlags
	level  choice[puzzle.Level]
	rating integer
}

func (f *difficultyFlags) addTo(cmd *cobra.Command) {
	f.level.among = puzzle.Levels()
	cmd.Flags().Var(&f.level, "level", "")
	cmd.Flags().Var(f.rating.named("N").within(puzzle.MinRating, puzzle.MaxRating), "rating", "")
	f.rules.addLengthTo(cmd, puzzle.MaxDigits)
}

// value returns a rating of 0 if the setup's level is what was asked for.
func (f *difficultyFlags) value(cmd *cobra.Command) (setup puzzle.Setup, rating int, err error) {
	setup.Level = f.level.or(puzzle.Easy)
	rating = f.rating.or(0)
	setup.Rules, err = f.rules.value()
	if err != nil || rating == 0 {
		return setup, rating, err
	}
	if !cmd.Flags().Changed("digits") {
		setup.Digits = puzzle.RulesFor(rating).Digits
	}
	if highest := puzzle.MaxRatingFor(setup.Digits); rating > highest {
		return setup, rating, usageError("usage.rating", setup.Digits, highest, rating)
	}
	return setup, rating, refuseWith(cmd, "--rating", "level")
}

type puzzleFlags struct {
	difficultyFlags
	count         integer
	day           date
	asJSON, steps bool
}

// A puzzleSource is where the command's puzzles come from: as a request to play one, and as
// a function that deals one for printing.
type puzzleSource struct {
	rules   guess.Rules
	request play.GameRequest
	deal    func(*rand.Rand) *puzzle.Puzzle
}

func (p *program) puzzleCommand() *cobra.Command {
	var f puzzleFlags
	cmd := &cobra.Command{
		Use:               "puzzle [CLUE...]",
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			source, err := p.puzzleSource(cmd, &f, args)
			if err != nil {
				return err
			}
			if f.prints() {
				return p.printPuzzles(cmd.Context(), source, &f)
			}
			if slices.Equal(args, []string{"-"}) {
				defer p.readFromTerminal()()
			}
			options := p.options()
			options.Start = play.AtPuzzle
			options.PuzzleRequest = source.request
			return p.play(cmd.Context(), options)
		},
	}
	if p.visitor != nil {
		cmd.Use = "puzzle"
	}
	f.addTo(cmd)
	cmd.Flags().Var(&f.day, "day", "")
	cmd.Flags().Var(f.count.named("N").within(1, maxPuzzles), "count", "")
	cmd.Flags().BoolVar(&f.steps, "steps", false, "")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "")
	return cmd
}

func (f *puzzleFlags) prints() bool { return f.count.given || f.asJSON || f.steps }

func (p *program) puzzleSource(cmd *cobra.Command, f *puzzleFlags, args []string) (puzzleSource, error) {
	setup, rating, err := f.value(cmd)
	rules := setup.Rules
	switch {
	case err != nil:
		return puzzleSource{}, err
	case len(args) > 0 && p.visitor != nil: // The clues could be those of a race that is running.
		return puzzleSource{}, usageError("usage.servers_clues")
	case len(args) > 0:
		if err := refuseWith(cmd, p.printer().Say("usage.given_clues"), "level", "rating", "day", "count"); err != nil {
			return puzzleSource{}, err
		}
		return p.givenPuzzle(rules, cmd.Flags().Changed("digits"), args)
	case f.day.given:
		if err := refuseWith(cmd, "--day", "level", "rating", "count", "digits", "leading-zero", "seed"); err != nil {
			return puzzleSource{}, err
		}
		return p.dailyPuzzle(f)
	case rating > 0:
		request := play.RatedPuzzle{Rating: rating, Rules: rules}
		deal := func(rng *rand.Rand) *puzzle.Puzzle { return puzzle.Deal(request.Spec(puzzle.Rating{}), rng) }
		return puzzleSource{rules, request, deal}, nil
	}
	deal := func(rng *rand.Rand) *puzzle.Puzzle { return puzzle.DealLevel(setup, rng) }
	return puzzleSource{rules, play.NewPuzzle{Setup: setup}, deal}, nil
}

func (p *program) givenPuzzle(rules guess.Rules, lengthGiven bool, args []string) (puzzleSource, error) {
	rules, clues, err := p.readClues(rules, lengthGiven, args)
	if err != nil {
		return puzzleSource{}, err
	}
	if clues == nil {
		return puzzleSource{}, usageError("usage.no_puzzle")
	}
	why := func(t *text.Printer) string { return t.NotAPuzzle(rules, clues, text.Flag) }
	if why(p.printer()) != "" {
		return puzzleSource{}, failure{exitFailure, why}
	}
	return puzzleSource{rules, play.GivenPuzzle{Rules: rules, Clues: clues}, func(*rand.Rand) *puzzle.Puzzle {
		given, _ := puzzle.FromClues(rules, clues) // They have just been found to make a puzzle.
		return given
	}}, nil
}

func (p *program) dailyPuzzle(f *puzzleFlags) (puzzleSource, error) {
	today := guess.DayOf(p.Now())
	day := cmp.Or(f.day.Day, today)
	switch {
	case day > today:
		return puzzleSource{}, usageError("usage.later_day", today, day)
	case f.prints() && p.visitor != nil:
		return puzzleSource{}, usageError("usage.servers_daily")
	}
	daily := func(*rand.Rand) *puzzle.Puzzle { return puzzle.Daily(day, nil) }
	return puzzleSource{guess.Classic(), play.OpenDailyPuzzle{Day: day}, daily}, nil
}

func (p *program) printPuzzles(ctx context.Context, from puzzleSource, f *puzzleFlags) error {
	t := p.printer()
	source := p.source()
	count := f.count.or(1)
	report, finish := p.progressBar()
	solve := p.visit().Solve
	var puzzles []*puzzle.Puzzle
	var solved []export.Puzzle
	var solutions [][]reason.Step
	for len(puzzles) < count && ctx.Err() == nil {
		solve(ctx, from.rules, func() {
			made := from.deal(source.Stream("puzzle"))
			puzzles = append(puzzles, made)
			if f.asJSON {
				solved = append(solved, export.PuzzleOf(t, made))
			} else if f.steps {
				solutions = append(solutions, slices.Collect(reason.Steps(from.rules, made.Clues())))
			}
		})
		report(float64(len(puzzles)) / float64(count))
	}
	finish()
	switch {
	case ctx.Err() != nil:
		return runError("usage.stopped")
	case f.asJSON:
		return p.printJSON(solved)
	}
	return export.Worksheet(p.Out, t, puzzles, solutions)
}

// readFromTerminal takes keys from the terminal from now on, since clues have used up
// standard input. It does nothing where there is no terminal. The function that it returns closes the terminal.
func (p *program) readFromTerminal() (done func()) {
	if asTerminal(p.Out) == nil {
		return func() {}
	}
	name := "/dev/tty"
	if runtime.GOOS == "windows" {
		name = "CONIN$"
	}
	terminal, err := os.OpenFile(name, os.O_RDWR, 0)
	if err != nil {
		return func() {}
	}
	p.In = terminal
	return func() { _ = terminal.Close() }
}
