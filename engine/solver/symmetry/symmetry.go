// Package symmetry finds the ways to swap digits and places that leave a set
// of secrets as it is. Guesses that such a swap turns into one another are
// equally good, so only one of them needs a look.
package symmetry

import (
	"slices"

	"caicai/engine/guess"
)

const (
	maxDigits = 6
	// Stopping early only loses symmetries, which costs time and nothing else.
	maxSwaps  = 48
	maxChecks = 200
)

// A swap renames every digit and moves every place.
type swap struct {
	digit [10]uint8
	place [maxDigits]uint8
}

// spelling is a number's digits, first place first.
type spelling [maxDigits]uint8

// Group is the symmetries of one set.
type Group struct {
	length int
	// Twins are digits that can be exchanged on their own. first[d] is the
	// lowest twin of d, and next[d] the one above d.
	first, next [10]uint8
	swaps       []swap
	// absent holds, where digits may repeat, those that no secret has. Any of them
	// can stand for all the others.
	absent guess.Digits
}

// finder holds a set, with counts that every symmetry must preserve.
type finder struct {
	Group
	// The rules set some digits apart, which keep their names: those outside the range,
	// and a 0 that cannot come first. pinnedPlaces is 1 with such a 0.
	pinned       guess.Digits
	pinnedPlaces int
	// members is the set, packed and sorted for a binary search.
	members []uint32
	set     []spelling
	// atPlace counts each digit at each place, and together each pair of digits in one secret.
	atPlace  [10][maxDigits]int32
	together [10][10]int32
	// checks counts the whole swaps tried, up to maxChecks.
	checks int
}

// Of returns symmetries of a set that also respect the rules.
func Of(rules guess.Rules, set []guess.Number) *Group {
	f := &finder{set: make([]spelling, len(set)), members: make([]uint32, len(set))}
	f.length = rules.Digits
	f.pinned = guess.AllDigits &^ rules.Range.Digits()
	if rules.BarsLeadingZero() {
		f.pinned |= guess.DigitsOf(0)
		f.pinnedPlaces = 1
	}
	if rules.Repeats {
		f.absent = guess.AllDigits &^ f.pinned
	}
	for i, n := range set {
		s := spell(n)
		f.set[i] = s
		f.members[i] = f.pack(s)
		f.absent &^= guess.Digits(n.DigitSet())
		for place, digit := range s[:f.length] {
			f.atPlace[digit][place]++
			for _, other := range s[:f.length] {
				f.together[digit][other]++
			}
		}
	}
	slices.Sort(f.members)
	f.findTwins()
	f.arrangePlaces(identity(), f.pinnedPlaces)
	return &f.Group
}

func identity() swap {
	return swap{[10]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, [maxDigits]uint8{0, 1, 2, 3, 4, 5}}
}

func spell(n guess.Number) (s spelling) {
	for place := range n.Len() {
		s[place] = uint8(n.Digit(place))
	}
	return s
}

// pack gives each digit four bits, so packed numbers compare as the numbers do.
func (g *Group) pack(s spelling) (packed uint32) {
	for _, digit := range s[:g.length] {
		packed = packed<<4 | uint32(digit)
	}
	return packed
}

func (g *Group) apply(w *swap, s spelling) (moved spelling) {
	for place, digit := range s[:g.length] {
		moved[w.place[place]] = w.digit[digit]
	}
	return moved
}

// preserves reports whether a swap turns every member of the set into a member.
func (f *finder) preserves(w *swap) bool {
	for _, s := range f.set {
		if _, found := slices.BinarySearch(f.members, f.pack(f.apply(w, s))); !found {
			return false
		}
	}
	return true
}

// findTwins links each digit to the nearest twin below it.
func (f *finder) findTwins() {
	f.first = identity().digit
	for high := range 10 {
		if f.pinned.Has(high) {
			continue
		}
		for low := high - 1; low >= 0 && !f.pinned.Has(low); low-- {
			w := identity()
			w.digit[low] = uint8(high)
			w.digit[high] = uint8(low)
			if f.atPlace[low] == f.atPlace[high] && f.preserves(&w) {
				f.first[high] = f.first[low]
				f.next[low] = uint8(high)
				break
			}
		}
	}
}

// arrangePlaces tries every order of the places, leaving those before from as they are.
func (f *finder) arrangePlaces(w swap, from int) {
	if from == f.length {
		f.renameDigits(&w, 0, 0)
		return
	}
	for i := from; i < f.length; i++ {
		w.place[from], w.place[i] = w.place[i], w.place[from]
		f.arrangePlaces(w, from+1)
	}
}

// renameDigits tries every new name for a digit and those above it. taken has a bit
// for each name that a lower digit has been given.
func (f *finder) renameDigits(w *swap, digit int, taken uint16) {
	if len(f.swaps) == maxSwaps || f.checks == maxChecks {
		return
	}
	if digit == 10 {
		f.checks++
		if *w != identity() && f.preserves(w) {
			f.swaps = append(f.swaps, *w)
		}
		return
	}
	// One name from each family of twins is enough, so tried has a bit for each family.
	var tried uint16
	for name := range 10 {
		if taken&(1<<name) != 0 || tried&(1<<f.first[name]) != 0 {
			continue
		}
		if name != digit && (f.pinned.Has(digit) || f.pinned.Has(name)) {
			continue
		}
		tried |= 1 << f.first[name]
		w.digit[digit] = uint8(name)
		if f.countsAgree(w, digit) {
			f.renameDigits(w, digit+1, taken|1<<name)
		}
	}
}

// countsAgree reports whether a digit's new name has the same counts as the digit.
// It rules out most swaps far more cheaply than preserves does.
func (f *finder) countsAgree(w *swap, digit int) bool {
	name := w.digit[digit]
	for place := range f.length {
		if f.atPlace[digit][place] != f.atPlace[name][w.place[place]] {
			return false
		}
	}
	for other := range digit {
		if f.together[digit][other] != f.together[name][w.digit[other]] {
			return false
		}
	}
	return true
}

// lowest respells a number with the lowest twins of its digits.
func (g *Group) lowest(s spelling) (packed uint32) {
	free := g.first // This is the lowest unused twin of each family.
	names := g.first
	named := g.absent // Absent digits all keep the name of their lowest twin.
	for _, digit := range s[:g.length] {
		if !named.Has(int(digit)) {
			family := g.first[digit]
			names[digit] = free[family]
			named |= 1 << digit
			free[family] = g.next[names[digit]]
		}
		packed = packed<<4 | uint32(names[digit])
	}
	return packed
}

// IsRepresentative reports whether a guess stands for those that are symmetric to it.
// The lowest of them always does.
func (g *Group) IsRepresentative(n guess.Number) bool {
	s := spell(n)
	own := g.pack(s)
	if g.lowest(s) < own {
		return false
	}
	for i := range g.swaps {
		if g.lowest(g.apply(&g.swaps[i], s)) < own {
			return false
		}
	}
	return true
}
