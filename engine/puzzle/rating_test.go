package puzzle

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestHowOnePuzzleMovesARating(t *testing.T) {
	settled := Rating{Gained: 1000, Played: ProvisionalPuzzles}
	for _, c := range []struct {
		name                  string
		before                Rating
		puzzle, solve, missed int
	}{
		{"a new player", Rating{}, 500, 650, 500},
		{"near the floor", Rating{Gained: 10, Played: 5}, 500, 660, 500},
		{"after one miss", Rating{Gained: 500, Played: 5, Misses: 1}, 810, 1100, 963},
		{"after three misses", Rating{Gained: 500, Played: 9, Misses: 3}, 810, 1013, 963},
		{"an easy puzzle does not prove much", Rating{Gained: 500, Played: 4}, 650, 1050, 956},
		{"the climb ends at the top", Rating{Gained: 1950, Played: 13}, 2260, 2500, 2413},
		{"settled", settled, 1310, 1513, 1463},
		{"settled, at even odds", settled, 1500, 1525, 1475},
	} {
		solve := c.before.AfterSolve(c.puzzle).Points()
		missed := c.before.AfterMiss(c.puzzle).Points()
		if solve != c.solve || missed != c.missed {
			t.Errorf("%s: a puzzle of %d takes %d to %d or %d, want %d or %d",
				c.name, c.puzzle, c.before.Points(), solve, missed, c.solve, c.missed)
		}
	}
}

func TestThreeInARowRestartTheClimbAfterAnyNumberOfMisses(t *testing.T) {
	r := Rating{Gained: 1000}
	for range 8 {
		r = r.AfterMiss(r.Target())
	}
	for left := 3; left > 0; left-- {
		if r.Climb() != 0 || r.SolvesToForgive() != left {
			t.Fatalf("the climb is %d with %d to go, want none with %d", r.Climb(), r.SolvesToForgive(), left)
		}
		r = r.AfterSolve(r.Target())
	}
	if gain := r.AfterSolve(r.Target()).Points() - r.Points(); gain != 50 {
		t.Errorf("the fourth solve in a row gives %d, want 50", gain)
	}
}

func TestNoPuzzleTakesMoreThan50OrGivesMoreThan150(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		var r Rating
		for range 60 {
			before := r.Points()
			points := MinRating + rng.IntN(MaxRating-MinRating+1)
			if rng.IntN(4) > 0 {
				r = r.AfterSolve(points)
			} else {
				r = r.AfterMiss(points)
			}
			if change := r.Points() - before; change < -50 || change > 150 || r.Points() < MinRating {
				t.Fatalf("a puzzle of %d takes %d to %d, want -50 to +150, and never under 500", points, before,
					r.Points())
			}
		}
	}
}

// simulate deals puzzles to a player of a fixed strength, who also slips once in twenty. It returns
// their rating afterwards, and how many they solved.
func simulate(r Rating, strength, puzzles int, rng *rand.Rand) (after Rating, solved int) {
	for range puzzles {
		target := Spec{Rules: r.Rules(), Rating: r.Target()}.target()
		difficulty := min(target+rng.IntN(2*Tolerance+1)-Tolerance, MaxRating)
		points := max(difficulty, MinRating)
		seesIt := rng.Float64() < 1/(1+math.Pow(10, float64(difficulty-strength)/400))
		if slips := rng.IntN(20) == 0; seesIt && !slips {
			r = r.AfterSolve(points)
			solved++
		} else {
			r = r.AfterMiss(points)
		}
	}
	return r, solved
}

func TestARatingFindsAPlayerIn30PuzzlesAndLetsThemSolveThreeInFour(t *testing.T) {
	const players, laterPuzzles = 501, 100
	rng := rand.New(rand.NewPCG(1, 1))
	for strength := 600; strength <= 2400; strength += 200 {
		var offsets []int
		solved := 0
		for range players {
			settled, _ := simulate(Rating{}, strength, 30, rng)
			offsets = append(offsets, distance(settled.Points(), strength))
			_, more := simulate(settled, strength, laterPuzzles, rng)
			solved += more
		}
		median := percentile(offsets, 50)
		share := float64(solved) / (players * laterPuzzles)
		t.Logf("%d: off by %d at the median and %d at the 90th, then solves %.2f",
			strength, median, percentile(offsets, 90), share)
		if median > 150 || math.Abs(share-0.75) > 0.07 {
			t.Errorf("a player of %d is misrated by %d and solves %.2f, want at most 150 and about 0.75",
				strength, median, share)
		}
	}
}
