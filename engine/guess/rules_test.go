package guess

import (
	"errors"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"caicai/engine"
)

func number(t testing.TB, digits string) Number {
	t.Helper()
	n, err := Rules{Digits: len(digits), LeadingZero: true, Repeats: true}.Parse(digits)
	if err != nil {
		t.Fatalf("Parse(%q) = %v, want nil", digits, err)
	}
	return n
}

// everyRules lists the valid rules up to a length.
func everyRules(maxDigits int) (all []Rules) {
	for digits := MinDigits; digits <= maxDigits; digits++ {
		for _, digitRange := range Ranges() {
			for flags := range 4 {
				r := Rules{Digits: digits, LeadingZero: flags&1 != 0, Range: digitRange, Repeats: flags&2 != 0}
				if NewSetup(ClassicMode, r).Validate() == nil {
					all = append(all, r)
				}
			}
		}
	}
	return all
}

// naiveAll lists the numbers of some rules without any of the package's code.
func naiveAll(r Rules) (all []string) {
	allowed := []string{"0123456789", "123456789", "12345678", "1234567", "123456"}[r.Range]
	for i := range int(math.Pow10(r.Digits)) {
		s := fmt.Sprintf("%0*d", r.Digits, i)
		repeats := strings.ContainsFunc(s, func(c rune) bool { return strings.Count(s, string(c)) > 1 })
		if (r.Repeats || !repeats) && (r.LeadingZero || s[0] != '0') && strings.Trim(s, allowed) == "" {
			all = append(all, s)
		}
	}
	return all
}

// naiveScore crosses digits off as a person would, in place first.
func naiveScore(secret, guess string) (c Clue) {
	var left [MaxDigits]byte
	for i := range len(secret) {
		if secret[i] == guess[i] {
			c.A++
		} else {
			left[i] = secret[i]
		}
	}
	for i := range len(guess) {
		if at := slices.Index(left[:], guess[i]); at >= 0 && secret[i] != guess[i] {
			c.B++
			left[at] = 0
		}
	}
	return c
}

func TestScoreAgreesWithANaiveScorerOnEveryPair(t *testing.T) {
	games := []Rules{RepeatsPreset.Rules(), {Digits: 6, Range: OneToSix}}
	if os.Getenv("CAICAI_EXHAUSTIVE") != "" { // The first of these holds every game of four digits.
		games = append(games,
			Rules{Digits: 4, LeadingZero: true, Repeats: true}, Rules{Digits: 5, Range: OneToSix, Repeats: true})
	}
	for _, r := range games {
		t.Run(fmt.Sprintf("%+v", r), func(t *testing.T) {
			t.Parallel()
			texts := naiveAll(r)
			numbers := r.All()
			for i, secret := range numbers {
				for j, guess := range numbers {
					got := Score(secret, guess)
					want := naiveScore(texts[i], texts[j])
					if got != want {
						t.Fatalf("%v against %v: %v, want %v", guess, secret, got, want)
					}
				}
			}
		})
	}
}

func TestCreditsOfRepeatedDigits(t *testing.T) {
	want := []Credit{CreditB, CreditA, CreditB, NoCredit}
	if got := Credits(number(t, "1123"), number(t, "3111")); !slices.Equal(got, want) {
		t.Errorf("Credits(1123, 3111) = %v, want %v", got, want)
	}
	numbers := Rules{Digits: 3, Range: OneToSix, Repeats: true}.All()
	for _, secret := range numbers {
		for _, guess := range numbers {
			var counts [CreditB + 1]uint8
			for _, credit := range Credits(secret, guess) {
				counts[credit]++
			}
			if Score(secret, guess) != (Clue{counts[CreditA], counts[CreditB]}) {
				t.Fatalf("Credits(%v, %v) has the counts %v, want those of %v",
					secret, guess, counts, Score(secret, guess))
			}
		}
	}
}

