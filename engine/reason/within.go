package reason

import (
	"slices"

	"caicai/engine/guess"
)

// IsWithin reports whether a step, with its links and all that follows it, uses only some cases.
func (s Step) IsWithin(cases []Case) bool {
	isOutside := func(part Step) bool { return !part.IsWithin(cases) }
	return slices.Contains(cases, s.Case()) && !slices.ContainsFunc(slices.Concat(s.Links(), s.Follows), isOutside)
}

// Within returns each step that can be taken from some true notes by a player who knows only
// some cases, the plainest first. It supposes only if nothing can be counted.
func Within(cases []Case, rules guess.Rules, turns []guess.Turn, notes guess.Grid) (steps []Step) {
	r := newReasoner(rules, turns)
	k := r.knowing(notes.With(rules.Grid()))
	if fitting := filter(r.fitting, k.Allows); len(fitting) > 0 { // The notes may say more than the turns do.
		r.goal = rules.GridOf(fitting)
	}
	offer := func(m move) {
		if s := m.explain(r, k); s.IsWithin(cases) {
			steps = append(steps, s)
		}
	}
	for _, c := range slices.Concat(r.gridCounts, r.clueCounts) {
		if _, tellsMore := r.use(c, &k); tellsMore {
			offer(c)
		}
	}
	if steps == nil && (slices.Contains(cases, EitherWay) || slices.Contains(cases, WhatIf)) {
		for _, f := range r.refutations(k) {
			offer(f)
		}
		slices.SortStableFunc(steps, func(a, b Step) int { return a.Effort - b.Effort })
	}
	return steps
}
