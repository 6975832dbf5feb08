package cli

import (
	"github.com/spf13/cobra"

	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/model/play"
)

// difficultyFlags say how long and how hard a puzzle is.
type difficultyFlags struct {
	rules     rulesFlags
	level     choice[puzzle.Level]
	rating    integer
	technique choice[reason.Technique]
}

func (f *difficultyFlags) addTo(cmd *cobra.Command) {
	f.level.among = puzzle.Levels()
	f.technique.among = reason.Learnable()
	cmd.Flags().Var(&f.level, "level", "")
	cmd.Flags().Var(f.rating.named("N").within(puzzle.MinRating, puzzle.MaxRating), "rating", "")
	cmd.Flags().Var(&f.technique, "technique", "")
	f.rules.addLengthTo(cmd, puzzle.MaxDigits)
}

// A difficulty is what those flags ask for. The setup's level only stands if there is no rating and no technique.
type difficulty struct {
	setup     puzzle.Setup
	rating    int
	technique reason.Technique
}

func (f *difficultyFlags) value(cmd *cobra.Command) (d difficulty, err error) {
	d = difficulty{rating: f.rating.or(0), technique: f.technique.value}
	d.setup.Level = f.level.or(puzzle.Easy)
	d.setup.Rules, err = f.rules.value()
	if err != nil {
		return d, err
	}
	maxDigits := puzzle.MaxDigitsFor(d.technique)
	if !f.rules.digits.given {
		d.setup.Digits = min(puzzle.RulesFor(d.rating).Digits, maxDigits)
	}
	maxRating := puzzle.MaxRatingFor(d.setup.Digits)
	switch {
	case d.setup.Digits > maxDigits:
		return d, usageError("usage.technique_digits", d.technique, maxDigits, d.setup.Digits)
	case d.rating > maxRating:
		return d, usageError("usage.rating", d.setup.Digits, maxRating, d.rating)
	case d.rating > 0:
		return d, refuseWith(cmd, "--rating", "level")
	case d.technique != "":
		return d, refuseWith(cmd, "--technique", "level")
	}
	return d, nil
}

func (d difficulty) order() play.PuzzleOrder {
	if d.rating == 0 && d.technique == "" {
		return play.NewPuzzle{Setup: d.setup}
	}
	return play.PracticePuzzle{Rating: d.rating, Technique: d.technique, Rules: d.setup.Rules}
}
