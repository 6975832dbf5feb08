package rps

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

// against plays rounds against chance. next returns the player's throw, or a random one for -1.
func against(rng *rand.Rand, m *Match, rounds int, next func(past []Round) int) *Match {
	for range rounds {
		t := rng.IntN(3)
		if len(m.Rounds()) >= 2 {
			if chosen := next(m.Rounds()); chosen >= 0 {
				t = chosen
			}
		}
		_ = m.Add(Round{Player: Throw(t), Opponent: Throw(rng.IntN(3))})
	}
	return m
}

func atRandom([]Round) int { return -1 }

func TestLongerHabitsAreNamed(t *testing.T) {
	when := func(holds func(before, last Round) bool, throw Throw) func([]Round) int {
		return func(past []Round) int {
			if holds(past[len(past)-2], past[len(past)-1]) {
				return int(throw)
			}
			return -1
		}
	}
	theirRock := func(_, last Round) bool { return last.Opponent == Rock }
	rockThenScissors := func(a, b Round) bool { return a.Player == Rock && b.Player == Scissors }
	twoLosses := func(a, b Round) bool { return a.Outcome() == Loss && b.Outcome() == Loss }
	sequence := func(past []Round) int { return int(throwOf("RRPSRSP"[len(past)%7])) }
	for want, next := range map[Finding]func([]Round) int{
		{Situation: AfterTheirRock, Basis: FromRock, Step: 2}:        when(theirRock, Scissors),
		{Situation: AfterPair, Basis: FromRock, Step: 1, Pair: "RS"}: when(rockThenScissors, Paper),
		{Situation: InSequence, Basis: FromOwnLast, Period: 7}:       sequence,
		{Situation: AfterTwoLosses, Basis: FromOwnLast}: func(past []Round) int {
			return when(twoLosses, past[len(past)-1].Player)(past)
		},
	} {
		t.Run(string(want.Situation), func(t *testing.T) {
			m := against(rand.New(rand.NewPCG(1, 1)), NewMatch(DefaultSetup(), ""), 300, next)
			found, _ := m.Patterns().Findings()
			if len(found) == 0 || !found[0].Same(want) {
				t.Errorf("Findings() = %+v, want %+v first", found, want)
			}
		})
	}
}

func TestASequenceThreeTimesOverIsNamed(t *testing.T) {
	m := seated(DefaultSetup(), &script{throws: "RPS"})
	playAll(t, m, strings.Repeat("RPSPRSPRPSR", 3))
	if found, _ := m.Patterns().Findings(); len(found) != 1 || found[0].Period != 11 || found[0].Times != 22 {
		t.Errorf("Findings() = %+v, want only a sequence of 11, repeated in 22 rounds", found)
	}
}

func TestASequenceIsNotNamedBeforeItsThirdRunEnds(t *testing.T) {
	m := seated(DefaultSetup(), &script{throws: "RPS"})
	throws := strings.Repeat("RPSPRSPRPSRRS", 3)
	playAll(t, m, throws[:len(throws)-1])
	if found, _ := m.Patterns().Findings(); slices.ContainsFunc(found, func(f Finding) bool { return f.Period == 13 }) {
		t.Errorf("Findings() = %+v, want no sequence of 13 before its third run is complete", found)
	}
}

func falseLiveClaims(matches int) (percent float64) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range matches {
		w := Watch(against(rng, NewMatch(DefaultSetup(), ""), 300, atRandom).Rounds())
		if _, claimed := w.Claimed(); claimed || w.Shaken != nil {
			percent += 100 / float64(matches)
		}
	}
	return percent
}

func TestLookingEveryRoundSeldomClaimsAHabit(t *testing.T) {
	if os.Getenv("CAICAI_EXHAUSTIVE") == "" {
		t.Skip("it takes 180,000 looks")
	}
	if rate := falseLiveClaims(600); rate > 5 {
		t.Errorf("the watcher finds a habit in %.1f%% of random matches, want at most 5%%", rate)
	}
}

func BenchmarkWatch(b *testing.B) { b.ReportMetric(falseLiveClaims(b.N), "%false") }

func TestAHabitIsFoundOnceAndShakenOffOnce(t *testing.T) {
	m := NewMatch(DefaultSetup(), "")
	w := Watch(nil)
	told := map[int]News{}
	for i, letter := range strings.Repeat("R", 30) + "PSSPSPPSPSSPPSP" {
		_ = m.Add(Round{Player: throwOf(byte(letter)), Opponent: Throw(i * i % 3)})
		if news, f := w.Observe(m.Rounds()); news != NoNews && f.Basis == FromRock {
			told[i+1] = news
		}
	}
	if len(told) != 2 || told[20] != HabitFound || told[40] != HabitShaken {
		t.Errorf("the news by round is %v, want only HabitFound in round 20 and HabitShaken in round 40", told)
	}
}

func TestNamingTheHabit(t *testing.T) {
	m := NewMatch(Setup{Opponent: HabitRival, FirstTo: 9}, "copy")
	m.Attach(&script{throws: "P"}, nil)
	m.NameHabit("rock")
	playAll(t, m, "RRRR")
	m.NameHabit("copy")
	if m.Cracked() || m.RoundsToNextTry() != 1 {
		t.Fatal("a wrong try does not bar the next")
	}
	playAll(t, m, "R")
	m.NameHabit("copy")
	restored, err := Restore(m.Record())
	if result, _ := m.Result(); err != nil || !restored.Over() || !restored.Cracked() || result != Win {
		t.Errorf("after NameHabit(copy), Result() = %v and Restore() gives %v; want a win that stays cracked",
			result, err)
	}
}
