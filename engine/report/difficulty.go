package report

import (
	"cmp"
	"slices"
	"time"

	"caicai/engine/reason"
)

// A Tally counts those who came to something, and those of them who missed it.
type Tally struct{ Missed, Tried int }

// harderFirst orders tallies by their share of misses. Multiplying across compares the shares without
// division: 2 of 3 comes before 3 of 5, since 2×5 > 3×3.
func harderFirst(a, b Tally) int { return cmp.Compare(b.Missed*a.Tried, a.Missed*b.Tried) }

// A PuzzleTally is how one puzzle went.
type PuzzleTally struct {
	Puzzle
	Tally
	Opened time.Time
	Game   int
}

// PuzzleTallies returns one for each puzzle that anybody came to, with the largest share of misses first.
func PuzzleTallies(reports ...Report) (all []PuzzleTally) {
	for _, r := range reports {
		for _, game := range r.Games {
			rows := r.RowsOf(game)
			for _, p := range game.Puzzles {
				if tally := tallyOf(p, rows); tally.Tried > 0 {
					all = append(all, PuzzleTally{p, tally, r.Opened, game.Number})
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b PuzzleTally) int { return harderFirst(a.Tally, b.Tally) })
	return all
}

func tallyOf(p Puzzle, rows []Row) (t Tally) {
	for _, row := range rows {
		if p.Number <= row.Reached() { // Puzzles are taken in order.
			t.Tried++
		}
		if slices.ContainsFunc(row.Missed, func(missed Puzzle) bool { return missed.Number == p.Number }) {
			t.Missed++
		}
	}
	return t
}

// Reached returns how many puzzles the player came to.
func (r Row) Reached() int {
	if r.Solved == nil {
		return 0
	}
	return *r.Solved + len(r.Missed)
}

// A Difficulty is how often the puzzles that needed a technique, and none harder, were missed.
type Difficulty struct {
	Technique reason.Technique
	Tally
}

// Difficulties returns the techniques that anybody missed, with the largest share of misses first.
func Difficulties(reports ...Report) (all []Difficulty) {
	puzzles := PuzzleTallies(reports...)
	for _, technique := range reason.Ladder() {
		d := Difficulty{Technique: technique}
		for _, p := range puzzles {
			if p.Hardest() == technique {
				d.Missed += p.Missed
				d.Tried += p.Tried
			}
		}
		if d.Missed > 0 {
			all = append(all, d)
		}
	}
	slices.SortStableFunc(all, func(a, b Difficulty) int { return harderFirst(a.Tally, b.Tally) })
	return all
}
