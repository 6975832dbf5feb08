package exact

import (
	"math/bits"
)

// A guess's floor is the least that a set can cost if it is played first.
// Finding the guesses with a low floor is where a search spends its time.
//
// A part of m secrets costs at least 2m-1: one is found at once, and each other
// on the guess after. So a guess that splits n secrets into p parts has the floor
// n + (2n - p) = 3n - p. If the guess is itself one of the secrets, its own part
// costs 0 and not 1, which makes 3n - 1 - p. For small sets, then, a scan only
// has to count the different clues: it ORs one bit for each, and counts the bits.

// countOnlyUpTo is the largest set whose floors are worked out from the number
// of parts alone. That is exact while no part has more secrets than there are clues.
const countOnlyUpTo = 40

// scanByCountUpTo is the largest set for which counting is the quicker way to scan.
const scanByCountUpTo = 48

// An option is a guess, with its floor and its likely cost for some set.
type option struct {
	guess           lane
	floor, estimate int
	// floorIsExact says that no part has over two secrets: the floor is the cost.
	floorIsExact bool
}

// A tally holds what rate adds up over a guess's parts, in one integer: from the lowest bit up,
// the floors, the count of parts with more than two secrets, and the estimates.
const (
	largePartsShift = 16
	estimateShift   = 24
)

// rate is for a guess at the set that was last sliced.
func (w *worker) rate(guess lane) option {
	z := &w.sliced
	own := &w.traits[guess]
	z.focus(&own.copies)
	tally := z.sumOverParts(&own.places, w.tally)
	if z.sharing[w.rules.Digits] > 0 && z.holds(&own.places, w.rules.Digits) { // The win costs nothing more.
		tally -= w.tally[1]
	}
	return option{
		guess:        guess,
		floor:        z.size + int(uint16(tally)),
		estimate:     tally >> estimateShift,
		floorIsExact: uint8(tally>>largePartsShift) == 0,
	}
}

// scanMembers reports each guess in the set whose floor is below a limit, which
// found may lower. It returns the limit as found left it.
func (w *worker) scanMembers(set []secret, limit int, found func(guess lane, floor int) (newLimit int)) int {
	w.work += len(set) * len(set)
	values := w.floor
	if len(set) <= countOnlyUpTo {
		values = w.countedFloor
	}
	for _, member := range set {
		guess := w.laneOf[member]
		own := &w.traits[guess]
		w.sliced.focus(&own.copies)
		floor := len(set) + w.sliced.sumOverParts(&own.places, values) - values[1]
		if floor < limit {
			limit = found(guess, floor)
			if limit <= w.floor[len(set)] {
				break
			}
		}
	}
	return limit
}

// scanOthers reports each guess outside the set whose floor is below a limit,
// which found may lower.
func (w *worker) scanOthers(set []secret, limit int, found func(guess lane, floor int) (newLimit int)) {
	switch {
	case w.hard || limit <= 2*len(set):
		// Hard mode bars these guesses. They also find no secret at once, so they cost at least 2n.
	case len(set) <= scanByCountUpTo:
		w.scanByCount(set, limit, found)
	default:
		w.scanBySize(set, limit, found)
	}
}

// A lane's 16 bits are the clue classes. They form one field for each count of
// shared digits: bit 0, bits 1-2, bits 3-5, bits 6-9 and bits 10-14. fieldStarts
// has the lowest bit of every field, and the multiplication copies that into all
// four lanes.
const fieldStarts = (1<<0 | 1<<1 | 1<<3 | 1<<6 | 1<<10) * 0x0001000100010001

