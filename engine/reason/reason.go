package reason

import (
	"iter"
	"slices"

	"caicai/engine/guess"
)

// Steps returns the steps from the rules alone to all that the turns tell. If one number fits, they are a proof
// of it with no step to spare. If several do, each step is the plainest there is. If none does, there are none.
func Steps(rules guess.Rules, turns []guess.Turn) iter.Seq[Step] {
	return func(yield func(Step) bool) { newReasoner(rules, turns).stepsFrom(rules.Grid(), yield) }
}

func (r *reasoner) stepsFrom(known guess.Grid, yield func(Step) bool) {
	for k := r.knowing(known); k.Grid != r.goal; {
		for _, s := range r.nextSteps(k) {
			k = r.after(s)
			if k.Grid == r.goal && len(r.fitting) == 1 {
				s.Answer = r.fitting[0]
			}
			if !yield(s) {
				return
			}
		}
	}
}

func (r *reasoner) nextSteps(k knowledge) []Step {
	if forced := r.forced(k); len(forced) > 0 {
		return []Step{forced[0].followedBy(forced[1:]...)}
	}
	if len(r.fitting) == 1 {
		steps := r.explainAll(r.prove(k), k)
		r.trimStranded(steps, 0)
		return steps
	}
	return r.explainAll(r.plainest(k), k)
}

// Next returns the next step from some notes, if there is one. It builds only on those notes that the turns bear out.
func Next(rules guess.Rules, turns []guess.Turn, notes guess.Grid) (next Step, found bool) {
	r := newReasoner(rules, turns)
	notes = notes.With(rules.Grid())
	for place := range rules.Digits { // Nobody needs telling that a place's last digit is in.
		if open := notes.Open(place); open.Len() == 1 {
			notes.In |= open
		}
	}
	unfounded := notes.Without(r.goal)
	r.stepsFrom(notes.Without(unfounded), func(s Step) bool {
		next = s
		found = true
		return false
	})
	return next, found
}

// WrongNote returns a note that must go, if the notes rule out every number that fits the
// turns. It takes the fitting number that the fewest notes rule out, since the player is closest to that one, and
// returns the first of those notes.
func WrongNote(rules guess.Rules, turns []guess.Turn, notes guess.Grid) (Claim, bool) {
	fitting := rules.Fitting(turns)
	if len(fitting) == 0 || slices.ContainsFunc(fitting, notes.Allows) {
		return Claim{}, false
	}
	var shortest []Claim
	for _, n := range fitting {
		against := notesAgainst(n, notes.With(rules.Grid()))
		if shortest == nil || len(against) < len(shortest) {
			shortest = against
		}
	}
	return shortest[0], true
}

func notesAgainst(n guess.Number, notes guess.Grid) (against []Claim) {
	for _, digit := range (notes.In &^ guess.Digits(n.DigitSet())).List() {
		against = append(against, Claim{In: guess.DigitsOf(digit)})
	}
	for place := range n.Len() {
		digit := n.Digit(place)
		switch {
		case notes.Out(n.Len()).Has(digit):
			against = append(against, Claim{Out: guess.DigitsOf(digit)})
		case notes.Struck[place].Has(digit):
			against = append(against, Claim{NotAt: []guess.Cell{{Digit: digit, Place: place}}})
		}
	}
	return against
}
