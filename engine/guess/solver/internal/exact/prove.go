package exact

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"caicai/engine/guess"
)

// A task is one second guess to try on one part of an opening.
type task struct {
	*branch
	option
	rank int
}

// A branch is one part of an opening, with the least cost found for it so far.
type branch struct {
	set  []secret
	mu   sync.Mutex
	best bound
}

func (b *branch) limit() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.best.cost
}

func (b *branch) offer(guess lane, cost int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if cost < b.best.cost {
		b.best = bound{cost, true, guess}
	}
}

// weight guesses at a task's share of the time, for the progress bar.
func (t task) weight() int { return len(t.set) * len(t.set) }

// Prove finds a best strategy for a whole game, on all cores. It lists the
// strategy's guesses depth first, with parts in the order of their lowest
// secrets; the list is the same on every run. progress gets the share done,
// from one goroutine at a time.
func Prove(ctx context.Context, rules guess.Rules, progress func(done float64)) ([]guess.Number, error) {
	t := newTables(rules, false, rules.All())
	shared, cancelled := newMemo(map[int]int{3: 14, 4: 20}[rules.Digits]), new(atomic.Bool)
	defer context.AfterFunc(ctx, func() { cancelled.Store(true) })()
	newWorker := func() *worker { return &worker{tables: t, memo: shared, budget: math.MaxInt, cancelled: cancelled} }

	w := newWorker()
	tasks := w.plan()
	runAll(tasks, newWorker, progress)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for _, task := range tasks {
		shared.put(w.keyOf(task.set), task.best)
	}
	strategy := w.extract(w.everySecret(), nil)
	return strategy, ctx.Err()
}

// plan puts every branch's likeliest guess first, so that the other guesses
// start with a good limit to beat.
func (w *worker) plan() (tasks []task) {
	all := w.everySecret()
	for _, opening := range w.options(all, unreachable) {
		var parts [classes][]secret
		w.split(all, opening.guess, &parts)
		for _, part := range parts {
			if len(part) == 0 {
				continue
			}
			b := &branch{set: part, best: bound{cost: unreachable}}
			for rank, o := range w.options(part, unreachable) {
				tasks = append(tasks, task{b, o, rank})
			}
		}
	}
	slices.SortStableFunc(tasks, func(a, b task) int { return cmp.Or(a.rank-b.rank, b.weight()-a.weight()) })
	return tasks
}

func runAll(tasks []task, newWorker func() *worker, progress func(float64)) {
	queue := make(chan task, len(tasks))
	total, done := 0, 0
	for _, t := range tasks {
		queue <- t
		total += t.weight()
	}
	close(queue)
	var reporting sync.Mutex
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			w := newWorker()
			for t := range queue {
				t.offer(t.guess, w.try(t.set, t.guess, t.limit()))
				if w.stopped() {
					return
				}
				reporting.Lock()
				done += t.weight()
				progress(float64(done) / float64(total))
				reporting.Unlock()
			}
		})
	}
	workers.Wait()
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
		if w.try(set, o.guess, cost+1) != cost {
			continue
		}
		var parts [classes][]secret
		w.split(set, o.guess, &parts)
		rest := slices.DeleteFunc(parts[:], func(part []secret) bool { return len(part) == 0 })
		slices.SortFunc(rest, func(a, b []secret) int { return int(a[0]) - int(b[0]) })
		strategy = append(strategy, w.guesses[o.guess])
		for _, part := range rest {
			strategy = w.extract(part, strategy)
		}
		break
	}
	return strategy
}
