package reason

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"caicai/engine/guess"
)

func randomTurns(rules guess.Rules, rng *rand.Rand, most int) (turns []guess.Turn) {
	secret := rules.Random(rng)
	for range 1 + rng.IntN(most) {
		g := rules.Random(rng)
		turns = append(turns, guess.Turn{Guess: g, Clue: guess.Score(secret, g)})
	}
	return turns
}

// anyTell reports whether any choice of so many turns tells more than is known.
func anyTell(rules guess.Rules, pool []guess.Number, turns []guess.Turn, count int, known guess.Grid) bool {
	if count == 0 {
		return !known.Holds(rules.GridOf(pool))
	}
	for i, turn := range turns {
		if anyTell(rules, where(pool, turn.Allows), turns[i+1:], count-1, known) {
			return true
		}
	}
	return false
}

// checkArgument holds what a supposing step says would happen against brute force.
func checkArgument(t *testing.T, rules guess.Rules, step Step, pool []guess.Number) {
	t.Helper()
	last := step.Turns[len(step.Turns)-1]
	for _, n := range pool {
		own := guess.Digits(n.DigitSet())
		supposed := step.Supposed.In&own != 0 || step.Supposed.Out&^own != 0 ||
			slices.ContainsFunc(step.Supposed.At, func(c guess.Cell) bool { return n.Digit(c.Place) == c.Digit })
		if !supposed || guess.RuledOut(n, step.Turns[:len(step.Turns)-1]) >= 0 {
			continue
		}
		score, f := guess.Score(n, last.Guess), step.Fault
		missed := f.Actual == f.Tally.of(last.Clue) && (f.Tally.of(score)-f.Bound)*(f.Bound-f.Actual) >= 0 && f.Bound != f.Actual
		if holds := map[Pattern]bool{
			WouldScore: slices.Contains(step.Scores, score), WouldLeave: slices.Contains(step.Numbers, n),
			WouldExceed: score.A > last.Clue.A || score.B > last.Clue.B, WouldMiss: missed, WouldForce: missed && step.Forced.grid(rules).Allows(n),
		}; !holds[step.Pattern] {
			t.Fatalf("%v belies %+v", n, step)
		}
	}
}

func TestEveryStepAgreesWithBruteForce(t *testing.T) {
	seen := map[Pattern]bool{}
	for rules, games := range map[guess.Rules]int{
		{Digits: 3}: 400, {Digits: 4}: 120, {Digits: 4, LeadingZero: true}: 30, {Digits: 5}: 8,
		{Digits: 4, Range: guess.OneToSeven}: 100, {Digits: 6, Range: guess.OneToSix}: 30,
		{Digits: 3, Repeats: true}: 200, guess.RepeatsPreset.Rules(): 300, {Digits: 5, Range: guess.OneToSix, Repeats: true}: 20,
	} {
		t.Run(fmt.Sprintf("%+v", rules), func(t *testing.T) {
			rng := rand.New(rand.NewPCG(1, 1))
			for range games {
				turns, known := randomTurns(rules, rng, 7), rules.Grid()
				for step := range Steps(rules, turns) {
					pool := where(rules.All(), known.Allows)
					fitting := where(pool, func(n guess.Number) bool { return guess.RuledOut(n, step.Turns) < 0 })
					cited := len(step.Clues)
					switch {
					case step.Known != known || known.Holds(step.Learned) || step.Claim.grid(rules).Without(known) != step.Learned:
						t.Fatalf("%v: %+v does not add what it claims", turns, step)
					case !rules.GridOf(fitting).Holds(step.Learned):
						t.Fatalf("%v: %+v does not follow", turns, step)
					case cited > 0 && anyTell(rules, pool, turns, cited-1, known):
						t.Fatalf("%v: fewer clues than in %+v would do", turns, step)
					case step.Pattern == OneDigit && slices.ContainsFunc(fitting, func(n guess.Number) bool {
						return min(strings.Count(n.String(), strconv.Itoa(step.Cells[0].Digit)), len(step.Cells)) != step.Count
					}):
						t.Fatalf("%v: %+v miscounts", turns, step)
					case step.Supposes():
						checkArgument(t, rules, step, pool)
					}
					known, seen[step.Pattern] = known.With(step.Learned), true
				}
				if known != rules.GridOf(rules.Fitting(turns)) {
					t.Fatalf("%v: the steps stop short", turns)
				}
			}
		})
	}
	if len(seen) != 24 {
		t.Errorf("only these patterns came up: %v", seen)
	}
}

func TestNextSkipsWhatTheNotesHold(t *testing.T) {
	rules := guess.Classic()
	turns, _ := guess.ReadClues("1234=0A1B 1356=0A0B", rules)
	var notes guess.Grid
	for _, want := range []Pattern{NothingRight, NoneInPlace, ""} {
		step, _ := Next(rules, turns, notes)
		if step.Pattern != want {
			t.Fatalf("%q, want %q", step.Pattern, want)
		}
		notes = notes.With(step.Learned)
	}
	if Certain(rules, turns) != notes.With(rules.Grid()) {
		t.Errorf("certain: %+v", Certain(rules, turns))
	}
}

// BenchmarkNext times a hint for notes that hold a random number of the steps.
func BenchmarkNext(b *testing.B) {
	for _, rules := range []guess.Rules{guess.Classic(), {Digits: 6}, {Digits: 5, Repeats: true}} {
		b.Run(fmt.Sprint(rules.Digits, "-digits"), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			var times []time.Duration
			for b.Loop() {
				turns := randomTurns(rules, rng, 2*rules.Digits)
				steps := append(slices.Collect(Steps(rules, turns)), Step{Known: rules.GridOf(rules.Fitting(turns))})
				notes, start := steps[rng.IntN(len(steps))].Known, time.Now()
				Next(rules, turns, notes)
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