func TestScoreExamples(t *testing.T) {
	for _, c := range [][3]string{
		{"1234", "1243", "2A2B"}, {"1234", "4321", "0A4B"}, {"1234", "5678", "0A0B"},
		{"012", "021", "1A2B"}, {"098765", "098756", "4A2B"},
		{"1123", "3111", "1A2B"}, {"1123", "1111", "2A0B"}, {"1122", "1122", "4A0B"}, {"99999", "99990", "4A0B"},
	} {
		if got := Score(number(t, c[0]), number(t, c[1])).String(); got != c[2] {
			t.Errorf("%s against %s: %s, want %s", c[1], c[0], got, c[2])
		}
	}
}

func TestAllAndNthListTheSameNumbers(t *testing.T) {
	longer := []Rules{{Digits: 5}, {Digits: 5, Range: OneToSix, Repeats: true}, {Digits: 6, Range: OneToSeven}}
	for _, r := range append(everyRules(4), longer...) {
		want := naiveAll(r)
		all := r.All()
		if r.Count() != len(want) || len(all) != len(want) {
			t.Fatalf("%v: Count %d, All %d, want %d", r, r.Count(), len(all), len(want))
		}
		for i, n := range all {
			if n.String() != want[i] || r.Nth(i) != n {
				t.Fatalf("%v at %d: All %v, Nth %v, want %s", r, i, n, r.Nth(i), want[i])
			}
		}
	}
}

func TestSecretsAreUniform(t *testing.T) {
	const each = 50
	rng := engine.SeededSource(1).Stream("secret")
	seen := map[Number]float64{}
	for range each * 4536 {
		seen[Classic().Random(rng)]++
	}
	chi := 0.0
	for _, n := range Classic().All() {
		chi += (seen[n] - each) * (seen[n] - each) / each
	}
	if len(seen) != 4536 || math.Abs(chi-4535) > 4*math.Sqrt(2*4535) {
		t.Errorf("Random() drew %d secrets with chi-squared %.0f, want 4536 and near 4535", len(seen), chi)
	}
}

func TestParse(t *testing.T) {
	for typed, want := range map[string]string{"1023": "1023", "9876": "9876", "１２３４": "1234", " 1 2 3 4\r\n": "1234"} {
		t.Run(typed, func(t *testing.T) {
			if n, err := Classic().Parse(typed); err != nil || n.String() != want {
				t.Errorf("%q: %v, %v; want %s", typed, n, err, want)
			}
		})
	}
	for _, c := range []struct {
		typed  string
		reason Reason
		place  int
	}{
		{"", TooShort, 0}, {"123", TooShort, 3}, {"12345", TooLong, 4}, {"7271", Repeated, 2}, {"11", Repeated, 1},
		{"0123", StartsWithZero, 0}, {"12a4", NotDigit, 2}, {"-123", NotDigit, 0}, {"1猜34", NotDigit, 1},
	} {
		t.Run(fmt.Sprintf("%+v", c), func(t *testing.T) {
			_, err := Classic().Parse(c.typed)
			if r, ok := errors.AsType[*Refusal](err); !ok || r.Reason != c.reason || r.Place != c.place {
				t.Errorf("%q: %+v, want %s at %d", c.typed, err, c.reason, c.place)
			}
		})
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"1234", "１２３４", "12345", "0123", "\xff", "1 1", "1166", "1237"} {
		f.Add(seed)
	}
	valid := map[Rules][]string{}
	for _, p := range Presets() {
		valid[p.Rules()] = naiveAll(p.Rules())
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for rules, numbers := range valid {
			n, err := rules.Parse(typed)
			_, allowed := slices.BinarySearch(numbers, engine.FoldNumber(typed))
			if allowed != (err == nil) || allowed && n.String() != engine.FoldNumber(typed) {
				t.Errorf("Parse(%q) under %+v = %v, %v; want accepted = %v, as typed", typed, rules, n, err, allowed)
			}
		}
	})
}

func TestOnlyARangeWithAZeroKeepsALeadingZero(t *testing.T) {
	rules := Rules{Digits: 4, LeadingZero: true}
	for digits, want := range map[Range]bool{ZeroToNine: true, OneToSix: false} {
		if got := rules.WithRange(digits).LeadingZero; got != want {
			t.Errorf("WithRange(%v).LeadingZero = %v, want %v", digits, got, want)
		}
	}
}
