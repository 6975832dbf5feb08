package guess

import (
	"math/bits"
	"slices"
)

// MaxClues is the most turns that Conflict takes.
const MaxClues = 64

// Conflict returns the indexes of a smallest set of turns that no number fits
// all at once, or nil if some number fits every turn.
func (r Rules) Conflict(turns []Turn) []int {
	// Each number becomes the set of turns that rule it out. A conflict is a
	// choice of turns that meets every one of those sets.
	var against []uint64
	for _, n := range r.All() {
		var set uint64
		for i, t := range turns {
			if !t.Allows(n) {
				set |= 1 << i
			}
		}
		if set == 0 {
			return nil
		}
		against = append(against, set)
	}
	slices.Sort(against)
	against = slices.Compact(against)
	slices.SortStableFunc(against, func(a, b uint64) int { return bits.OnesCount64(a) - bits.OnesCount64(b) })
	for size := 1; ; size++ {
		if chosen := meetAll(against, size, 0); chosen != nil {
			slices.Sort(chosen)
			return chosen
		}
	}
}

// meetAll picks at most size turns, none of them barred, that meet every set.
func meetAll(sets []uint64, size int, barred uint64) []int {
	if size == 1 {
		common := ^barred
		for i := 0; i < len(sets) && common != 0; i++ {
			common &= sets[i]
		}
		if common == 0 {
			return nil
		}
		return []int{bits.TrailingZeros64(common)}
	}
	// One of the first set's turns has to be picked, and that set is the smallest.
	for untried := sets[0] &^ barred; untried != 0; untried &= untried - 1 {
		turn := bits.TrailingZeros64(untried)
		var unmet []uint64
		for _, set := range sets {
			if set>>turn&1 == 0 {
				unmet = append(unmet, set)
			}
		}
		if rest := meetAll(unmet, size-1, barred); rest != nil {
			return append(rest, turn)
		}
		barred |= 1 << turn
	}
	return nil
}
