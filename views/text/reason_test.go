package text

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/guess/puzzle"
	"caicai/engine/guess/reason"
)

func TestReasons(t *testing.T) {
	for clues, want := range map[string]string{
		"1234=0A1B 1356=0A0B": "Clue 2 is 0A0B, so 1, 3, 5 and 6 are out.",
		"1234=1A1B 1237=1A2B": "Clue 2 swaps clue 1's 4 for 7 and keeps its other digits, and the count of right digits rose by 1. So 7 is in, and 4 is out.",
		"1234=1A1B 5678=1A1B": "Clues 1 and 2 together account for all 4 digits of the number. So 0 and 9 are out.",
	} {
		t.Run(clues, func(t *testing.T) {
			turns, _ := guess.ReadClues(clues, guess.Classic())
			if step, _ := reason.Next(guess.Classic(), turns, guess.Grid{}); New(English).Reason(step) != want {
				t.Errorf("got %q", New(English).Reason(step))
			}
		})
	}
}

func figures(pattern, sentence string) (found []int) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(sentence, -1) {
		for _, figure := range regexp.MustCompile(`\d+`).FindAllString(match[1], -1) {
			n, _ := strconv.Atoi(figure)
			found = append(found, n)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// readBack turns the English words for a claim into a grid again.
func readBack(conclusion string, rules guess.Rules) (g guess.Grid) {
	length := rules.Digits
	const list = `((?:\d, )*\d(?: and \d)?) (?:is|are) `
	named := func(what string) guess.Digits { return guess.DigitsOf(figures(list+what+`(?:[,.;]|$)`, conclusion)...) }
	g.In = named("in")
	for place, name := range New(English).Lines("reason.places")[:length] {
		at := named(name)
		g.In, g.Struck[place] = g.In|at, g.Struck[place]|named("out")|named("not "+name)
		for other := range length {
			if other != place && !rules.Repeats {
				g.Struck[other] |= at | named(name+" or out")
			} else if other == place && at != 0 {
				g.Struck[place] |= guess.AllDigits &^ at
			}
		}
	}
	return g
}

func TestEachSentenceNamesItsCluesAndDigits(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 145 {
		rules, turns := []guess.Rules{guess.RepeatsPreset.Rules(), {Digits: 4, Range: guess.OneToSeven}}[i%2], []guess.Turn(nil)
		for secret := rules.Random(rng); len(turns) < 4; {
			g := rules.Random(rng)
			turns = append(turns, guess.Turn{Guess: g, Clue: guess.Score(secret, g)})
		}
		if i < 45 {
			rules, turns = guess.Classic(), puzzle.Make(puzzle.Setup{Level: puzzle.Levels()[i%3], Rules: guess.Classic()}, rng).Clues()
		}
		for step := range reason.Steps(rules, turns) {
			var cited []int
			for _, clue := range slices.Sorted(slices.Values(step.Clues)) {
				cited = append(cited, clue+1)
			}
			for _, lang := range Languages() {
				sentence := New(lang).Reason(step)
				named := figures(`(?:[Cc]lues? |第)((?:\d, )*\d(?: and \d)?)(?:[^位]|$)`, sentence)
				if strings.Contains(sentence, "%!") || strings.Contains(sentence, "  ") || !slices.Equal(named, cited) || len(regexp.MustCompile(`\. |。`).Split(strings.TrimSuffix(sentence, "。"), -1)) > 2 {
					t.Fatalf("%q for clues %v", sentence, cited)
				}
			}
			sentence := New(English).Reason(step)
			if len(step.Clues) == 0 && !step.Whole {
				if !slices.Equal(figures(`(\d)`, sentence), step.Digits.List()) {
					t.Fatalf("%q for %+v", sentence, step)
				}
				continue
			}
			parts := regexp.MustCompile(`[Ss]o |: |means |shows that `).Split(sentence, -1)
			if said := readBack(parts[len(parts)-1], rules); said.Without(step.Known) != step.Learned {
				t.Fatalf("%q says %+v, not %+v", sentence, said, step.Learned)
			}
		}
	}
}

func TestReasonsSayHowOftenADigitOccurs(t *testing.T) {
	rules := guess.RepeatsPreset.Rules()
	for clues, want := range map[string]string{
		"1111=2A0B":           "Clue 1 has 2 right digits, and the only digit left in its guess is 1. So 1 is in, exactly 2 times.",
		"6655=0A0B 6644=0A2B": "Clue 2 has 2 right digits, and the only digit left in its guess is 4. So 4 is in, at least 2 times.",
	} {
		turns, _ := guess.ReadClues(clues, rules)
		if said := each(slices.Collect(reason.Steps(rules, turns)), New(English).Reason); !slices.Contains(said, want) {
			t.Errorf("%s: %q", clues, said)
		}
	}
}
