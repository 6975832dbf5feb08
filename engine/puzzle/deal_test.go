package puzzle

import (
	"fmt"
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
	for _, technique := range reason.Learnable() {
		clues := Deal(Spec{Rules: rules, Technique: technique}, rng).Clues()
		if reason.Needs(rules, clues) != technique || GradeOf(rules, clues).Technique != technique {
			t.Errorf("Deal() gives %v, which need %s and are graded %s; want %s for both",
				clues, reason.Needs(rules, clues), GradeOf(rules, clues).Technique, technique)
		}
	}
}

func TestHardPuzzlesAreShortAndDifferFromTheOneBefore(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 1))
	kinds := map[guess.Clue]bool{}
	var last reason.Case
	for i := range 16 {
		rating := 1900 + i%4*200
		p := Deal(Spec{Rules: RulesFor(rating), Rating: rating, After: last}, rng)
		got := proofOf(p.Setup().Rules, p.Clues())
		if got.suppositions > 4 || got.rating > MaxRating || got.cruxEffort < minCruxEffort || got.Crux == last {
			t.Errorf("Deal(rating %d, after %s) gives %v with the proof %+v, "+
				"want at most 4 suppositions, no rating past the cap, one hard step and another crux",
				rating, last, p.Clues(), got)
		}
		last = got.Crux
		for _, c := range p.Clues() {
			kinds[c.Clue] = true
		}
	}
	if len(kinds) < 8 {
		t.Errorf("16 hard puzzles have only the clues %v, want at least 8 kinds", kinds)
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

// BenchmarkDeal times dealing one puzzle after another: at each rating, and for each technique at three ratings.
func BenchmarkDeal(b *testing.B) {
	for digits := guess.MinDigits; digits <= MaxDigits; digits++ {
		rules := guess.Rules{Digits: digits}
		for rating := easiestRating; rating <= MaxRatingFor(digits); rating += 200 {
			b.Run(fmt.Sprint(digits, "-digits-", rating), benchmarkDeal(Spec{Rules: rules, Rating: rating}))
		}
		for _, technique := range reason.Learnable() {
			if digits > MaxDigitsFor(technique) {
				continue
			}
			for _, rating := range []int{MinRating, 1500, MaxRating} {
				spec := Spec{Rules: rules, Rating: rating, Technique: technique}
				b.Run(fmt.Sprintf("%d-digits-%s-%d", digits, technique, rating), benchmarkDeal(spec))
			}
		}
	}
}

func benchmarkDeal(spec Spec) func(*testing.B) {
	return func(b *testing.B) {
		rng := rand.New(rand.NewPCG(1, 1))
		var times []time.Duration
		for b.Loop() {
			start := time.Now()
			spec.After = Deal(spec, rng).Result().Grade.Crux
			times = append(times, time.Since(start))
		}
		b.ReportMetric(percentile(times, 99).Seconds()*1000, "p99-ms")
	}
}
