package exact

import (
	"math"
	"slices"
	"sync/atomic"

	"caicai/engine/guess"
)

// A Prover searches many positions of one game to the end, and uses what it has
// learnt from each for the others. It is safe for concurrent use.
type Prover struct {
	tables *tables
	memo   memo
}

// NewProver returns one for a game that Prove takes. Its memo takes 64 bytes times 2^memoBits.
func NewProver(rules guess.Rules, memoBits int) *Prover {
	const hard = false // A Prover may play any guess.
	return &Prover{newTables(rules, hard, rules.All()), newMemo(memoBits)}
}

// Best returns a best guess for two or more secrets. It is the same whatever has been searched before.
func (p *Prover) Best(secrets []guess.Number) guess.Number {
	best, _ := p.worker().firstBest(p.setOf(secrets))
	return p.tables.guesses[best]
}

// Cost returns the fewest guesses that some secrets take in all, after a first one.
func (p *Prover) Cost(secrets []guess.Number, first guess.Number) int {
	return p.worker().try(p.setOf(secrets), lane(slices.Index(p.tables.guesses, first)), unreachable)
}

func (p *Prover) worker() *worker {
	neverCancelled := new(atomic.Bool)
	return newWorker(p.tables, p.memo, math.MaxInt, neverCancelled)
}

func (p *Prover) setOf(secrets []guess.Number) []secret {
	set := make([]secret, len(secrets))
	for i, n := range secrets {
		index, _ := slices.BinarySearchFunc(p.tables.secrets, n, guess.Number.Compare)
		set[i] = secret(index)
	}
	return set
}
