package reason

import (
	"cmp"
	"slices"

	"caicai/engine/guess"
)

// A move is one step of a proof, before it is put into a Step.
type move interface {
	// apply returns what is known after the move, before the grid forces anything. ok is false if the move does
	// not hold, or tells nothing new.
	apply(r *reasoner, k knowledge) (more knowledge, effort int, ok bool)
	// explain is only for a move that can be made.
	explain(r *reasoner, k knowledge) Step
}

func (c *count) apply(r *reasoner, k knowledge) (knowledge, int, bool) {
	more, ok := r.use(c, &k)
	return more, c.effort, ok
}

func (f *refutation) apply(r *reasoner, k knowledge) (knowledge, int, bool) {
	more := k.With(f.otherwise.grid(r.rules))
	if more == k.Grid {
		return k, 0, false
	}
	here := r.follow(f.hypothesis, f.chain, k)
	if here == nil {
		return k, 0, false
	}
	return r.knowing(more), here.totalEffort(), true
}

func (t *trial) apply(r *reasoner, k knowledge) (knowledge, int, bool) {
	more := k.With(t.claim.grid(r.rules))
	return r.knowing(more), bareEffort, more != k.Grid && !slices.ContainsFunc(t.against, k.Allows)
}

// A path is some moves, and where they lead.
type path struct {
	knowledge
	from   *path
	last   move
	effort int
}

func (p *path) moves() []move {
	if p.from == nil {
		return nil
	}
	return append(p.from.moves(), p.last)
}

// How many paths a beam keeps. Finding the suppositions from one path costs as much as a whole proof without any.
const (
	supposingBeam = 3
	countingBeam  = 24
)

// A followUp adds what follows after a move without any choice, and says how much effort that takes.
type followUp func(knowledge) (more knowledge, effort int)

// beam returns the moves to the goal that take the least effort, of those that it tries. After each move it keeps
// only width paths. options lists the moves to try.
func (r *reasoner) beam(start knowledge, width int, options func(knowledge) []move, follow followUp) []move {
	var best *path
	for paths := []*path{{knowledge: start}}; len(paths) > 0; {
		var longer []*path
		for _, p := range paths {
			// A path that reaches the goal sets the effort to beat, and paths that cannot beat it end here.
			if p.Grid == r.goal && (best == nil || p.effort < best.effort) {
				best = p
			}
			if best != nil && p.effort >= best.effort {
				continue
			}
			// Every other path grows by each move that tells something new.
			for _, m := range options(p.knowledge) {
				more, effort, ok := m.apply(r, p.knowledge)
				if !ok {
					continue
				}
				more, followEffort := follow(more)
				total := p.effort + effort + followEffort
				longer = append(longer, &path{knowledge: more, from: p, last: m, effort: total})
			}
		}
		// Only the most promising go on, which is why the search is quick, and why it may miss the best proof.
		paths = r.bestPaths(longer, width)
	}
	return best.moves()
}

// bestPaths keeps the width paths that look cheapest to finish, no two of which lead to the same grid.
func (r *reasoner) bestPaths(paths []*path, width int) (kept []*path) {
	estimate := func(p *path) int { return p.effort + r.distance(p.knowledge) }
	slices.SortStableFunc(paths, func(a, b *path) int { return cmp.Compare(estimate(a), estimate(b)) })
	for _, p := range paths {
		if len(kept) < width && !slices.ContainsFunc(kept, func(other *path) bool { return other.Grid == p.Grid }) {
			kept = append(kept, p)
		}
	}
	return kept
}

// distance is a rough guess at the effort that is still to come: one for each cell that is yet to be struck, and two
// for each digit that is neither in nor out. With 12 such cells and 3 such digits it is 12 + 2*3 = 18.
func (r *reasoner) distance(k knowledge) int {
	missing := r.goal.Without(k.Grid)
	cells := 0
	for _, struck := range missing.Struck {
		cells += struck.Len()
	}
	undecidedDigits := guess.AllDigits &^ k.In &^ k.out
	return cells + 2*undecidedDigits.Len()
}

