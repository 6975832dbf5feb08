package reason

import (
	"cmp"
	"slices"

	"caicai/engine/guess"
)

// A reasoner holds every count that some rules and clues allow.
type reasoner struct {
	rules guess.Rules
	turns []guess.Turn
	// Both lists have the plainest counts first.
	gridCounts, clueCounts []*count
	// fitting holds the numbers that fit, and goal all that they have in common.
	fitting []guess.Number
	goal    guess.Grid
}

func newReasoner(rules guess.Rules, turns []guess.Turn) *reasoner {
	r := &reasoner{
		rules:      rules,
		turns:      turns,
		gridCounts: gridCounts(rules),
		fitting:    rules.Fitting(turns),
		goal:       rules.Grid(),
	}
	if len(r.fitting) > 0 {
		r.goal = rules.GridOf(r.fitting)
	}
	var clues []*clue
	for row, turn := range turns {
		next := newClue(row, turn, rules)
		r.clueCounts = append(r.clueCounts, countsOfOne(next, rules)...)
		for _, earlier := range clues {
			r.clueCounts = append(r.clueCounts, countsOfTwo(earlier, next, rules)...)
		}
		clues = append(clues, next)
	}
	slices.SortStableFunc(r.clueCounts, func(a, b *count) int { return cmp.Compare(a.rank(), b.rank()) })
	return r
}

// rank is a count's effort, except that clearing whole digits comes before striking the places of a guess with no A.
func (c *count) rank() int {
	if c.pattern == NoneInPlace {
		return plainestEffort + 1
	}
	return c.effort
}

func gridCounts(rules guess.Rules) (counts []*count) {
	add := func(b bound, pattern Pattern, index int) {
		counts = append(counts, &count{bound: b, pattern: pattern, effort: gridEffort, index: index})
	}
	for place := range rules.Digits {
		add(lastDigit, DigitsLeft, place)
	}
	for _, digit := range rules.Range.Digits().List() {
		add(lastPlace, PlacesLeft, digit)
	}
	add(numberFull, PlacesLeft, 0)
	if !rules.Repeats {
		add(digitsNeeded, DigitsLeft, 0)
	}
	return counts
}

// countsOfOne gives the plainest cases of a bound patterns of their own. With
// repeats a digit is never used up, so some bounds do not hold.
func countsOfOne(c *clue, rules guess.Rules) (counts []*count) {
	add := func(applies bool, b bound, pattern Pattern, effort int) {
		if applies {
			counts = append(counts, &count{bound: b, pattern: pattern, effort: effort, first: c})
		}
	}
	add(c.total == 0, totalMet, NothingRight, plainestEffort)
	if c.total == 0 {
		return counts
	}
	add(c.lacking() == 0, totalNeeded, AllFound, plainestEffort)
	add(c.lacking() > 0 && c.own.Len() < len(c.cells), oneDigit, OneDigit, totalEffort)
	add(c.lacking() > 0, totalMet, TotalMet, totalEffort)
	add(c.lacking() > 0, totalNeeded, TotalNeeded, totalEffort)
	add(c.a == 0, aMet, NoneInPlace, noAEffort)
	add(c.a > 0, aMet, AMet, placesEffort)
	add(c.a > 0, aNeeded, ANeeded, placesEffort)
	add(c.b == 0, bMet, NoneMoved, placesEffort)
	add(c.a > 0 && c.b > 0, bMet, BMet, movedEffort)
	add(c.a > 0 && c.b > 0 && !rules.Repeats, bNeeded, BNeeded, movedEffort)
	add(c.lacking() > 0, restMet, RestMet, otherEffort)
	add(c.lacking() > 0 && !rules.Repeats, restNeeded, RestNeeded, otherEffort)
	return counts
}

func countsOfTwo(first, second *clue, rules guess.Rules) (counts []*count) {
	for _, c := range []*clue{first, second} {
		saysAllAlone := c.total == 0 || c.lacking() == 0
		if saysAllAlone || c.own.Len() < len(c.cells) { // A digit that is twice in a guess spoils the sums.
			return nil
		}
	}
	swapped := (second.own &^ first.own).Len()
	if swapped > 0 && swapped < rules.Digits {
		effort := swapEffort + swapped*swappedEffort
		counts = append(counts,
			&count{bound: swap, pattern: Overlap, effort: effort, first: first, second: second},
			&count{bound: swap, pattern: Overlap, effort: effort, first: second, second: first})
	}
	counts = append(counts, &count{bound: addUp, pattern: AddUp, effort: addUpEffort, first: first, second: second})
	if !rules.Repeats {
		counts = append(counts,
			&count{bound: fallShort, pattern: FallShort, effort: addUpEffort, first: first, second: second})
	}
	return counts
}

func (r *reasoner) knowing(g guess.Grid) knowledge { return knowledge{g, g.Out(r.rules.Digits)} }

// use returns what is known after a count, if that tells anything new.
func (r *reasoner) use(c *count, k *knowledge) (knowledge, bool) {
	if c.slack(k, r.rules.Digits) != 0 {
		return *k, false
	}
	more := k.With(c.facts(k, r.rules))
	if more == k.Grid {
		return *k, false
	}
	return r.knowing(more), true
}

// cascade returns what is known once the grid has forced all that it can, and calls took with each count
// that it uses.
func (r *reasoner) cascade(k knowledge, took func(*count)) knowledge {
	for changed := true; changed; {
		changed = false
		for _, c := range r.gridCounts {
			if more, ok := r.use(c, &k); ok {
				took(c)
				k = more
				changed = true
				break // A plainer count may apply now, so start again from the first.
			}
		}
	}
	return k
}

// cascadeEffort is cascade for when only its effort matters.
func (r *reasoner) cascadeEffort(k knowledge) (forced knowledge, effort int) {
	forced = r.cascade(k, func(c *count) { effort += c.effort })
	return forced, effort
}

// sweep uses every count once, as if all at the same time.
func (r *reasoner) sweep(k knowledge) knowledge {
	more := k.Grid
	for _, c := range r.clueCounts {
		if c.slack(&k, r.rules.Digits) == 0 {
			more = more.With(c.facts(&k, r.rules))
		}
	}
	forced, _ := r.cascadeEffort(r.knowing(more))
	return forced
}

// exhaust returns all that counting alone can tell.
func (r *reasoner) exhaust(k knowledge) knowledge {
	for more := r.sweep(k); more != k; more = r.sweep(k) {
		k = more
	}
	return k
}

// clash returns the plainest count that cannot be met, or nil.
func (r *reasoner) clash(k *knowledge) *count {
	for _, counts := range [...][]*count{r.gridCounts, r.clueCounts} {
		for _, c := range counts {
			if c.slack(k, r.rules.Digits) < 0 {
				return c
			}
		}
	}
	return nil
}
