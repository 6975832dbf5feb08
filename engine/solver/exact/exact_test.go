package exact

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"caicai/engine/guess"
)

// exhaustive reports whether to run the slow, full sizes in place of a sample.
func exhaustive() bool { return os.Getenv("CAICAI_EXHAUSTIVE") != "" }

// plainSearch tries every guess everywhere, with no bound at all.
type plainSearch struct {
	all   []guess.Number
	hard  bool
	known map[string]int
}

func (p plainSearch) after(set []guess.Number, g guess.Number) int {
	parts := map[guess.Clue][]guess.Number{}
	for _, n := range set {
		if n != g {
			parts[guess.Score(n, g)] = append(parts[guess.Score(n, g)], n)
		}
	}
	total := len(set)
	for _, part := range parts {
		if len(part) == len(set) {
			return math.MaxInt
		}
		total += p.cost(part)
	}
	return total
}

func (p plainSearch) cost(set []guess.Number) int {
	if len(set) <= 2 {
		return 2*len(set) - 1
	}
	name := fmt.Sprint(set)
	if _, ok := p.known[name]; !ok {
		allowed := p.all
		minCost := math.MaxInt
		if p.hard {
			allowed = set
		}
		for _, g := range allowed {
			minCost = min(minCost, p.after(set, g))
		}
		p.known[name] = minCost
	}
	return p.known[name]
}

func TestBestAgreesWithAPlainSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		rules guess.Rules
		hard  bool
		// These are the largest sets searched in a sample and in an exhaustive run.
		// The plain search slows steeply as they grow.
		largestSampled, largest int
	}{
		{guess.Rules{Digits: 3}, false, 11, 20},
		{guess.Rules{Digits: 3, LeadingZero: true}, false, 11, 20},
		{guess.Classic(), false, 7, 9},
		{guess.Classic(), true, 90, 90},
		{guess.Rules{Digits: 3, Repeats: true}, false, 11, 20},
		{guess.Rules{Digits: 3, Range: guess.OneToSix, Repeats: true}, false, 60, 60},
		{guess.RepeatsPreset.Rules(), false, 9, 14},
		{guess.RepeatsPreset.Rules(), true, 90, 90},
		{guess.Rules{Digits: 4, Repeats: true}, false, 6, 7},
		{guess.Rules{Digits: 4, Range: guess.OneToSix}, false, 14, 30},
	} {
		t.Run(fmt.Sprintf("%+v", c), func(t *testing.T) {
			plain := plainSearch{c.rules.All(), c.hard, map[string]int{}}
			positions := 2
			largest := c.largestSampled
			if exhaustive() {
				positions = 6
				largest = c.largest
			}
			for range positions {
				secret := c.rules.Random(rng)
				set := plain.all
				for turns := []guess.Turn(nil); len(set) > largest; set = c.rules.Fitting(turns) {
					g := c.rules.Random(rng)
					turns = append(turns, guess.Turn{Guess: g, Clue: guess.Score(secret, g)})
				}
				best, proven := Best(c.rules, c.hard, set, math.MaxInt)
				got := plain.after(set, best)
				want := plain.cost(set)
				if !proven || got != want {
					t.Fatalf("%v on %v costs %d, want %d (proven: %v)", best, set, got, want, proven)
				}
			}
		})
	}
}

func TestASpentBudgetIsNotCalledAProof(t *testing.T) {
	set := guess.Classic().Fitting([]guess.Turn{{Guess: guess.Spell(1, 0, 2, 3), Clue: guess.Clue{A: 1}}})
	if _, proven := Best(guess.Classic(), false, set, 1_000_000); proven {
		t.Error("Best() on too small a budget says that its guess is proven, want not proven")
	}
}

func TestProveStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Prove(ctx, guess.Rules{Digits: 3}, func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("Prove() after cancelling = %v, want context.Canceled", err)
	}
}
