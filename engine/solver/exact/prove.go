package exact

import (
	"context"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"caicai/engine/guess"
)

// MaxSecrets is the largest game that Prove takes. Its tables grow with the square of this.
const MaxSecrets = 5040

// Prove finds a best strategy for a whole game, on all cores. It lists the
// strategy's guesses depth first, with parts in the order of their lowest
// secrets; the list is the same on every run. progress gets the share done,
// from one goroutine at a time.
func Prove(ctx context.Context, rules guess.Rules, progress func(done float64)) ([]guess.Number, error) {
	const hard = false // A whole strategy may play any guess.
	t := newTables(rules, hard, rules.All())
	memoBitsByDigits := map[int]int{3: 14, 4: 20}
	sharedMemo := newMemo(memoBitsByDigits[rules.Digits])
	cancelled := new(atomic.Bool)
	stopWatching := context.AfterFunc(ctx, func() { cancelled.Store(true) })
	defer stopWatching()
	workers := make([]*worker, runtime.GOMAXPROCS(0))
	for i := range workers {
		workers[i] = newWorker(t, sharedMemo, math.MaxInt, cancelled)
	}

	w := workers[0]
	all := t.everySecret()
	var openings []*opening
	total := 0
	done := 0
	for _, o := range w.options(all, unreachable) {
		planned := w.plan(all, o.guess)
		openings = append(openings, planned)
		for _, task := range planned.tasks {
			total += task.weight()
		}
	}
	var reporting sync.Mutex
	report := func(finished task) {
		reporting.Lock()
		defer reporting.Unlock()
		done += finished.weight()
		progress(float64(done) / float64(total))
	}

	// The likeliest opening comes first, and each other only has to be shown no better.
	best := openings[0]
	minCost := unreachable
	for _, o := range openings {
		cost := o.search(workers, minCost, report)
		if cost < minCost {
			best = o
			minCost = cost
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for _, b := range best.branches {
		sharedMemo.put(w.keyOf(b.set), b.best)
	}
	strategy := w.extractAfter(all, best.guess, nil)
	return strategy, ctx.Err()
}

// firstBest returns a best guess for a set. Of equally good guesses it takes the first
// option, not whichever a worker happened to find. It finds none only if the search was stopped.
func (w *worker) firstBest(set []secret) (best lane, found bool) {
	base := len(w.optionStack)
	defer func() { w.optionStack = w.optionStack[:base] }()
	cost := w.solve(set, w.keyOf(set), unreachable).cost
	for _, o := range w.options(set, cost+1) {
		if w.try(set, o.guess, cost+1) == cost {
			return o.guess, true
		}
	}
	return 0, false
}

// extract appends a best strategy for a set.
func (w *worker) extract(set []secret, strategy []guess.Number) []guess.Number {
	if len(set) == 1 {
		return append(strategy, w.secrets[set[0]])
	}
	if best, found := w.firstBest(set); found {
		return w.extractAfter(set, best, strategy)
	}
	return strategy
}

// extractAfter is extract with the first guess given.
func (w *worker) extractAfter(set []secret, first lane, strategy []guess.Number) []guess.Number {
	var parts [classes][]secret
	w.split(set, first, &parts)
	rest := slices.DeleteFunc(parts[:], func(part []secret) bool { return len(part) == 0 })
	slices.SortFunc(rest, func(a, b []secret) int { return int(a[0]) - int(b[0]) })
	strategy = append(strategy, w.guesses[first])
	for _, part := range rest {
		strategy = w.extract(part, strategy)
	}
	return strategy
}
