package puzzle

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

func TestADealMatchesItsSpec(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	rules := guess.Classic()
	for rating := MinRating; rating <= MaxRating; rating += 250 {
		p := Deal(Spec{Rules: rules, Rating: rating}, rng)
		grade := GradeOf(rules, p.Clues())
		if distance(grade.Points, rating) > Tolerance || grade != p.Result().Grade || p.Begun() {
			t.Errorf("Deal(rating %d) = %+v, want a new puzzle within %d of that, with the grade %+v",
				rating, p.Result(), Tolerance, grade)
		}
	}
	for range 10 {
		for step := range reason.Steps(rules, Deal(Spec{Rules: rules, Level: Easy}, rng).Clues()) {
			if step.Supposes() || len(step.Clues) > 1 && step.Pattern != reason.NoneInPlace {
				t.Errorf("an easy puzzle has the step %+v, want one clue at a time and no supposing", step)
			}
		}
	}
	for _, technique := range reason.Ladder()[:reason.ByTrying.Rung()] {
		clues := Deal(Spec{Rules: rules, Technique: technique}, rng).Clues()
		if reason.Needs(rules, clues) != technique || GradeOf(rules, clues).Technique != technique {
			t.Errorf("Deal() gives %v, which need %s and are graded %s; want %s for both",
				clues, reason.Needs(rules, clues), GradeOf(rules, clues).Technique, technique)
		}
	}
}

func TestTheDailyPuzzlesNeverChange(t *testing.T) {
	for day, want := range map[guess.Day]string{
		"2026-12-21": "[2371=0A2B 6439=0A0B 9506=0A2B 9240=0A2B 4927=0A2B]",
		"2026-12-22": "[5089=1A0B 7483=0A1B 7563=0A0B 1408=1A1B]",
		"2026-12-23": "[9807=0A2B 8934=0A3B 6325=0A2B 6795=1A0B]",
		"2026-12-24": "[2084=0A1B 4982=0A2B 7904=1A1B 8631=0A2B 1094=0A2B]",
		"2026-12-25": "[1263=0A1B 8409=1A0B 9726=0A1B 5710=1A1B]",
		"2026-12-26": "[8476=1A1B 9357=1A2B 4813=0A1B 5194=1A1B]",
		"2026-12-27": "[6283=0A2B 6152=1A1B 6349=0A2B 6072=0A2B 2651=1A1B]",
	} {
		if got := fmt.Sprint(Daily(day, nil).Clues()); got != want {
			t.Errorf("Daily(%s) = %s, want %s", day, got, want)
		}
	}
	if slices.Equal(Daily("2026-12-21", nil).Clues(), Daily("2026-12-21", []byte("key")).Clues()) {
		t.Error("Daily() gives the same clues with a key as without, want different ones")
	}
}

// simulate returns how far from a player's true strength their rating is after some puzzles,
// and how many of the later half they won.
func simulate(strength, puzzles int, rng *rand.Rand) (miss int, share float64) {
	var r Rating
	for i := range puzzles {
		points := min(max(r.Target()+rng.IntN(2*Tolerance+1)-Tolerance, MinRating), MaxRating)
		won := rng.Float64() < 1/(1+math.Pow(10, float64(points-strength)/400))
		r = r.After(points, won)
		if won && i >= puzzles/2 {
			share += 1 / float64(puzzles-puzzles/2)
		}
	}
	return distance(r.Points(), strength), share
}

func TestARatingFindsAPlayerIn25PuzzlesAndLetsThemWinThreeInFour(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for strength := 600; strength <= 2400; strength += 200 {
		misses := make([]int, 1001)
		for i := range misses {
			misses[i], _ = simulate(strength, 25, rng)
		}
		_, share := simulate(strength, 4000, rng)
		t.Logf("%d: median miss %d, wins %.2f", strength, percentile(misses, 50), share)
		if percentile(misses, 50) > 150 || strength > 600 && math.Abs(share-0.75) > 0.05 {
			t.Errorf("a player of %d is misrated by %d and wins %.2f, want at most 150 and about 0.75",
				strength, percentile(misses, 50), share)
		}
	}
}

// BenchmarkDeal times dealing at a rating.
func BenchmarkDeal(b *testing.B) {
	for digits := guess.MinDigits; digits <= MaxDigits; digits++ {
		for rating := MinRating; rating <= MaxRatingFor(digits); rating += 200 {
			b.Run(fmt.Sprint(digits, "-digits-", rating), func(b *testing.B) {
				rng := rand.New(rand.NewPCG(1, 1))
				var times []time.Duration
				for b.Loop() {
					start := time.Now()
					Deal(Spec{Rules: guess.Rules{Digits: digits}, Rating: rating}, rng)
					times = append(times, time.Since(start))
				}
				b.ReportMetric(percentile(times, 99).Seconds()*1000, "p99-ms")
			})
		}
	}
}
