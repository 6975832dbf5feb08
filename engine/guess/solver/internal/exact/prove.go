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
	t := newTables(rules, false, rules.All())
	shared := newMemo(map[int]int{3: 14, 4: 20}[rules.Digits])
	cancelled := new(atomic.Bool)
	defer context.AfterFunc(ctx, func() { cancelled.Store(true) })()
	workers := make([]*worker, runtime.GOMAXPROCS(0))
	for i := range workers {
		workers[i] = newWorker(t, shared, math.MaxInt, cancelled)
	}

	w, all := workers[0], t.everySecret()
	var openings []*opening
	total, done := 0, 0
	for _, o := range w.options(all, unreachable) {
		openings = append(openings, w.plan(all, o.guess))
		for _, task := range openings[len(openings)-1].tasks {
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
	best, least := openings[0], unreachable
	for _, o := range openings {
		if cost := o.search(workers, least, report); cost < least {
			best, least = o, cost
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for _, b := range best.branches {
		shared.put(w.keyOf(b.set), b.best)
	}
	strategy := w.extractAfter(all, best.guess, nil)
	return strategy, ctx.Err()
}

// extract appends a best strategy for a set. Of equally good guesses it takes
// the first option, not whichever a worker happened to find.
func (w *worker) extract(set []secret, strategy []guess.Number) []guess.Number {
	if len(set) == 1 {
		return append(strategy, w.secrets[set[0]])
	}
	defer func(base int) { w.optionStack = w.optionStack[:base] }(len(w.optionStack))
	cost := w.solve(set, w.keyOf(set), unreachable).cost
	for _, o := range w.options(set, cost+1) {
		if w.try(set, o.guess, cost+1) == cost {
			return w.extractAfter(set, o.guess, strategy)
		}
	}
	return strategy // the search was stopped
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
