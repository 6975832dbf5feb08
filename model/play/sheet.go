package play

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"caicai/engine"
	"caicai/engine/puzzle"
	"caicai/engine/solver"
	"caicai/views/text"
)

// SheetPuzzles is how many a worksheet has, unless more or fewer are asked for. They fill both sides of a sheet.
const SheetPuzzles = 12

// A Sheet is an order for puzzles to print. The same one gives the same puzzles.
type Sheet struct {
	Order PuzzleOrder
	Count int
	Seed  int64
}

// RandomSeed returns one that is short enough to type from paper.
func RandomSeed(rng *rand.Rand) int64 {
	const seeds = 1_000_000_000
	return rng.Int64N(seeds)
}

// Deal returns the puzzles, easiest first. It hands the work of each to solve, and stops early if that refuses.
func (s Sheet) Deal(solve solver.Queue) (puzzles []*puzzle.Puzzle) {
	source := engine.SeededSource(s.Seed)
	spec := s.Order.Spec(puzzle.Rating{})
	dealOne := func() {
		dealt := puzzle.Deal(spec, source.Stream("puzzle"))
		spec.After = dealt.Result().Grade.Crux
		puzzles = append(puzzles, dealt)
	}
	for range s.Count {
		if !solve(spec.Rules, dealOne) {
			break
		}
	}
	slices.SortStableFunc(puzzles, func(a, b *puzzle.Puzzle) int {
		return a.Result().Grade.Points - b.Result().Grade.Points
	})
	return puzzles
}

// Flags returns those of caicai puzzle that deal the sheet again.
func (s Sheet) Flags() string {
	spec := s.Order.Spec(puzzle.Rating{})
	var flags strings.Builder
	if spec.Level != "" {
		fmt.Fprintf(&flags, "--level %s ", spec.Level)
	}
	if spec.Technique != "" {
		fmt.Fprintf(&flags, "--technique %s ", spec.Technique)
	}
	if spec.Asked > 0 {
		fmt.Fprintf(&flags, "--rating %d ", spec.Asked)
	}
	if spec.Rules.LeadingZero {
		flags.WriteString("--leading-zero ")
	}
	fmt.Fprintf(&flags, "--digits %d --count %d --seed %d", spec.Rules.Digits, s.Count, s.Seed)
	return flags.String()
}

// SheetCommand returns the line that prints a worksheet, given what chooses its puzzles. The visit may be nil.
func SheetCommand(v *Visit, choice string, lang text.Language) string {
	return fmt.Sprintf("%s puzzle %s --lang %s --format html > sheet.html", PipedProgram(v), choice, lang)
}
