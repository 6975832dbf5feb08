package reason

import (
	"slices"

	"caicai/engine/guess"
)

// Technique is the name under which a person learns some patterns.
type Technique string

// The techniques.
const (
	// ByGrid needs no clue.
	ByGrid        Technique = "grid"
	ByCounting    Technique = "count"
	ByPlaces      Technique = "places"
	ByOtherDigits Technique = "other_digits"
	BySwapping    Technique = "swap"
	ByAddingUp    Technique = "add_up"
	BySupposing   Technique = "suppose"
	// ByTrying every number is the last resort.
	ByTrying Technique = "try_all"
)

// Technique returns the one that the step uses.
func (s Step) Technique() Technique {
	switch s.Pattern {
	case DigitsLeft, PlacesLeft:
		return ByGrid
	case NothingRight, AllFound, TotalMet, TotalNeeded, OneDigit:
		return ByCounting
	case NoneInPlace, NoneMoved, AMet, ANeeded, BMet, BNeeded:
		return ByPlaces
	case RestMet, RestNeeded:
		return ByOtherDigits
	case Overlap:
		return BySwapping
	case AddUp, FallShort:
		return ByAddingUp
	case Supposition:
		return BySupposing
	default:
		return ByTrying
	}
}

// Ladder returns the techniques in the order that they are learnt.
func Ladder() []Technique {
	return []Technique{ByGrid, ByCounting, ByPlaces, ByOtherDigits, BySwapping, ByAddingUp, BySupposing, ByTrying}
}

// Rung returns a technique's place in the Ladder.
func (t Technique) Rung() int { return slices.Index(Ladder(), t) }

// Needs is Technique, except that what a clue says outright is learnt with the grid.
func (s Step) Needs() Technique {
	if s.Pattern == NothingRight || s.Pattern == AllFound || s.Pattern == NoneInPlace {
		return ByGrid
	}
	return s.Technique()
}

// Needs returns the first technique of the Ladder that, with those before it, counts out all that some
// turns tell, or else BySupposing. Daily puzzles are chosen by it, so its results must never change.
func Needs(rules guess.Rules, turns []guess.Turn) Technique {
	r := newReasoner(rules, turns)
	all := r.clueCounts
	k := r.knowing(rules.Grid())
	for _, technique := range Ladder()[:BySupposing.Rung()] {
		isLater := func(c *count) bool { return Step{Pattern: c.pattern}.Needs().Rung() > technique.Rung() }
		r.clueCounts = slices.DeleteFunc(slices.Clone(all), isLater)
		k = r.exhaust(k)
		if k.Grid == r.goal {
			return technique
		}
	}
	return BySupposing
}

// How hard each thing is for a person to see and to check. The search looks for the least sum.
const (
	gridEffort      = 1
	noAEffort       = 1 // The clues with no A share one step.
	plainestEffort  = 2
	totalEffort     = 4
	placesEffort    = 5
	otherEffort     = 5
	movedEffort     = 6
	swapEffort      = 4
	swappedEffort   = 3 // This is for each digit that is swapped: from 1234 to 1256 costs 4 + 2*3.
	addUpEffort     = 10
	supposingEffort = 8
	// Each link of a supposition takes this much more than the last, since there is more to hold in mind.
	linkEffort = 2
	// It is more natural to suppose of a whole digit than of a digit in a place.
	supposingCellEffort = 10
	// Trying every number explains nothing, so almost any other proof is better.
	bareEffort = 60
)

// Learnable returns the techniques that a puzzle can be dealt for: all but the last resort.
func Learnable() []Technique { return Ladder()[:ByTrying.Rung()] }

// LeftAfterCounting returns a rough measure of what counting alone leaves open, in cells of the grid. It is
// 0 just if the turns need no supposing, and takes far less work than a proof.
func LeftAfterCounting(rules guess.Rules, turns []guess.Turn) int {
	r := newReasoner(rules, turns)
	k := r.exhaust(r.knowing(rules.Grid()))
	if k.Grid == r.goal {
		return 0
	}
	return r.distance(k)
}
