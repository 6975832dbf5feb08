package openings

import (
	"math/rand/v2"
	"os"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/solver/exact"
)

func TestTheTableIsWholeAndSmall(t *testing.T) {
	for _, pair := range Pairs() {
		for _, p := range pair.Positions() {
			if _, found := Best(p.Turns()); !found {
				t.Errorf("Best(%v) finds nothing, want a guess", p.Turns())
			}
		}
	}
	if len(table) >= 200_000 {
		t.Errorf("the table has %d bytes, want under 200,000", len(table))
	}
}

// The positions have any labels, so this also checks the way to the standard form and back.
func TestASampleIsProvenAgain(t *testing.T) {
	rules := guess.Classic()
	rng := rand.New(rand.NewPCG(1, 1))
	sample := 25
	largest := 120
	if os.Getenv("CAICAI_EXHAUSTIVE") != "" {
		sample = 150
		largest = 600
	}
	prover := exact.NewProver(rules, 20)
	for sample > 0 {
		secret := rules.Random(rng)
		var turns []guess.Turn
		for range 1 + rng.IntN(2) {
			n := rules.Random(rng)
			turns = append(turns, guess.Turn{Guess: n, Clue: guess.Score(secret, n)})
		}
		secrets := rules.Fitting(turns)
		if len(secrets) <= 2 || len(secrets) > largest {
			continue
		}
		sample--
		best, found := Best(turns)
		if !found || prover.Cost(secrets, best) != prover.Cost(secrets, prover.Best(secrets)) {
			t.Errorf("Best(%v) = %v, %v; want one as good as %v", turns, best, found, prover.Best(secrets))
		}
	}
}