// prove returns the simplest proof that it finds. It works in three phases.
func (r *reasoner) prove(start knowledge) []move {
	// First it chooses the suppositions. Counting alone leads to the same grid in any order, so here all counting is
	// done at once and costs nothing, and the search only branches where counting is stuck. Most puzzles need none.
	free := func(k knowledge) (knowledge, int) { return r.exhaust(k), 0 }
	moves := r.beam(r.exhaust(start), supposingBeam, r.movesWhenStuck, free)

	// Then it starts again, with those suppositions and every count to choose from. Now each move costs its effort,
	// so the search finds which counts are worth making, and in what order.
	for _, c := range r.clueCounts {
		moves = append(moves, c)
	}
	proof := r.beam(start, countingBeam, func(knowledge) []move { return moves }, r.cascadeEffort)

	// Last it puts the plainest moves first, as a person would, and drops any move that the rest can do without.
	return r.trim(plainestFirst(proof), start)
}

// movesWhenStuck returns the suppositions that lead on where counting cannot, or else a trial of every number.
func (r *reasoner) movesWhenStuck(k knowledge) (moves []move) {
	for _, f := range r.refutations(k) {
		moves = append(moves, f)
	}
	if moves == nil {
		return []move{r.tryAll(k)}
	}
	return moves
}

func patternOf(m move) Pattern {
	if c, isCount := m.(*count); isCount {
		return c.pattern
	}
	return ""
}

// plainestFirst starts a proof with the clues that clear whole digits, and brings
// those with no A together. Neither kind depends on anything that is known.
func plainestFirst(proof []move) []move {
	firstNoA := slices.IndexFunc(proof, func(m move) bool { return patternOf(m) == NoneInPlace })
	position := func(m move) int {
		switch patternOf(m) {
		case NothingRight, AllFound:
			return -1
		case NoneInPlace:
			return firstNoA
		default:
			return slices.Index(proof, m)
		}
	}
	byPosition := func(a, b move) int { return cmp.Compare(position(a), position(b)) }
	return slices.SortedStableFunc(slices.Values(proof), byPosition)
}

// trim drops every move that the goal can be reached without.
func (r *reasoner) trim(proof []move, start knowledge) []move {
	proof, _ = r.replay(proof, start)
	for i := len(proof) - 1; i >= 0; i-- {
		if shorter, reaches := r.replay(slices.Delete(slices.Clone(proof), i, i+1), start); reaches {
			proof = shorter
			i = len(shorter) // Another move may be needless now, so start again from the end.
		}
	}
	return proof
}

// replay returns the moves that can be made in their turn, and whether they reach the goal.
func (r *reasoner) replay(proof []move, k knowledge) (made []move, reaches bool) {
	for _, m := range proof {
		if more, _, ok := m.apply(r, k); ok {
			k, _ = r.cascadeEffort(more)
			made = append(made, m)
		}
	}
	return made, k.Grid == r.goal
}

// plainest returns the simplest move there is, with the others that share its step.
// It is for a game in which several numbers fit, so that there is nothing to aim at.
func (r *reasoner) plainest(k knowledge) (moves []move) {
	for _, c := range r.clueCounts {
		joins := moves == nil || c.pattern == NoneInPlace && patternOf(moves[0]) == NoneInPlace
		if more, ok := r.use(c, &k); ok && joins {
			moves = append(moves, c)
			k = more
		}
	}
	if moves != nil {
		return moves
	}
	if all := r.refutations(k); all != nil {
		byEffort := func(a, b *refutation) int { return cmp.Compare(a.totalEffort(), b.totalEffort()) }
		return []move{slices.MinFunc(all, byEffort)}
	}
	return []move{r.tryAll(k)}
}
