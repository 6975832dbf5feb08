package reason_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
)

func randomTurns(rules guess.Rules, rng *rand.Rand, maxTurns int) (turns []guess.Turn) {
	secret := rules.Random(rng)
	for range 1 + rng.IntN(maxTurns) {
		g := rules.Random(rng)
		turns = append(turns, guess.Turn{Guess: g, Clue: guess.Score(secret, g)})
	}
	return turns
}

func read(clues string, rules guess.Rules) []guess.Turn {
	turns, err := guess.ReadClues(clues, rules)
	if err != nil {
		panic(err)
	}
	return turns
}

// follows reports whether trying every number bears out some facts, given a grid and some turns.
func follows(rules guess.Rules, facts, known guess.Grid, turns []guess.Turn) bool {
	contradicts := func(n guess.Number) bool { return known.Allows(n) && !facts.Allows(n) }
	return !slices.ContainsFunc(rules.Fitting(turns), contradicts)
}

// checkAll holds all the steps from some turns against counting and against brute force.
func checkAll(t *testing.T, rules guess.Rules, turns []guess.Turn) []reason.Step {
	t.Helper()
	steps := slices.Collect(reason.Steps(rules, turns))
	known := rules.Grid()
	for _, step := range steps {
		if !follows(rules, step.Learned, known, step.Turns) {
			t.Fatalf("Steps(%v) has %+v, want only steps that trying every number bears out", turns, step)
		}
		for i, row := range step.Clues {
			if step.Turns[i] != turns[row] {
				t.Fatalf("Steps(%v) cites %v as row %d, want %v", turns, step.Turns[i], row, turns[row])
			}
		}
		var err error
		known, err = counter{rules}.check(step, known)
		if err != nil {
			t.Fatalf("Steps(%v) has a step that counting does not bear out: %v", turns, err)
		}
	}
	if known != rules.GridOf(rules.Fitting(turns)) {
		t.Fatalf("Steps(%v) end at %v, want %v", turns, known, rules.GridOf(rules.Fitting(turns)))
	}
	return steps
}

func TestEveryStepOfAGameStandsByCountingAndByBruteForce(t *testing.T) {
	seen := map[reason.Pattern]bool{}
	for rules, games := range map[guess.Rules]int{
		{Digits: 3}: 400, {Digits: 4}: 120, {Digits: 4, LeadingZero: true}: 30, {Digits: 5}: 8,
		{Digits: 4, Range: guess.OneToSeven}: 100, {Digits: 6, Range: guess.OneToSix}: 30,
		{Digits: 3, Repeats: true}: 200, guess.RepeatsPreset.Rules(): 300,
		{Digits: 5, Range: guess.OneToSix, Repeats: true}: 20,
	} {
		rng := rand.New(rand.NewPCG(1, 1))
		for range games {
			for _, step := range checkAll(t, rules, randomTurns(rules, rng, 7)) {
				seen[step.Pattern] = true
			}
		}
	}
	if len(seen) != 20 {
		t.Errorf("Steps() used the patterns %v, want all 20", seen)
	}
}

func TestTheCounterRefusesAStepThatIsTrueButCannotBeCounted(t *testing.T) {
	rules := guess.Classic()
	step := slices.Collect(reason.Steps(rules, read("1234=1A1B 1237=1A2B", rules)))[0]
	step.Pattern = reason.TotalMet
	if _, err := (counter{rules}).check(step, rules.Grid()); err == nil {
		t.Error("a swap passed for the count of one clue")
	}
}

// standsWithout reports whether a solution's other steps can still be counted, as they are, if one is left out.
func standsWithout(rules guess.Rules, steps []reason.Step, left int) bool {
	known := rules.Grid()
	for i, step := range steps {
		if i == left {
			continue
		}
		if _, err := (counter{rules}).check(rebased(step, known, counter{rules}), known); err != nil {
			return false
		}
		known = known.With(rebased(step, known, counter{rules}).Learned)
	}
	_, spelled := known.Number(rules.Digits)
	return spelled
}

// rebased returns the same argument, made from another grid.
func rebased(s reason.Step, known guess.Grid, c counter) reason.Step {
	chain := func(steps []reason.Step, known guess.Grid) ([]reason.Step, guess.Grid) {
		steps = slices.Clone(steps)
		for i := range steps {
			steps[i] = rebased(steps[i], known, c)
			known = known.With(steps[i].Learned)
		}
		return steps, known
	}
	var after guess.Grid
	s.Then, _ = chain(s.Then, known.With(c.meaning(s.Supposed)))
	s.Follows, after = chain(s.Follows, known.With(c.meaning(s.Claim)))
	s.Known = known
	s.Learned = after.Without(known)
	return s
}

func TestASolutionIsShortTriesNoNumbersHasNoSpareStepAndSpellsTheAnswer(t *testing.T) {
	puzzles := 15
	if os.Getenv("CAICAI_EXHAUSTIVE") != "" {
		puzzles = 150
	}
	for level, longest := range map[puzzle.Level]int{puzzle.Easy: 7, puzzle.Medium: 8, puzzle.Hard: 10} {
		rules := guess.Classic()
		rng := rand.New(rand.NewPCG(1, 1))
		var lengths []int
		for range puzzles {
			p := puzzle.Deal(puzzle.Setup{Level: level, Rules: rules}.Spec(), rng)
			steps := checkAll(t, rules, p.Clues())
			lengths = append(lengths, len(steps))
			for i, step := range steps {
				isLast := i == len(steps)-1
				readsOff := isLast && step.Technique() == reason.ByGrid
				isSpare := !readsOff && standsWithout(rules, steps, i)
				if step.Pattern == reason.Bare || isSpare || (step.Answer == p.Answer()) != isLast {
					t.Fatalf("step %d of %v is %+v, want it needed, not bare, and with the answer only if last",
						i+1, p.Clues(), step)
				}
			}
			if !standsWithout(rules, steps, -1) {
				t.Fatalf("Steps(%v) fail with none left out, want them to spell the answer", p.Clues())
			}
		}
		if median := slices.Sorted(slices.Values(lengths))[puzzles/2]; median > longest {
			t.Errorf("the median %s solution has %d steps, want at most %d", level, median, longest)
		}
	}
}

