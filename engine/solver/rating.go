package solver

import (
	"math"

	"caicai/engine/guess"
	"caicai/engine/solver/book"
	"caicai/engine/solver/effort"
)

// keptPerWastedGuess is the share of a game's skill that is left after each whole guess that it wastes.
const keptPerWastedGuess = 0.75

// Rating sums up a board's verdicts. Its JSON is a saved format.
type Rating struct {
	// Skill is 100 if no guess wasted anything. It falls to 75 with one whole guess wasted, and to 56 with two.
	Skill int `json:"skill"`
	// Luck is about the percentage of games in which the same play would have had worse clues.
	Luck int `json:"luck"`
	// NoChoice says that Skill means nothing: there was only an opening, and perhaps a forced last guess.
	NoChoice bool `json:"no_choice,omitempty"`
}

// ShownSkill returns the skill, or nil if it means nothing.
func (r Rating) ShownSkill() *int {
	if r.NoChoice {
		return nil
	}
	return &r.Skill
}

// RateBoard reviews a board, and sums the verdicts up.
func RateBoard(rules guess.Rules, board guess.Board) Rating { return Rate(Review(rules, board)) }

// Rate sums up the verdicts on a board. A good guess earns nothing, so skill cannot rise by playing on.
func Rate(verdicts []Verdict) Rating {
	rating := Rating{NoChoice: true}
	var total fortune
	for i, v := range verdicts {
		total.gain += v.fortune.gain
		total.variance += v.fortune.variance
		if forced := v.Before == 1 && v.Wins(); i > 0 && !forced {
			rating.NoChoice = false
		}
	}
	rating.Skill = int(100 * math.Pow(keptPerWastedGuess, Wasted(verdicts)))
	rating.Luck = total.percentile()
	return rating
}

// Wasted adds up the turns that some guesses wasted.
func Wasted(verdicts []Verdict) float64 {
	points := 0
	for _, v := range verdicts {
		points += 100 - v.Skill
	}
	return float64(points) / 100
}

// Costliest returns the index of the guess that wasted most, if any wasted a tenth of a
// turn. The first of equals is taken.
func Costliest(verdicts []Verdict) (row int, found bool) {
	const highestWorthNaming = 90
	for i, v := range verdicts {
		if v.Skill <= highestWorthNaming && (!found || v.Skill < verdicts[row].Skill) {
			row = i
			found = true
		}
	}
	return row, found
}

// A fortune is how the clues fell, counted in guesses. A forced guess has none, and a lucky win a great deal.
type fortune struct {
	// gain is how many fewer guesses are still to be expected than after an average clue.
	gain float64
	// variance is that of the gain, over all the numbers that could have been the secret.
	variance float64
}

// fortuneOf takes the parts that a guess splits some secrets into, and the size of the part that its clue left.
//
// For example, a guess at one of three numbers may win or leave one of the two others. That leaves 0, 1 or 1 guesses
// to go, or 2/3 on average. So winning gains 2/3 of a guess, and either other clue loses 1/3.
func fortuneOf(parts []book.Part, secrets, left int) fortune {
	var mean, meanSquare float64
	for _, part := range parts { // The parts leave out the win, after which there is nothing to go.
		chance := float64(len(part.Secrets)) / float64(secrets)
		toGo := effort.Guesses(len(part.Secrets))
		mean += chance * toGo
		meanSquare += chance * toGo * toGo
	}
	return fortune{gain: mean - effort.Guesses(left), variance: meanSquare - mean*mean}
}

// percentile places a gain on the normal curve, which a sum of several clues' gains is close to.
func (f fortune) percentile() int {
	const negligible = 1e-9
	if f.variance < negligible {
		return 50
	}
	return int(math.Round(50 * (1 + math.Erf(f.gain/math.Sqrt(2*f.variance)))))
}

// A Queue runs solver work under some rules when its turn comes, and reports whether it did.
type Queue func(rules guess.Rules, work func()) bool

// AtOnce is the Queue of a program that has one player.
func AtOnce(_ guess.Rules, work func()) bool {
	work()
	return true
}
