package puzzle

import (
	"math/rand/v2"
	"slices"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

// A draft is some clues that only their secret fits.
type draft struct {
	secret guess.Number
	clues  []guess.Turn
	proof  proof
}

// A dealer searches for a draft that suits a spec.
type dealer struct {
	Spec
	all []guess.Number
	rng *rand.Rand
}

// Deal returns a new, graded puzzle: exactly one number fits its clues, and none of them
// is spare. It may deal differently from one seed in another release.
func Deal(s Spec, rng *rand.Rand) *Puzzle {
	found := dealer{s, s.Rules.All(), rng}.search()
	setup := Setup{Level: found.proof.Level(), Rules: s.Rules, Purpose: s.Purpose, Asked: s.Asked}
	return withClues(setup, found.clues).graded(found.proof.Grade)
}

// search returns a draft that the spec admits. Few random drafts are very hard, but a hard one with a small change
// is often hard too. So once a draft is promising, it tries some changes of that before it starts afresh.
func (d dealer) search() draft {
	const (
		maxChanges = 12
		// A technique may have no puzzle near the rating. After so many draws or finds, the nearest will do.
		techniqueDraws = 300
		techniqueFinds = 10
	)
	var base, best *draft
	changes := 0
	finds := 0
	for draws := 0; ; draws++ {
		hasTriedEnough := d.Technique != "" && (draws >= techniqueDraws || finds >= techniqueFinds)
		if best != nil && (d.isNear(best.proof) || hasTriedEnough) {
			return *best
		}
		if changes == maxChanges {
			base = nil
		}
		changes++
		next, isGraded := d.draw(base)
		if !isGraded {
			continue
		}
		offset := d.offset(next.proof)
		if d.isPromising(next.proof) && (base == nil || offset < d.offset(base.proof)) {
			base = &next
			changes = 0
		}
		if !d.admits(next.proof) {
			continue
		}
		finds++
		if best == nil || offset < d.offset(best.proof) {
			best = &next
		}
	}
}

// draw returns a draft that is a small change of another or, without one, wholly new. It does not
// grade one that plainly will not do.
func (d dealer) draw(base *draft) (next draft, isGraded bool) {
	next.secret = d.Rules.Random(d.rng)
	if base != nil {
		next.secret = base.secret
		next.clues = d.reordered(base)
	}
	next.clues = completeClues(d.all, next.secret, next.clues, d.rng, d.keeps(d.rng))
	if !d.mayAdmit(next.clues) {
		return next, false
	}
	next.proof = proofOf(d.Rules, next.clues)
	return next, true
}

// reordered returns a draft's clues, with two digits of one guess changing places. That keeps every total, and
// so keeps much of what makes the draft as hard as it is.
func (d dealer) reordered(base *draft) []guess.Turn {
	clues := slices.Clone(base.clues)
	for {
		row := d.rng.IntN(len(clues))
		digits := []byte(clues[row].Guess.String())
		places := d.rng.Perm(len(digits))
		digits[places[0]], digits[places[1]] = digits[places[1]], digits[places[0]]
		if reordered, err := d.Rules.Parse(string(digits)); err == nil && reordered != base.secret {
			clues[row] = guess.Turn{Guess: reordered, Clue: guess.Score(base.secret, reordered)}
			return clues
		}
	}
}

// Spec returns what to deal for practice at a valid setup's level and rules.
func (s Setup) Spec() Spec { return Spec{Rules: s.Rules, Purpose: AtLevel, Level: s.Level} }

// DealWithin returns one of the easiest puzzles, whose solution uses only some cases.
// It has no grade.
func DealWithin(cases []reason.Case, rules guess.Rules, rng *rand.Rand) *Puzzle {
	const minClues = 3 // Those with fewer are nearly all alike.
	isOutside := func(s reason.Step) bool { return !s.IsWithin(cases) }
	for {
		clues := Deal(Spec{Rules: rules, Rating: easiestRating}, rng).Clues()
		if len(clues) >= minClues && !slices.ContainsFunc(slices.Collect(reason.Steps(rules, clues)), isOutside) {
			return withClues(Setup{Level: Easy, Rules: rules, Purpose: ForLearner}, clues)
		}
	}
}

// isPromising reports whether a small change of a draft is likelier to suit than a new one.
func (d dealer) isPromising(p proof) bool {
	return d.isHard() && d.offset(p) <= 2*Tolerance && p.suppositions <= maxSuppositions && p.Crux != d.After
}
