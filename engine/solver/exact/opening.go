package exact

import (
	"cmp"
	"slices"
	"sync"
)

// An opening is one first guess of a whole game. It does the work of worker.try, but
// shares that out among workers.
type opening struct {
	guess    lane
	size     int
	branches []*branch
	tasks    []task
	// mu guards the branches' figures.
	mu sync.Mutex
}

// A branch is one part of an opening.
type branch struct {
	set []secret
	// best is the least cost found so far.
	best bound
	// floor is a lower bound on the cost. It rises to lowest once no task is left.
	floor int
	// lowest is the least that any of the branch's tasks has returned.
	lowest    int
	tasksLeft int
}

// A task is one second guess to try on one branch.
type task struct {
	*branch
	guess lane
	// rank is 0 for the branch's likeliest guess.
	rank int
}

// weight guesses at a task's share of the time, for the progress bar.
func (t task) weight() int { return len(t.set) * len(t.set) }

// plan puts the small branches first, as try does: their true costs come cheaply, and
// tighten the limit on the large ones.
func (w *worker) plan(all []secret, guess lane) *opening {
	o := &opening{guess: guess, size: len(all)}
	var parts [classes][]secret
	w.split(all, guess, &parts)
	slices.SortStableFunc(parts[:], func(a, b []secret) int { return len(a) - len(b) })
	for _, part := range parts {
		if len(part) == 0 {
			continue
		}
		b := &branch{set: part, best: bound{cost: unreachable}, floor: unreachable, lowest: unreachable}
		for rank, second := range w.options(part, unreachable) {
			b.floor = min(b.floor, second.floor)
			b.tasksLeft++
			o.tasks = append(o.tasks, task{b, second.guess, rank})
		}
		o.branches = append(o.branches, b)
	}
	return o
}

// search returns the opening's exact cost if that is below the limit, and otherwise
// a lower bound that is at least the limit.
func (o *opening) search(workers []*worker, limit int, finished func(task)) int {
	if limit == unreachable {
		// With no limit to tighten, each branch's likeliest guess goes first, so that its
		// other guesses start with a good cost to beat.
		slices.SortStableFunc(o.tasks, func(a, b task) int { return cmp.Or(a.rank-b.rank, b.weight()-a.weight()) })
	}
	queue := make(chan task, len(o.tasks))
	for _, t := range o.tasks {
		queue <- t
	}
	close(queue)
	var running sync.WaitGroup
	for _, w := range workers {
		running.Go(func() {
			for t := range queue {
				branchLimit := o.limitOn(t.branch, limit)
				cost := w.try(t.set, t.guess, branchLimit)
				o.finishTask(t, cost, branchLimit)
				if w.stopped() {
					return
				}
				finished(t)
			}
		})
	}
	running.Wait()
	return o.floor()
}

func (o *opening) floor() int {
	total := o.size
	for _, b := range o.branches {
		total += b.floor
	}
	return total
}

// limitOn returns what a branch must cost less than, to improve on itself and keep the opening below a limit.
func (o *opening) limitOn(b *branch, limit int) int {
	o.mu.Lock()
	defer o.mu.Unlock()
	others := o.floor() - b.floor
	return min(b.best.cost, limit-others)
}

// finishTask records the cost that a task returned under a limit.
func (o *opening) finishTask(t task, cost, limit int) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if cost < limit && cost < t.best.cost {
		t.best = bound{cost: cost, exact: true, guess: t.guess}
	}
	t.lowest = min(t.lowest, cost)
	t.tasksLeft--
	if t.tasksLeft == 0 {
		t.floor = max(t.floor, t.lowest)
	}
}
