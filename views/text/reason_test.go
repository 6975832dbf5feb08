package text

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
)

func TestEachCaseHasATeachersSentence(t *testing.T) {
	for _, c := range []struct {
		clues string
		is    reason.Case
		want  string
	}{
		{"1234=0A1B 1356=0A0B", reason.NoneRight, "1356 has no right digit. So 1, 3, 5 and 6 are out."},
		{
			"1234=1A1B 1237=1A2B", reason.GainingSwap,
			"1234 and 1237 use the same digits but for 4 and 7, and 1237 has one more right. So 7 is in, and 4 is out.",
		},
		{
			"5937=2A0B 9026=0A2B 4790=0A2B 3947=1A1B", reason.EqualSwap,
			"3947 and 4790 both have two right, and use the same digits but for 3 and 0. " +
				"The 0 is out, so 3 is out too.",
		},
		{
			"3629=0A1B 6984=1A1B 6791=0A2B 1283=1A1B 1853=0A2B", reason.WhatIf,
			"3 is the one right digit of 3629, so 6 and 9 are out. But 6791 needs two, and has only the digit 7 left.",
		},
		{
			"7350=2A0B 4085=0A2B 3890=1A0B 2107=0A1B", reason.SharedDigits,
			"With 3 out, 7350 needs two of 0, 5 and 7, and 2107 allows only one of 0 and 7. So 5 is in",
		},
		{
			"1795=0A1B 7548=1A1B 2417=0A2B 9586=1A1B 1534=0A1B", reason.EitherWay,
			"The A of 7548 is the 4 in third place, or the 8 in fourth place. Either way, 8 is not third:",
		},
		{
			"3860=1A1B 8709=0A1B 7450=0A1B 9520=0A2B 5671=1A0B", reason.FillsUp,
			"3860 and 9520 have two right each, and their shared 0 is out. " +
				"That makes four digits: the whole number, so 1, 4 and 7 are out.",
		},
		{
			"1045=1A1B 3129=1A2B", reason.CountedTwice,
			"That makes five digits for four places, so one is counted twice. They share only 1, so 1 is in.",
		},
		{
			"8729=0A0B 2693=0A2B 5697=1A1B 6821=0A2B 7230=0A1B", reason.AllNeeded,
			"Now the 1 can only be third, and the 6 only fourth. The number is 5316.",
		},
	} {
		turns, _ := guess.ReadClues(c.clues, guess.Classic())
		var said []string
		for step := range reason.Steps(guess.Classic(), turns) {
			if step.Case() == c.is {
				said = append(said, New(English).Marking('0').Reason(step))
			}
		}
		if !strings.Contains(strings.Join(said, "\n"), c.want) {
			t.Errorf("the %s steps of %s are %q, want %q in them", c.is, c.clues, said, c.want)
		}
	}
}

func TestOnlyPaperNumbersTheClues(t *testing.T) {
	turns, _ := guess.ReadClues("1234=0A1B 1356=0A0B", guess.Classic())
	step, _ := reason.Next(guess.Classic(), turns, guess.Grid{})
	paper := New(English)
	for printer, want := range map[*Printer]string{
		paper:              "Nothing right: look at 1356 (clue 2). What can you cross out?",
		paper.Marking('0'): "Nothing right: look at 1356. What can you cross out?",
	} {
		if got := printer.Lead(step); got != want {
			t.Errorf("Lead = %q, want %q", got, want)
		}
	}
}

// BenchmarkReasonLength counts the words in each line of some English solutions, from rating 700 to 2100.
func BenchmarkReasonLength(b *testing.B) {
	for name, p := range map[string]*Printer{"paper": New(English), "screen": New(English).Marking('0')} {
		b.Run(name, func(b *testing.B) {
			rng := rand.New(rand.NewPCG(29, 1))
			var words []int
			for i := 0; b.Loop(); i++ {
				dealt := puzzle.Deal(puzzle.Spec{Rules: guess.Classic(), Rating: 700 + i%15*100}, rng)
				for step := range reason.Steps(guess.Classic(), dealt.Clues()) {
					for _, line := range p.ReasonLines(step) {
						words = append(words, len(strings.Fields(line)))
					}
				}
			}
			slices.Sort(words)
			b.ReportMetric(float64(words[len(words)/2]), "median-words")
			b.ReportMetric(float64(words[len(words)*95/100]), "p95-words")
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
	if lead := p.Lead(step); !step.Clash && brokenSentence.MatchString(lead) {
		t.Fatalf("Lead(%+v) = %q, want no gap or unfilled verb in it", step, lead)
	}
	for _, part := range slices.Concat(step.Links(), step.Follows) {
		checkWords(t, p, part)
	}
}

var (
	// brokenSentence finds a gap where a list was empty, or a message that was filled in wrongly.
	brokenSentence = regexp.MustCompile(`%!|  | [,.]|^ | $|[，。]{2}|[里经]有[，。了]|只剩[，。]`)
)

func TestEachStepQuotesItsGuessesAndNamesItsDigits(t *testing.T) {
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
			turns = puzzle.Deal(puzzle.Setup{Level: puzzle.Levels()[i%3], Rules: guess.Classic()}.Spec(), rng).Clues()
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
		"1111=2A0B": "1111 (clue 1) has two right digits, and its only digit is 1. " +
			"So there are exactly two 1s.",
		"6655=0A0B 6644=0A2B": "6644 (clue 2) has two right digits, and with 6 out, only 4 is left. " +
			"So there are at least two 4s.",
	} {
		turns, _ := guess.ReadClues(clues, rules)
		if said := each(slices.Collect(reason.Steps(rules, turns)), New(English).Reason); !slices.Contains(said, want) {
			t.Errorf("the reasons for %s are %q, want %q among them", clues, said, want)
		}
	}
}
