package text

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
)

func TestReasons(t *testing.T) {
	for clues, want := range map[string]string{
		"1234=0A1B 1356=0A0B": "1356 (clue 2) has no right digit. So 1, 3, 5 and 6 are out.",
		"1234=1A1B 1237=1A2B": "Order aside, 1234 (clue 1) and 1237 (clue 2) differ in one digit: " +
			"4 is swapped for 7. The right digits go up from 2 to 3. So 7 is in, and 4 is out.",
		"1045=1A1B 3129=1A2B": "1045 (clue 1) has 2 right digits, and 3129 (clue 2) has 3. " +
			"That makes 2 + 3 = 5, one too many for four places, so one digit was counted twice. " +
			"Only 1 is in both guesses and not out. With that counted just once, the number is full. " +
			"There is no room for any more from outside the two guesses. So 1 is in, and 6, 7 and 8 are out.",
	} {
		t.Run(clues, func(t *testing.T) {
			turns, _ := guess.ReadClues(clues, guess.Classic())
			step, _ := reason.Next(guess.Classic(), turns, guess.Grid{})
			if got := New(English).Reason(step); got != want {
				t.Errorf("Reason = %q, want %q", got, want)
			}
		})
	}
}

// checkWords holds the words of a step, and of its links, against what it cites and claims.
func checkWords(t *testing.T, p *Printer, step reason.Step) {
	t.Helper()
	said := p.Marking('０').Reason(step)
	if brokenSentence.MatchString(said) {
		t.Fatalf("Reason(%+v) = %q, want no gap or unfilled verb in it", step, said)
	}
	for _, turn := range step.Turns {
		if !strings.Contains(said, turn.Guess.String()) {
			t.Fatalf("%q does not quote %v", said, turn.Guess)
		}
	}
	claimed := step.Claim.In | step.Claim.Out | step.Claim.Stranded
	for _, cell := range slices.Concat(step.Claim.At, step.Claim.OnlyAt) {
		claimed |= guess.DigitsOf(cell.Digit)
	}
	for _, digit := range claimed.List() {
		if !step.Whole && !strings.ContainsRune(said, '０'+rune(digit)) {
			t.Fatalf("%q does not speak of %d", said, digit)
		}
	}
	for _, sum := range sums.FindAllStringSubmatch(said, -1) {
		result := 0
		for term := range strings.FieldsSeq(strings.NewReplacer("+ ", "", "- ", "-").Replace(sum[1])) {
			n, _ := strconv.Atoi(term)
			result += n
		}
		if strconv.Itoa(result) != sum[2] {
			t.Fatalf("%q says %s, want the sum to be %d", said, sum[0], result)
		}
	}
	for _, part := range slices.Concat(step.Then, step.Follows) {
		checkWords(t, p, part)
	}
}

var (
	// brokenSentence finds a gap where a list was empty, or a message that was filled in wrongly.
	brokenSentence = regexp.MustCompile(`%!|  | [,.]|^ | $|[，。]{2}|[里经]有[，。了]|只剩[，。]`)
	sums           = regexp.MustCompile(`(\d(?: [+-] \d)+) = (-?\d+)`)
)

func TestEachStepQuotesItsGuessesNamesItsDigitsAndAddsUp(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 145 {
		rules := []guess.Rules{guess.RepeatsPreset.Rules(), {Digits: 4, Range: guess.OneToSeven}}[i%2]
		turns := []guess.Turn(nil)
		for secret := rules.Random(rng); len(turns) < 4; {
			g := rules.Random(rng)
			turns = append(turns, guess.Turn{Guess: g, Clue: guess.Score(secret, g)})
		}
		if i < 45 {
			rules = guess.Classic()
			turns = puzzle.DealLevel(puzzle.Setup{Level: puzzle.Levels()[i%3], Rules: guess.Classic()}, rng).Clues()
		}
		for step := range reason.Steps(rules, turns) {
			for _, lang := range Languages() {
				checkWords(t, New(lang), step)
			}
		}
	}
}

func TestReasonsSayHowOftenADigitOccurs(t *testing.T) {
	rules := guess.RepeatsPreset.Rules()
	for clues, want := range map[string]string{
		"1111=2A0B": "1111 (clue 1) has 2 right digits, and its only digit is 1. " +
			"So there are exactly two 1s.",
		"6655=0A0B 6644=0A2B": "6644 (clue 2) has 2 right digits, and with 6 out, only 4 is left. " +
			"So there are at least two 4s.",
	} {
		turns, _ := guess.ReadClues(clues, rules)
		if said := each(slices.Collect(reason.Steps(rules, turns)), New(English).Reason); !slices.Contains(said, want) {
			t.Errorf("the reasons for %s are %q, want %q among them", clues, said, want)
		}
	}
}
