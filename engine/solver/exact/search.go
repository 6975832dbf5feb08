package exact

import (
	"math"
	"slices"
	"sync/atomic"

	"caicai/engine/guess"
	"caicai/engine/solver/symmetry"
)

// unreachable is above every cost.
const unreachable = math.MaxUint16

// symmetryPaysFrom is the count of options worth thinning out by symmetry.
const symmetryPaysFrom = 24

// A worker is one goroutine's part in a search.
type worker struct {
	*tables
	memo memo
	// work counts steps, not time, so a budget runs out at the same point on
	// every machine.
	work, budget int
	cancelled    *atomic.Bool
	// The stacks are scratch space, so that searching allocates nothing.
	secretStack []secret
	optionStack []option
	// counters has 16 bits for each family.
	counters []uint64
	sliced   slicedSet
	// classes holds that of each secret in the set that is being split.
	classes []uint8
}

func newWorker(t *tables, m memo, budget int, cancelled *atomic.Bool) *worker {
	return &worker{tables: t, memo: m, budget: budget, cancelled: cancelled, counters: make([]uint64, len(t.reach[0]))}
}

// stopped means that results are no longer true and must not be kept.
func (w *worker) stopped() bool { return w.work > w.budget || w.cancelled.Load() }

func (w *worker) symmetries(set []secret) *symmetry.Group {
	numbers := make([]guess.Number, len(set))
	for i, s := range set {
		numbers[i] = w.secrets[s]
	}
	w.work += 4000 + 50*len(set)
	return symmetry.Of(w.rules, numbers)
}

// quickBound bounds a set by the lowest floor of any guess, unless more is known.
func (w *worker) quickBound(set []secret, k key) bound {
	if known, ok := w.memo.get(k); ok {
		return known
	}
	var b bound
	lower := func(guess lane, floor int) int {
		b = bound{cost: floor, guess: guess}
		return floor
	}
	w.sliced.fill(w.tables, set)
	limit := w.scanMembers(set, unreachable, lower)
	w.scanOthers(set, limit, lower)
	b.exact = w.rate(b.guess).floorIsExact
	w.memo.put(k, b)
	return b
}

// options returns the guesses whose floor is below a limit, likeliest first.
// They live on the option stack.
func (w *worker) options(set []secret, limit int) []option {
	base := len(w.optionStack)
	collect := func(guess lane, _ int) int {
		w.optionStack = append(w.optionStack, option{guess: guess})
		return limit
	}
	w.sliced.fill(w.tables, set)
	w.scanMembers(set, limit, collect)
	w.scanOthers(set, limit, collect)
	options := w.optionStack[base:]
	if len(options) >= symmetryPaysFrom {
		group := w.symmetries(set)
		options = slices.DeleteFunc(options, func(o option) bool { return !group.IsRepresentative(w.guesses[o.guess]) })
	}
	for i, o := range options {
		options[i] = w.rate(o.guess)
	}
	w.work += len(options) * (len(set) + 100)
	slices.SortFunc(options, func(a, b option) int {
		return (a.estimate-b.estimate)<<laneBits + int(a.guess) - int(b.guess) // Equal estimates go by lane.
	})
	return options
}

// solve returns a set's exact cost if that is below the limit, and otherwise
// a lower bound that is at least the limit.
func (w *worker) solve(set []secret, k key, limit int) bound {
	known := w.quickBound(set, k)
	if known.exact || known.cost >= limit || w.stopped() {
		return known
	}
	best := bound{cost: limit, guess: known.guess}
	consider := func(guess lane) {
		cost := w.try(set, guess, best.cost)
		if cost < best.cost {
			best = bound{cost: cost, exact: true, guess: guess}
		}
	}
	if len(set) <= countOnlyUpTo {
		consider(known.guess) // It often meets the bound, which saves a scan.
	}
	if best.cost > known.cost {
		base := len(w.optionStack)
		for _, o := range w.options(set, best.cost) {
			if o.floor < best.cost && best.cost > known.cost {
				consider(o.guess)
			}
		}
		w.optionStack = w.optionStack[:base]
	}
	if !w.stopped() {
		w.memo.put(k, best)
	}
	return best
}

// split sorts a set into parts by the clue that each secret gives a guess. The
// parts live on the secret stack; the win is left empty.
func (w *worker) split(set []secret, guess lane, parts *[classes][]secret) {
	var sizes [classes]int
	played := w.signatures[guess]
	w.classes = slices.Grow(w.classes[:0], len(set))[:len(set)]
	for i, s := range set {
		w.classes[i] = w.secretSignatures[s].class(played)
		sizes[w.classes[i]%classes]++
	}
	base := len(w.secretStack)
	w.secretStack = append(w.secretStack, set...)
	for class, size := range sizes {
		// Each part starts empty, with just enough capacity for the appends below.
		parts[class] = w.secretStack[base : base : base+size]
		base += size
	}
	for i, s := range set {
		class := w.classes[i] % classes
		parts[class] = append(parts[class], s)
	}
	parts[w.win] = nil
}

// try is solve with the first guess given. It raises the guess's floor in
// steps, cheapest first, and gives up as soon as that reaches the limit.
func (w *worker) try(set []secret, guess lane, limit int) int {
	if w.stopped() {
		return limit
	}
	base := len(w.secretStack)
	defer func() { w.secretStack = w.secretStack[:base] }()
	w.work += 10*len(set) + 200
	var parts [classes][]secret
	w.split(set, guess, &parts)

	type open struct {
		set []secret
		key key
		bound
	}
	var space [classes]open
	pending := space[:0]
	// First each part counts for the floor of its size, which is exact up to two secrets.
	total := len(set)
	for _, part := range &parts {
		total += w.floor[len(part)]
		if len(part) > 2 {
			pending = append(pending, open{set: part})
			// An insertion sort keeps the largest part first.
			for i := len(pending) - 1; i > 0 && len(pending[i-1].set) < len(part); i-- {
				pending[i-1], pending[i] = pending[i], pending[i-1]
			}
		}
	}
	// Then each gets its quick bound, largest first.
	for i := 0; i < len(pending) && total < limit; i++ {
		p := &pending[i]
		p.key = w.keyOf(p.set)
		p.bound = w.quickBound(p.set, p.key)
		total += p.cost - w.floor[len(p.set)]
	}
	// Last, each is solved, smallest first.
	for i := len(pending) - 1; i >= 0 && total < limit; i-- {
		p := &pending[i]
		if !p.exact {
			others := total - p.cost
			total = others + w.solve(p.set, p.key, limit-others).cost
		}
	}
	if w.stopped() {
		return limit
	}
	return total
}
