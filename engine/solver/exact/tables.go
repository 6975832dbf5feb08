// Package exact finds the strategy with the fewest total guesses, for numbers
// of up to four digits, by branch and bound.
//
// The cost of a set of secrets is the total of the guesses that each takes:
// its size, plus the costs of the parts that the best guess splits it into.
package exact

import (
	"math/rand/v2"

	"caicai/engine/guess"
	"caicai/engine/solver/effort"
)

// MaxDigits is the longest number that can be searched.
const MaxDigits = 4

type (
	// A secret is an index into tables.secrets.
	secret uint16
	// A lane is an index into tables.guesses.
	lane uint16
)

// Clues are numbered so that those with the same count of shared digits,
// A+B, are neighbours. That makes 15 classes. With 16, an index taken modulo
// classes is cheap and needs no bounds check.
const classes = 16

func classOf(c guess.Clue) uint8 { return firstClass(c.A+c.B) + c.A }

// firstClass counts the clues with fewer shared digits: 1 + 2 + ... + shared.
func firstClass(shared uint8) uint8 { return shared * (shared + 1) / 2 }

// Go has no portable vector instructions, so one word does the work of four
// 16-bit lanes.
const lanesPerWord = 4

// A family is the guesses that are orders of the same digits, so that a secret shares
// as many digits with each. It has the lanes from first up to end, and those from padding on hold no number.
type family struct{ first, padding, end lane }

const (
	// largestFamily is the count of orders of four different digits.
	largestFamily = 24
	// A family is padded to a multiple of familyStep, so that it fills whole pairs of words.
	familyStep = 2 * lanesPerWord
)

// tables are what a search looks up and never changes.
type tables struct {
	rules guess.Rules
	// hard allows only guesses that could be the secret.
	hard bool
	// win is the class of the winning clue.
	win uint8

	families []family
	// guesses is by lane. One that is padding holds no number.
	guesses    []guess.Number
	traits     []traits
	signatures []signature

	secrets          []guess.Number
	secretSignatures []signature
	laneOf           []lane
	keys             []key

	// clueBit[s] has 16 bits for each lane, of which that of the class of secret s's clue is set.
	clueBit [][]uint64
	// reach[s] has 16 bits for each family, set for each class that its guesses could earn.
	reach [][]uint64
	// floor[n] is the least that n secrets can cost, and countedFloor[n] is 2n-1. tally[n] is
	// what rate adds up for a part of n.
	floor, countedFloor, tally []int
	// familyFloor[k][n] is the least that n secrets can cost after a guess
	// with which they all share k digits.
	familyFloor [MaxDigits + 1][]int
}

func newTables(rules guess.Rules, hard bool, secrets []guess.Number) *tables {
	t := &tables{rules: rules, hard: hard, secrets: secrets, win: classOf(guess.Clue{A: uint8(rules.Digits)})}
	t.layOutGuesses()
	rng := rand.New(rand.NewPCG(1, 2)) // The seed is fixed, so that the work done repeats exactly.
	for _, n := range secrets {
		t.keys = append(t.keys, key{rng.Uint64(), rng.Uint64()})
		t.addRows(n)
	}
	t.addFloors(len(secrets))
	for size, estimate := range effort.Table(len(secrets)) {
		t.countedFloor = append(t.countedFloor, max(2*size-1, 0))
		t.tally = append(t.tally, t.floor[size]|min(size/3, 1)<<largePartsShift|estimate<<estimateShift)
	}
	return t
}

// layOutGuesses gives each guess a lane, with the members of a family side by side.
func (t *tables) layOutGuesses() {
	var members [][]guess.Number
	familyOf := map[uint32]int{}
	for _, n := range t.rules.All() {
		var copies uint32 // Three bits count each digit, so all orders of the same digits agree.
		for place := range n.Len() {
			copies += 1 << (3 * n.Digit(place))
		}
		f, known := familyOf[copies]
		if !known {
			f = len(members)
			familyOf[copies] = len(members)
			members = append(members, make([]guess.Number, 0, largestFamily))
		}
		members[f] = append(members[f], n)
	}
	for _, numbers := range members {
		first := lane(len(t.guesses))
		// The length is rounded up to a multiple of familyStep. The slice's spare capacity is the padding.
		padded := (len(numbers) + familyStep - 1) / familyStep * familyStep
		t.guesses = append(t.guesses, numbers[:padded]...)
		t.families = append(t.families, family{first, first + lane(len(numbers)), lane(len(t.guesses))})
	}
	t.traits = make([]traits, len(t.guesses))
	t.signatures = make([]signature, len(t.guesses))
	for l, n := range t.guesses {
		t.traits[l] = traitsOf(n)
		t.signatures[l] = t.traits[l].signature(n.Len())
	}
}

// addRows adds one secret to each table that is indexed by secret.
func (t *tables) addRows(n guess.Number) {
	own := traitsOf(n).signature(n.Len())
	clueBit := make([]uint64, len(t.guesses)/lanesPerWord)
	reach := make([]uint64, (len(t.families)+lanesPerWord-1)/lanesPerWord)
	for f, family := range t.families {
		for l := family.first; l < family.padding; l++ {
			class := own.class(t.signatures[l])
			clueBit[l/lanesPerWord] |= 1 << ((16*(l%lanesPerWord) + lane(class)) % 64)
			if class == t.win {
				t.laneOf = append(t.laneOf, l)
			}
		}
		shared := own.shares(t.signatures[family.first])
		// The field has a bit for each clue with this count of shared digits. It goes
		// in the family's 16 bits, from the first class of that count on.
		field := uint64(1)<<t.clueCount(int(shared)) - 1
		reach[f/lanesPerWord] |= field << (16*(f%lanesPerWord) + int(firstClass(shared)))
	}
	t.secretSignatures = append(t.secretSignatures, own)
	t.clueBit = append(t.clueBit, clueBit)
	t.reach = append(t.reach, reach)
}

// clueCount counts the clues, other than the win, with a count of shared digits.
func (t *tables) clueCount(shared int) int {
	if shared == t.rules.Digits {
		return shared - 1 // One clue is the win, and all but one digit in place cannot happen.
	}
	return shared + 1
}

// addFloors assumes the best: every guess wins for one secret and spreads the
// rest evenly over every other clue.
func (t *tables) addFloors(largest int) {
	// spread returns the floor of n secrets in even parts, of which n%parts hold one extra.
	spread := func(n, parts int) int {
		return t.floor[n/parts]*(parts-n%parts) + t.floor[min(n/parts+1, n)]*(n%parts)
	}
	branches := 0
	for shared := range t.rules.Digits + 1 {
		branches += t.clueCount(shared)
	}
	t.floor = make([]int, largest+1)
	for n := 1; n <= largest; n++ {
		t.floor[n] = n + spread(n-1, branches)
	}
	t.familyFloor[MaxDigits] = []int{0} // With three digits, no secret shares four.
	for shared := range t.rules.Digits + 1 {
		t.familyFloor[shared] = make([]int, largest+1)
		for n := 1; n <= largest; n++ {
			rest := n
			if shared == t.rules.Digits {
				rest--
			}
			t.familyFloor[shared][n] = spread(rest, t.clueCount(shared))
		}
	}
}

func (t *tables) everySecret() []secret {
	set := make([]secret, len(t.secrets))
	for i := range set {
		set[i] = secret(i)
	}
	return set
}

func (t *tables) keyOf(set []secret) (k key) {
	for _, s := range set {
		k = key{k.a + t.keys[s].a, k.b + t.keys[s].b}
	}
	return k
}
