package reason

import (
	"math"
	"slices"

	"caicai/engine/guess"
)

const (
	// maxLinks is the most steps between a supposition and its clash.
	maxLinks = 4
	// maxBranches bounds the work on one supposition, however many clues there are.
	maxBranches = 600
	// maxExtraEffort is how much more effort than the simplest a refutation may take, and still be
	// worth a look for what it tells.
	maxExtraEffort = 12
)

// A hypothesis is one thing to suppose, and what is true if that fails.
type hypothesis struct {
	supposed, otherwise Claim
	effort              int
}

// hypotheses returns each supposition that is false, but is not yet known to be.
// Those of whole digits come first.
func (r *reasoner) hypotheses(k knowledge) (all []hypothesis) {
	add := func(one, other Claim, effort int) {
		for _, h := range [...]hypothesis{{one, other, effort}, {other, one, effort}} {
			truth := h.otherwise.grid(r.rules)
			if r.goal.Holds(truth) && !k.Holds(truth) {
				all = append(all, h)
			}
		}
	}
	for _, digit := range r.rules.Range.Digits().List() {
		add(Claim{In: guess.DigitsOf(digit)}, Claim{Out: guess.DigitsOf(digit)}, supposingEffort)
	}
	for place := range r.rules.Digits {
		for _, digit := range k.Open(place).List() {
			cell := []guess.Cell{{Digit: digit, Place: place}}
			add(Claim{At: cell}, Claim{NotAt: cell}, supposingCellEffort)
		}
	}
	return all
}

// A refutation is a chain of counts from a hypothesis to a clash. It has the grid's counts too.
type refutation struct {
	hypothesis
	chain []*count
	clash *count
}

// totalEffort returns the effort of the whole refutation. Each link costs more than the one before it.
//
// For example, supposing a digit (8), two links that count a total (4 + 1*2 and 4 + 2*2), and a clash in the grid (1)
// come to 23.
func (f *refutation) totalEffort() int {
	effort := f.effort + f.clash.effort
	links := 0
	for _, c := range f.chain {
		effort += c.effort
		if !c.ofGrid() {
			links++
			effort += links * linkEffort
		}
	}
	return effort
}

func (r *reasoner) supposing(h hypothesis, k knowledge) knowledge {
	return r.knowing(k.With(h.supposed.grid(r.rules)))
}

// follow goes along a chain, passing over any count that tells nothing. It returns nil unless that ends in a clash.
func (r *reasoner) follow(h hypothesis, chain []*count, k knowledge) *refutation {
	k = r.supposing(h, k)
	f := &refutation{hypothesis: h}
	for _, c := range chain {
		if more, ok := r.use(c, &k); ok {
			k = more
			f.chain = append(f.chain, c)
		}
	}
	f.clash = r.clash(&k)
	if f.clash == nil {
		return nil
	}
	return f
}

// tidy drops every count that a refutation is simpler without.
func (r *reasoner) tidy(f *refutation, k knowledge) *refutation {
	for i := len(f.chain) - 1; i >= 0; i-- {
		shorter := r.follow(f.hypothesis, slices.Delete(slices.Clone(f.chain), i, i+1), k)
		if shorter != nil && shorter.totalEffort() <= f.totalEffort() {
			f = shorter
			i = len(shorter.chain) // Another count may be needless now, so start again from the end.
		}
	}
	return f
}

// A branch is the end of one line of links. via is nil where the link is only what the grid forces.
type branch struct {
	knowledge
	from          *branch
	via           *count
	links, effort int
}

// refute returns the simplest refutation that it finds below a ceiling of effort, or nil.
//
// It searches breadth first from the hypothesis. A branch grows by each count that tells something new, and ends at a
// clash or after maxLinks. Each clash lowers the ceiling, so that only simpler refutations are looked for after it.
func (r *reasoner) refute(h hypothesis, k knowledge, links []*count, ceiling int) *refutation {
	start := r.supposing(h, k)
	if !r.mayClash(start) {
		return nil
	}
	queue := []*branch{{knowledge: start, effort: h.effort}}
	seen := map[guess.Grid]bool{}
	grow := func(from *branch, via *count, more knowledge, effort int) {
		if seen[more.Grid] || from.effort+effort >= ceiling {
			return
		}
		forced, forcedEffort := r.cascadeEffort(more)
		if !seen[forced.Grid] && forced != from.knowledge {
			queue = append(queue, &branch{forced, from, via, from.links + 1, from.effort + effort + forcedEffort})
		}
		seen[more.Grid] = true
		seen[forced.Grid] = true
	}
	var best *branch
	for i := 0; i < min(len(queue), maxBranches); i++ {
		b := queue[i]
		clash := r.clash(&b.knowledge)
		if clash != nil && b.effort+clash.effort < ceiling {
			best = b
			ceiling = b.effort + clash.effort
		}
		if clash != nil || b.links == maxLinks || b.effort >= ceiling {
			continue
		}
		if b.from == nil { // The first link may be what the grid alone forces from the hypothesis.
			grow(b, nil, b.knowledge, 0)
		}
		for _, c := range links {
			if more, ok := r.use(c, &b.knowledge); ok {
				grow(b, c, more, c.effort+(b.links+1)*linkEffort)
			}
		}
	}
	if best == nil {
		return nil
	}
	return r.tidy(r.follow(h, r.chainTo(best), k), k)
}

// mayClash is a quick way to rule a hypothesis out: no line of links gets further than as many sweeps do.
func (r *reasoner) mayClash(k knowledge) bool {
	for range maxLinks {
		more := r.sweep(k)
		if more == k {
			break
		}
		k = more
	}
	return r.clash(&k) != nil
}

// chainTo returns the counts that lead from the hypothesis to a branch, the grid's own among them.
func (r *reasoner) chainTo(b *branch) []*count {
	if b.from == nil {
		return nil
	}
	chain := r.chainTo(b.from)
	k := b.from.knowledge
	if b.via != nil {
		chain = append(chain, b.via)
		k, _ = r.use(b.via, &k)
	}
	r.cascade(k, func(c *count) { chain = append(chain, c) })
	return chain
}

// refutations returns the simplest that there is, and others that are not far behind.
func (r *reasoner) refutations(k knowledge) (all []*refutation) {
	// A count that is at its limit, and has told all that it can, may still clash but cannot be a link.
	links := slices.DeleteFunc(slices.Clone(r.clueCounts), func(c *count) bool {
		_, tellsMore := r.use(c, &k)
		return c.slack(&k, r.rules.Digits) == 0 && !tellsMore && !r.rules.Repeats
	})
	ceiling := math.MaxInt
	for _, h := range r.hypotheses(k) {
		if f := r.refute(h, k, links, ceiling); f != nil {
			all = append(all, f)
			ceiling = min(ceiling, f.totalEffort()+maxExtraEffort)
		}
	}
	return all
}
