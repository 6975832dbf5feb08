package rps

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// simulate plays against chance. Where the habit applies, the player follows it
// 70% of the time; the other two throws share the rest.
func simulate(rng *rand.Rand, rounds int, habit Finding) Patterns {
	m := NewMatch(DefaultSetup(), "")
	last := Round{}
	for i := range rounds {
		next := Round{Player: Throw(rng.IntN(3)), Opponent: Throw(rng.IntN(3))}
		if i > 0 && habit.Situation.follows(last) {
			next.Player = habit.throwAfter(last)
			if rng.Float64() >= 0.7 {
				next.Player = (next.Player + 1 + Throw(rng.IntN(2))) % 3
			}
		}
		_ = m.Add(next)
		last = next
	}
	return m.Patterns()
}

func falseClaims(rounds, matches int) float64 {
	rng := rand.New(rand.NewPCG(1, uint64(rounds)))
	claims := 0.0
	for range matches {
		if findings, _ := simulate(rng, rounds, Finding{}).Findings(); len(findings) > 0 {
			claims++
		}
	}
	return 100 * claims / float64(matches)
}

// detection returns how often each habit of the player's own last round is named in 100
// rounds: the mean over the habits, and the lowest.
func detection(matches int) (mean, lowest float64) {
	rng := rand.New(rand.NewPCG(2, 2))
	habits := slices.DeleteFunc(hypotheses(), func(h hypothesis) bool {
		return h.Avoided || strings.Contains(string(h.Situation), "their")
	})
	lowest = 100
	for _, h := range habits {
		found := 0.0
		for range matches {
			findings, _ := simulate(rng, 100, h.Finding).Findings()
			if slices.ContainsFunc(findings, h.Same) {
				found += 100 / float64(matches)
			}
		}
		mean += found / float64(len(habits))
		lowest = min(lowest, found)
	}
	return mean, lowest
}

func TestChanceIsSeldomCalledAHabit(t *testing.T) {
	for _, rounds := range []int{20, 50, 100, 300} {
		if rate := falseClaims(rounds, 4000); rate > 5 {
			t.Errorf("Findings() after %d random rounds has a habit in %.1f%% of matches, want at most 5%%",
				rounds, rate)
		}
	}
}

func TestAPlantedHabitIsNamed(t *testing.T) {
	if mean, _ := detection(100); mean < 90 {
		t.Errorf("Findings() names a planted habit in %.1f%% of matches, want at least 90%%", mean)
	}
}

func TestFindingsCarryTheirCounts(t *testing.T) {
	m := seated(DefaultSetup(), &script{throws: "R"})
	playAll(t, m, strings.Repeat("RPS", 6)+"R")
	if findings, enough := (Patterns{Tendencies: m.Tendencies()}).Findings(); enough || findings != nil {
		t.Errorf("Findings() after 19 rounds = %v, %v; want none, false", findings, enough)
	}
	playAll(t, m, strings.Repeat("PSR", 7))
	want := Finding{Situation: Always, Basis: FromOwnLast, Step: 1, Times: 39, Of: 39}
	if findings, _ := (Patterns{Tendencies: m.Tendencies()}).Findings(); !slices.Equal(findings, []Finding{want}) {
		t.Errorf("%+v, want only %+v", findings, want)
	}
}

// BenchmarkHabits reports rates, over b.N matches for each case.
func BenchmarkHabits(b *testing.B) {
	highest := 0.0
	for _, rounds := range []int{20, 30, 50, 70, 100, 150, 300, 1000} {
		highest = max(highest, falseClaims(rounds, b.N))
	}
	mean, lowest := detection(b.N)
	b.ReportMetric(highest, "%false-at-most")
	b.ReportMetric(mean, "%found-mean")
	b.ReportMetric(lowest, "%found-lowest")
}

func TestOneHabitIsToldOnce(t *testing.T) {
	m := seated(DefaultSetup(), &script{throws: "RPSS"})
	playAll(t, m, strings.Repeat("R", 25))
	findings, _ := (Patterns{Tendencies: m.Tendencies()}).Findings()
	if len(findings) != 1 || findings[0].Basis != FromRock {
		t.Errorf("Findings() after 25 rocks = %+v, want one, with the basis FromRock", findings)
	}
}
