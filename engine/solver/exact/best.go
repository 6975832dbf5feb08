package exact

import (
	"sync/atomic"

	"caicai/engine/guess"
)

// Best searches one position for a fixed amount of work. If that is enough, the
// guess is proven best. If not, it is the best one found, or no number at all.
func Best(rules guess.Rules, hard bool, secrets []guess.Number, budget int) (best guess.Number, proven bool) {
	w, b := solveAlone(rules, hard, secrets, budget)
	if !b.exact {
		return guess.Number{}, false
	}
	return w.guesses[b.guess], !w.stopped()
}

// Total searches as Best does, and returns the least total of guesses over all the secrets.
func Total(rules guess.Rules, hard bool, secrets []guess.Number, budget int) (total int, proven bool) {
	w, b := solveAlone(rules, hard, secrets, budget)
	return b.cost, b.exact && !w.stopped()
}

func solveAlone(rules guess.Rules, hard bool, secrets []guess.Number, budget int) (*worker, bound) {
	const memoBits = 14
	neverCancelled := new(atomic.Bool)
	w := newWorker(newTables(rules, hard, secrets), newMemo(memoBits), budget, neverCancelled)
	set := w.everySecret()
	return w, w.solve(set, w.keyOf(set), unreachable)
}
