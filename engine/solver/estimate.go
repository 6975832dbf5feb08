package solver

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"sort"

	"caicai/engine/guess"
	"caicai/engine/solver/book"
	"caicai/engine/solver/effort"
	"caicai/engine/solver/symmetry"
)

const (
	// scoringBudget caps the guess-and-secret pairs of each pass of an estimate.
	scoringBudget = 30_000_000
	// maxLeaders is how many guesses get a look two moves ahead.
	maxLeaders = 16
	// clueCount is above the count of different clues at any length.
	clueCount = 32
)

// clueIndex numbers the clues without gaps. There are k+1 clues with k shared
// digits, so those with fewer take the first k(k+1)/2 numbers.
func clueIndex(c guess.Clue) uint8 {
	shared := c.A + c.B
	return (shared*(shared+1)/2 + c.A) % clueCount
}

// nearPerfectSplit returns a secret that tells all the others apart, or all but two.
// Nothing can beat the first; only the first can beat the second.
func nearPerfectSplit(secrets []guess.Number) (best guess.Number, ok bool) {
	if len(secrets) > clueCount {
		return best, false
	}
	for _, g := range secrets {
		var seen uint32 // It has a bit for each clue.
		clashes := 0
		for _, n := range secrets {
			bit := uint32(1) << clueIndex(guess.Score(n, g))
			if seen&bit != 0 {
				clashes++
			}
			seen |= bit
		}
		if clashes == 0 {
			return g, true
		}
		if clashes == 1 && !ok {
			best = g
			ok = true
		}
	}
	return best, ok
}

// An estimator estimates the effort that guesses leave on a set of secrets.
type estimator struct {
	secrets []guess.Number
	// rises holds, by a part's size, what one more secret adds to its effort.
	rises []int
}

func newEstimator(secrets []guess.Number) estimator {
	rises := effort.Table(len(secrets))
	for size := range secrets {
		rises[size] = rises[size+1] - rises[size]
	}
	return estimator{secrets, rises[:len(secrets)]}
}

// left returns the effort left after a guess. It stops adding once the total reaches the limit.
func (r estimator) left(g guess.Number, limit int) (total int) {
	// The clues are numbered by their two counts as they are, which is quicker than clueIndex.
	const base = 8
	var sizes [base * base]int32
	for _, n := range r.secrets {
		clue := guess.Score(g, n)
		if int(clue.A) == g.Len() {
			continue
		}
		size := &sizes[(clue.A*base+clue.B)%(base*base)]
		total += r.rises[*size]
		if total >= limit {
			break
		}
		*size++
	}
	return total
}

// estimate returns the allowed guess that looks best.
func estimate(rules guess.Rules, allowed, secrets []guess.Number) guess.Number {
	if len(secrets) > clueCount {
		group := symmetry.Of(rules, secrets)
		isRedundant := func(n guess.Number) bool { return !group.IsRepresentative(n) }
		allowed = slices.DeleteFunc(slices.Clone(allowed), isRedundant)
	}
	if len(allowed)*len(secrets) > scoringBudget {
		allowed = shortlist(allowed, secrets)
	}
	r := newEstimator(secrets)
	if !rules.Repeats {
		return r.leaders(allowed, 1)[0].guess
	}
	// With repeats, one move ahead does no better than the common rule of most entropy,
	// so the leaders get a look two moves ahead. Each look may score every pair of secrets.
	affordable := scoringBudget / len(secrets) / len(secrets)
	leaders := r.leaders(allowed, max(min(affordable, maxLeaders), 1))
	if len(leaders) > 1 {
		for i := range leaders {
			leaders[i].left = r.leftAfterTwo(leaders[i].guess)
		}
	}
	return slices.MinFunc(leaders, func(a, b rated) int { return a.left - b.left }).guess
}

// A rated guess has the effort that it leaves.
type rated struct {
	guess guess.Number
	left  int
}

// leaders returns the count guesses that leave least, best first. Of equals, the earlier is better.
func (r estimator) leaders(guesses []guess.Number, count int) (best []rated) {
	limit := math.MaxInt
	for _, g := range guesses {
		if left := r.left(g, limit); left < limit {
			at := sort.Search(len(best), func(i int) bool { return best[i].left > left })
			best = slices.Insert(best, at, rated{g, left})
			if len(best) >= count {
				best = best[:count]
				limit = best[count-1].left
			}
		}
	}
	return best
}

// leftAfterTwo is left, but it tries each part's own secrets as the next guess.
func (r estimator) leftAfterTwo(g guess.Number) (total int) {
	for _, part := range book.Split(r.secrets, g) {
		next := estimator{part.Secrets, r.rises}.leaders(part.Secrets, 1)[0]
		// Every secret in the part pays for that next guess.
		total += len(part.Secrets)*effort.Estimate(1) + next.left
	}
	return total
}

// shortlist keeps the guesses that do best on a fixed sample of the secrets.
func shortlist(guesses, secrets []guess.Number) []guess.Number {
	// The seed is fixed, so that a position always gets the same shuffle and the same advice.
	rng := rand.New(rand.NewPCG(1, 2))
	sample := slices.Clone(secrets)
	for i := range sample {
		j := rng.Uint64() % uint64(i+1)
		sample[i], sample[j] = sample[j], sample[i]
	}
	r := newEstimator(sample[:scoringBudget/len(guesses)])
	ranking := make([]rated, len(guesses))
	for i, g := range guesses {
		ranking[i] = rated{g, r.left(g, math.MaxInt)}
	}
	slices.SortFunc(ranking, func(a, b rated) int { return cmp.Or(a.left-b.left, a.guess.Compare(b.guess)) })
	kept := make([]guess.Number, scoringBudget/len(secrets))
	for i := range kept {
		kept[i] = ranking[i].guess
	}
	return kept
}
