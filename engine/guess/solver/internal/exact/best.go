package exact

import (
	"sync/atomic"

	"caicai/engine/guess"
)

// Best searches one position for a fixed amount of work. If that is enough, the
// guess is proven best. If not, it is the best one found, or no number at all.
func Best(rules guess.Rules, hard bool, secrets []guess.Number, budget int) (best guess.Number, proven bool) {
	const memoBits = 14
	neverCancelled := new(atomic.Bool)
	w := newWorker(newTables(rules, hard, secrets), newMemo(memoBits), budget, neverCancelled)
	set := w.everySecret()
	b := w.solve(set, w.keyOf(set), unreachable)
	if !b.exact {
		return guess.Number{}, false
	}
	return w.guesses[b.guess], !w.stopped()
}
