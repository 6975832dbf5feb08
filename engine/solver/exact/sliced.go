package exact

import (
	"math/bits"

	"caicai/engine/guess"
)

// To split a set by many guesses, it is first sliced: turned into words with one bit for each
// secret, which say who has a digit in a place, and who has it at all. A guess's As are then the sum of
// four such words, and its shared digits the sum of four others, for 64 secrets at a time.

// A trait is something that a number may have: a digit in a place, or more than so many copies of a digit.
type trait uint8

// traitCount allows for ten digits in four places, or with four copies, and for noTrait. It is a
// power of two, so that an index taken modulo traitCount needs no bounds check.
const traitCount = 64

// noTrait stands for the fourth digit of a number of three. No secret has it.
const noTrait = traitCount - 1

// traits are a number's own, one of each kind for each of its digits. A secret earns
// a guess an A for each of its places that it has too, and shares a digit for each of its copies.
type traits struct{ places, copies [MaxDigits]trait }

func traitsOf(n guess.Number) traits {
	t := traits{[MaxDigits]trait{3: noTrait}, [MaxDigits]trait{3: noTrait}}
	var seen [10]int
	for place := range n.Len() {
		digit := n.Digit(place)
		t.places[place] = trait(10*place + digit)
		t.copies[place] = trait(10*seen[digit] + digit)
		seen[digit]++
	}
	return t
}

// A signature has a bit for each of a number's traits.
type signature struct{ places, copies uint64 }

func (t traits) signature(digits int) (s signature) {
	for i := range digits {
		s.places |= 1 << t.places[i]
		s.copies |= 1 << t.copies[i]
	}
	return s
}

func (s signature) shares(other signature) uint8 {
	return uint8(bits.OnesCount64(s.copies & other.copies))
}

// class returns that of the clue which either number gives the other.
func (s signature) class(other signature) uint8 {
	return firstClass(s.shares(other)) + uint8(bits.OnesCount64(s.places&other.places))
}

// A slice is up to 64 secrets of a set.
type slice struct {
	places, copies [traitCount]uint64
	// sharing[k] has the secrets that share k digits with the family last given to focus.
	sharing [MaxDigits + 1]uint64
	all     uint64
}

// A slicedSet is scratch space, which holds the set that was last given to fill.
type slicedSet struct {
	slices []slice
	size   int
	// sharing[k] counts the secrets that share k digits with the family last given to focus.
	sharing [MaxDigits + 1]int
}

func (z *slicedSet) fill(t *tables, set []secret) {
	z.slices = z.slices[:0]
	z.size = len(set)
	for i, s := range set {
		if i%64 == 0 {
			z.slices = append(z.slices, slice{})
		}
		into := &z.slices[i/64]
		bit := uint64(1) << (i % 64)
		own := &t.traits[t.laneOf[s]]
		into.all |= bit
		for place := range t.rules.Digits {
			into.places[own.places[place]%traitCount] |= bit
			into.copies[own.copies[place]%traitCount] |= bit
		}
	}
}

// add adds up four words, bit by bit, and returns the three binary digits of each sum.
func add(words *[traitCount]uint64, which *[MaxDigits]trait) (ones, twos, fours uint64) {
	a := words[which[0]%traitCount]
	b := words[which[1]%traitCount]
	c := words[which[2]%traitCount]
	d := words[which[3]%traitCount]
	return a ^ b ^ c ^ d, a&b ^ c&d ^ (a^b)&(c^d), a & b & c & d
}

// focus prepares for the guesses that have some copies, which make one family.
func (z *slicedSet) focus(copies *[MaxDigits]trait) {
	var one, two, three, four int
	for i := range z.slices {
		s := &z.slices[i]
		ones, twos, fours := add(&s.copies, copies)
		s.sharing[1] = ones &^ twos
		s.sharing[2] = twos &^ ones
		s.sharing[3] = ones & twos
		s.sharing[4] = fours
		one += bits.OnesCount64(ones &^ twos)
		two += bits.OnesCount64(twos &^ ones)
		three += bits.OnesCount64(ones & twos)
		four += bits.OnesCount64(fours)
	}
	z.sharing = [...]int{z.size - one - two - three - four, one, two, three, four}
}

// sumOverParts adds up a value for the size of each part that a guess of the family in focus splits
// the set into. The win counts as a part. It is the hottest loop of a proof, and so is written out.
func (z *slicedSet) sumOverParts(places *[MaxDigits]trait, value []int) int {
	// In these names the first number is of shared digits, and the second of As. The parts with
	// no A are what is left over.
	var s1a1, s2a1, s2a2, s3a1, s3a2, s3a3, s4a1, s4a2, s4a4 int
	for i := range z.slices {
		s := &z.slices[i]
		ones, twos, fours := add(&s.places, places)
		s1a1 += bits.OnesCount64(s.sharing[1] & ones)
		s2a1 += bits.OnesCount64(s.sharing[2] & ones)
		s2a2 += bits.OnesCount64(s.sharing[2] & twos)
		s3a1 += bits.OnesCount64(s.sharing[3] & ones &^ twos)
		s3a2 += bits.OnesCount64(s.sharing[3] & twos &^ ones)
		s3a3 += bits.OnesCount64(ones & twos & s.sharing[3])
		if s.sharing[4] != 0 {
			s4a1 += bits.OnesCount64(s.sharing[4] & ones)
			s4a2 += bits.OnesCount64(s.sharing[4] & twos)
			s4a4 += bits.OnesCount64(fours)
		}
	}
	sum := value[z.sharing[0]] + value[s1a1] + value[z.sharing[1]-s1a1]
	sum += value[s2a1] + value[s2a2] + value[z.sharing[2]-s2a1-s2a2]
	sum += value[s3a1] + value[s3a2] + value[s3a3] + value[z.sharing[3]-s3a1-s3a2-s3a3]
	if z.sharing[4] != 0 {
		sum += value[s4a1] + value[s4a2] + value[s4a4] + value[z.sharing[4]-s4a1-s4a2-s4a4]
	}
	return sum
}

// holds reports whether a guess of so many digits is one of the set.
func (z *slicedSet) holds(places *[MaxDigits]trait, digits int) bool {
	for i := range z.slices {
		same := z.slices[i].all
		for _, place := range places[:digits] {
			same &= z.slices[i].places[place%traitCount]
		}
		if same != 0 {
			return true
		}
	}
	return false
}
