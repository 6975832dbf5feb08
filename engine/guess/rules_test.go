package guess

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"caicai/engine"
)

func number(t testing.TB, digits string) Number {
	t.Helper()
	n, err := Rules{Digits: len(digits), LeadingZero: true}.Parse(digits)
	if err != nil {
		t.Fatalf("%s: %v", digits, err)
	}
	return n
}

// naiveAll lists the numbers of some rules without any of the package's code.
func naiveAll(r Rules) (all []string) {
	for i := range int(math.Pow10(r.Digits)) {
		s := fmt.Sprintf("%0*d", r.Digits, i)
		repeats := strings.ContainsFunc(s, func(c rune) bool { return strings.Count(s, string(c)) > 1 })
		if !repeats && (r.LeadingZero || s[0] != '0') {
			all = append(all, s)
		}
	}
	return all
}

func naiveScore(secret, guess string) (c Clue) {
	for i := range len(guess) {
		switch at := strings.IndexByte(secret, guess[i]); {
		case at == i:
			c.A++
		case at >= 0:
			c.B++
		}
	}
	return c
}

func TestScoreAgreesWithANaiveScorerOnEveryClassicPair(t *testing.T) {
	texts, numbers := naiveAll(Classic()), Classic().All()
	if len(texts) != 4536 || len(numbers) != 4536 {
		t.Fatalf("%d and %d numbers, want 4536", len(texts), len(numbers))
	}
	for i, secret := range numbers {
		for j, guess := range numbers {
			if got, want := Score(secret, guess), naiveScore(texts[i], texts[j]); got != want {
				t.Fatalf("%v against %v: %v, want %v", guess, secret, got, want)
			}
		}
	}
}

func TestScoreExamples(t *testing.T) {
	for _, c := range [][3]string{
		{"1234", "1243", "2A2B"}, {"1234", "4321", "0A4B"}, {"1234", "5678", "0A0B"},
		{"012", "021", "1A2B"}, {"098765", "098756", "4A2B"},
	} {
		if got := Score(number(t, c[0]), number(t, c[1])).String(); got != c[2] {
			t.Errorf("%s against %s: %s, want %s", c[1], c[0], got, c[2])
		}
	}
}

func TestAllAndNthListTheSameNumbers(t *testing.T) {
	for _, r := range []Rules{{3, false}, {3, true}, {4, false}, {4, true}, {5, false}} {
		want, all := naiveAll(r), r.All()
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
	rng, seen := engine.SeededSource(1).Stream("secret"), map[Number]float64{}
	for range each * 4536 {
		seen[Classic().Random(rng)]++
	}
	chi := 0.0
	for _, n := range Classic().All() {
		chi += (seen[n] - each) * (seen[n] - each) / each
	}
	if len(seen) != 4536 || math.Abs(chi-4535) > 4*math.Sqrt(2*4535) {
		t.Errorf("%d secrets seen, chi-squared %.0f", len(seen), chi)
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
	for _, seed := range []string{"1234", "１２３４", "12345", "0123", "\xff", "1 1"} {
		f.Add(seed)
	}
	valid := naiveAll(Classic())
	f.Fuzz(func(t *testing.T, typed string) {
		n, err := Classic().Parse(typed)
		_, allowed := slices.BinarySearch(valid, engine.Squeeze(typed))
		if allowed != (err == nil) || allowed && n.String() != engine.Squeeze(typed) {
			t.Errorf("%q read as %v, %v", typed, n, err)
		}
	})
}