func TestNextStartsFromTheNotesThatAreTrue(t *testing.T) {
	rules := guess.Classic()
	turns := read("1234=0A1B 1356=0A0B", rules)
	hunch := guess.Grid{In: guess.DigitsOf(7)}
	notes := hunch
	for _, want := range []reason.Pattern{reason.NothingRight, reason.NoneInPlace, ""} {
		step, _ := reason.Next(rules, turns, notes)
		if step.Pattern != want || step.Known.Holds(hunch) {
			t.Fatalf("Next(%v, %v) = %+v, want %q, without the unfounded note", turns, notes, step, want)
		}
		notes = notes.With(step.Learned)
	}
	want := notes.Without(hunch).With(rules.Grid())
	if got := reason.Certain(rules, turns); got != want {
		t.Errorf("Certain(%v) = %v, want %v", turns, got, want)
	}

	// Only the step from 1234 to 1237 shows that 7 is in, so a hint builds on that note, and does not tell it again.
	step, _ := reason.Next(rules, read("1234=1A1B 1237=1A2B 7890=0A1B", rules), hunch)
	if step.Pattern == reason.Overlap || !step.Known.Holds(hunch) {
		t.Errorf("Next() with 7 noted as in = %+v, want a step that builds on that note", step)
	}
}

func TestWrongNote(t *testing.T) {
	rules := guess.Classic()
	cell := guess.Cell{Digit: 9, Place: 1}
	turns := read("1234=0A1B 5367=0A0B 2890=1A2B 8049=2A2B 8409=1A3B", rules) // Only 8940 fits.
	for notes, want := range map[guess.Grid]reason.Claim{
		{In: guess.DigitsOf(1, 8)}:                                   {In: guess.DigitsOf(1)},
		guess.Marks{Crossed: guess.Layer{Whole: 1 << 4}}.Grid(rules): {Out: guess.DigitsOf(4)},
		guess.Marks{}.CrossOut(cell).Grid(rules):                     {NotAt: []guess.Cell{cell}},
		{In: guess.DigitsOf(8)}:                                      {},
	} {
		if got, _ := reason.WrongNote(rules, turns, notes); !reflect.DeepEqual(got, want) {
			t.Errorf("WrongNote(%+v) = %+v, want %+v", notes, got, want)
		}
	}
}

func TestWrongNoteSpeaksOfTheNumberNearestToTheNotes(t *testing.T) {
	rules := guess.Classic()
	turns := read("1234=3A0B", rules)
	// 1534 fits, and only the note that 6 is in rules it out. 1634 fits too, but both the notes on 5 and on the
	// second place rule that out. Every other number that fits has two notes or more against it as well.
	notes := guess.Grid{In: guess.DigitsOf(5, 6)}
	for _, cell := range []guess.Cell{{Digit: 2, Place: 1}, {Digit: 6, Place: 1}} {
		notes.Struck[cell.Place] |= guess.DigitsOf(cell.Digit)
	}
	want := reason.Claim{In: guess.DigitsOf(6)}
	if got, found := reason.WrongNote(rules, turns, notes); !found || !reflect.DeepEqual(got, want) {
		t.Errorf("WrongNote(%v, %v) = %+v, %v; want %+v, true", turns, notes, got, found, want)
	}
}

func TestWhatAClueSaysOutrightNeedsOnlyTheGrid(t *testing.T) {
	for pattern, want := range map[reason.Pattern]reason.Technique{
		reason.NothingRight: reason.ByGrid,
		reason.AllFound:     reason.ByGrid,
		reason.NoneInPlace:  reason.ByGrid,
		reason.TotalMet:     reason.ByCounting,
		reason.NoneMoved:    reason.ByPlaces,
	} {
		if got := (reason.Step{Pattern: pattern}).Needs(); got != want {
			t.Errorf("Needs() of %s = %s, want %s", pattern, got, want)
		}
	}
}

// BenchmarkNext times a hint for notes that hold a random number of the steps.
func BenchmarkNext(b *testing.B) {
	inGame := func(rules guess.Rules, rng *rand.Rand) []guess.Turn { return randomTurns(rules, rng, 2*rules.Digits) }
	inHardPuzzle := func(rules guess.Rules, rng *rand.Rand) []guess.Turn {
		return puzzle.Deal(puzzle.Setup{Level: puzzle.Hard, Rules: rules}.Spec(), rng).Clues()
	}
	run := func(name string, rules guess.Rules, deal func(guess.Rules, *rand.Rand) []guess.Turn) {
		b.Run(fmt.Sprint(rules.Digits, "-digit-", name), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			var times []time.Duration
			for b.Loop() {
				turns := deal(rules, rng)
				allKnown := reason.Step{Known: rules.GridOf(rules.Fitting(turns))}
				steps := append(slices.Collect(reason.Steps(rules, turns)), allKnown)
				notes := steps[rng.IntN(len(steps))].Known
				start := time.Now()
				reason.Next(rules, turns, notes)
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
	run("game", guess.Classic(), inGame)
	run("hard-puzzle", guess.Classic(), inHardPuzzle)
	run("game", guess.Rules{Digits: 6}, inGame)
	run("game-with-repeats", guess.Rules{Digits: 5, Repeats: true}, inGame)
}
