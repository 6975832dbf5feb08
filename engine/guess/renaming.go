package guess

import "math/rand/v2"

// A Renaming gives each digit another name. Scores are the same under it, so a renamed
// puzzle or secret takes the same work. The zero value renames nothing.
type Renaming struct {
	// offsets holds what is added to each digit.
	offsets [10]int
}

// RandomRenaming returns one that turns every number that the rules allow into another such. It
// changes every digit, except a 0 that may not come first.
func (r Rules) RandomRenaming(rng *rand.Rand) Renaming {
	free := r.Range.Digits()
	if r.BarsLeadingZero() {
		free &^= DigitsOf(0)
	}
	// The digits stand in a ring in random order, and each takes the name of the next.
	ring := free.List()
	rng.Shuffle(len(ring), func(i, j int) { ring[i], ring[j] = ring[j], ring[i] })
	var renaming Renaming
	for i, digit := range ring {
		renaming.offsets[digit] = ring[(i+1)%len(ring)] - digit
	}
	return renaming
}

// Digit returns a digit's new name.
func (r Renaming) Digit(digit int) int { return digit + r.offsets[digit] }

// Number returns a number with its digits renamed.
func (r Renaming) Number(n Number) (renamed Number) {
	for place := range n.Len() {
		renamed = renamed.with(r.Digit(n.Digit(place)))
	}
	return renamed
}

// Turns returns some turns with their guesses renamed.
func (r Renaming) Turns(turns []Turn) (renamed []Turn) {
	for _, t := range turns {
		renamed = append(renamed, Turn{Guess: r.Number(t.Guess), Clue: t.Clue})
	}
	return renamed
}

// A Disguiser renames the digits of one answer for player after player, so that nobody gains by copying.
type Disguiser struct {
	rules  Rules
	answer Number
	rng    *rand.Rand
	given  map[Number]bool
}

// NewDisguiser returns one for an answer that the rules allow.
func NewDisguiser(rules Rules, answer Number, rng *rand.Rand) *Disguiser {
	return &Disguiser{rules: rules, answer: answer, rng: rng, given: map[Number]bool{}}
}

// Next returns the next player's renaming. No two get the same answer, unless there are too few to go round.
func (d *Disguiser) Next() Renaming {
	const maxTries = 100
	renaming := d.rules.RandomRenaming(d.rng)
	for tries := 1; tries < maxTries && d.given[renaming.Number(d.answer)]; tries++ {
		renaming = d.rules.RandomRenaming(d.rng)
	}
	d.given[renaming.Number(d.answer)] = true
	return renaming
}