// scanByCount works in two passes. The first bounds the parts that any guess of
// a family can make, and the second counts the parts of each guess in the
// families that are left.
func (w *worker) scanByCount(set []secret, limit int, found func(lane, int) int) {
	// Here a lane is a family. A secret shares the same count of digits with all
	// of a family's guesses, so its clue lies in one field, and at best it is a
	// clue that no earlier secret gave. Each field is therefore a counter in unary
	// that stops when full: shifting left and setting the lowest bit adds one, and
	// reach masks off every field but this secret's.
	filled := w.counters
	clear(filled)
	count := func(word, reach uint64) uint64 { return word | (word<<1|fieldStarts)&reach }
	rest := set
	for ; len(rest) >= 4; rest = rest[4:] { // Four at a time keep a counter in a register.
		a := w.reach[rest[0]][:len(filled)]
		b := w.reach[rest[1]][:len(filled)]
		c := w.reach[rest[2]][:len(filled)]
		d := w.reach[rest[3]][:len(filled)]
		for i, word := range filled {
			filled[i] = count(count(count(count(word, a[i]), b[i]), c[i]), d[i])
		}
	}
	for _, s := range rest {
		for i, reach := range w.reach[s][:len(filled)] {
			filled[i] = count(filled[i], reach)
		}
	}
	w.work += (len(set) + lanesPerWord) * len(filled)

	// A floor of 3n - p is below the limit when p is above 3n - limit. In the
	// loops, x &= x - 1 clears the lowest mark, and a mark's position divided by 16
	// is its lane.
	unsplit := 3 * len(set)
	for i, word := range filled {
		for candidates := withMoreBits(word, unsplit-limit); candidates != 0; candidates &= candidates - 1 {
			family := w.families[i*lanesPerWord+bits.TrailingZeros64(candidates)/16]
			first := int(family.first / lanesPerWord)
			end := int(family.end / lanesPerWord)
			w.work += 2 * len(set) * (end - first)
			for at := first; at < end; at += 2 {
				// Here a lane is a guess. One whose clues include the win is a
				// member of the set, and scanMembers has reported it.
				var seen [2]uint64
				seen[0], seen[1] = w.cluesSeen(set, at)
				for j, word := range seen {
					for good := withMoreBits(word, unsplit-limit); good != 0; good &= good - 1 {
						offset := bits.TrailingZeros64(good) / 16
						clues := uint16(word >> (16 * offset))
						floor := unsplit - bits.OnesCount16(clues)
						// The win is the highest class, so the shift keeps only its bit.
						if floor < limit && clues>>w.win == 0 {
							limit = found(lane((at+j)*lanesPerWord+offset), floor)
						}
					}
				}
			}
		}
	}
}

// cluesSeen returns two neighbouring words of lanes, with a bit set in each lane for
// every clue that the set gives its guess.
func (t *tables) cluesSeen(set []secret, word int) (first, second uint64) {
	for _, s := range set {
		row := t.clueBit[s][word : word+2]
		first |= row[0]
		second |= row[1]
	}
	return first, second
}

// withMoreBits marks each lane of a word that has more than count bits set, by
// the lane's top bit. A lane with under two is never marked: that guess would
// tell nothing.
func withMoreBits(word uint64, count int) uint64 {
	const ones = 0x0001000100010001 // Multiplying a 16-bit value by this copies it into every lane.
	// The usual parallel population count, stopped at 16 bits: it sums
	// neighbouring bits, then pairs, then nibbles, then bytes.
	word -= word >> 1 & (0x5555 * ones)
	word = word&(0x3333*ones) + word>>2&(0x3333*ones)
	word = (word + word>>4) & (0x0f0f * ones)
	word = (word + word>>8) & (0x001f * ones)
	// A sum plus 0x7fff - count reaches 0x8000 just when the sum is above count.
	return (word + uint64(0x7fff-max(count, 1))*ones) & (0x8000 * ones)
}

// scanBySize is for sets so large that the sizes of the parts matter. It too
// dismisses whole families first.
func (w *worker) scanBySize(set []secret, limit int, found func(lane, int) int) {
	z := &w.sliced
	digits := w.rules.Digits
	whole := len(set) + w.floor[len(set)] // This is the floor of a guess that tells nothing.
	w.work += 50 * len(w.families) * len(z.slices)
	for _, family := range w.families {
		z.focus(&w.traits[family.first].copies)
		familyFloor := len(set)
		for shared, count := range &z.sharing {
			familyFloor += w.familyFloor[shared][count]
		}
		if familyFloor >= limit {
			continue
		}
		w.work += 100 * int(family.padding-family.first) * len(z.slices)
		for guess := family.first; guess < family.padding; guess++ {
			places := &w.traits[guess].places
			floor := len(set) + z.sumOverParts(places, w.floor)
			if floor < min(limit, whole) && !z.holds(places, digits) {
				limit = found(guess, floor)
			}
		}
	}
}
