package cli

import (
	"cmp"
	"os"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/model/play"
	"caicai/views/text"
)

type puzzleFlags struct {
	difficulty difficultyFlags
	print      printFlags
	day        date
}

// A puzzleSource is where the command's puzzles come from.
type puzzleSource struct {
	rules guess.Rules
	// request plays one.
	request play.GameRequest
	// For printing, either an order deals any number of them, or there is only one, which some arguments name.
	order     play.PuzzleOrder
	only      func() *puzzle.Puzzle
	arguments string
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
			if f.print.given() {
				return p.printPuzzles(cmd.Context(), source, &f.print)
			}
			if slices.Equal(args, []string{"-"}) {
				defer p.readFromTerminal()()
			}
			options := p.options()
			options.Start = play.AtPuzzle
			options.Puzzle = source.request
			return p.play(cmd.Context(), options)
		},
	}
	if p.visitor != nil {
		cmd.Use = "puzzle"
	}
	f.difficulty.addTo(cmd)
	cmd.Flags().Var(&f.day, "day", "")
	f.print.addTo(cmd)
	return cmd
}

func (p *program) puzzleSource(cmd *cobra.Command, f *puzzleFlags, args []string) (puzzleSource, error) {
	asked, err := f.difficulty.value(cmd)
	dealing := []string{"level", "rating", "technique", "count"}
	switch {
	case err != nil:
		return puzzleSource{}, err
	case len(args) > 0 && p.visitor != nil: // The clues could be those of a race that is running.
		return puzzleSource{}, usageError("usage.servers_clues")
	case len(args) > 0:
		if err := refuseWith(cmd, p.printer().Say("usage.given_clues"), append(dealing, "day")...); err != nil {
			return puzzleSource{}, err
		}
		return p.givenPuzzle(asked.setup.Rules, cmd.Flags().Changed("digits"), args)
	case f.day.given:
		if err := refuseWith(cmd, "--day", append(dealing, "digits", "leading-zero", "seed")...); err != nil {
			return puzzleSource{}, err
		}
		return p.dailyPuzzle(f)
	}

	source := puzzleSource{rules: asked.setup.Rules, request: asked.order(), order: asked.order()}
	// A script has no rating, so it gets an easy puzzle of four digits.
	choosingFlags := []string{"level", "rating", "digits", "leading-zero", "seed"}
	if p.hasKeyboard() && !slices.ContainsFunc(choosingFlags, cmd.Flags().Changed) {
		source.request = play.ForYou{}
		if asked.technique != "" {
			source.request = play.PracticePuzzle{Technique: asked.technique}
		}
	}
	return source, nil
}

// hasKeyboard reports whether a person types at a terminal, here or over SSH.
func (p *program) hasKeyboard() bool {
	if p.visitor != nil {
		return p.visitor.Sizes != nil
	}
	return asTerminal(p.In) != nil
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
	source := puzzleSource{rules: rules, request: play.GivenPuzzle{Rules: rules, Clues: clues}}
	source.only = func() *puzzle.Puzzle {
		given, _ := puzzle.FromClues(rules, clues) // They have just been found to make a puzzle.
		return given
	}
	source.arguments = guess.JoinTurns(clues)
	if rules.LeadingZero {
		source.arguments += " --leading-zero"
	}
	return source, nil
}

func (p *program) dailyPuzzle(f *puzzleFlags) (puzzleSource, error) {
	today := guess.DayOf(p.Now())
	day := cmp.Or(f.day.Day, today)
	switch {
	case day > today:
		return puzzleSource{}, usageError("usage.later_day", today, day)
	case f.print.given() && p.visitor != nil:
		return puzzleSource{}, usageError("usage.servers_daily")
	}
	return puzzleSource{
		rules:     guess.Classic(),
		request:   play.OpenDailyPuzzle{Day: day},
		only:      func() *puzzle.Puzzle { return puzzle.Daily(day, nil) },
		arguments: "--day " + string(day),
	}, nil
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
