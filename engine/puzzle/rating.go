package puzzle

import (
	"math"

	"caicai/engine/guess"
)

// A rating follows Elo's rule: after a puzzle it moves by kFactor times the result, 1 or 0, less the chance of a
// clean solve. So no miss takes more than kFactor.
const (
	kFactor = 50
	// oddsScale is the lead in rating that makes the odds ten to one.
	oddsScale = 400
	// handicap is how far below a player a puzzle must be for them to solve three in four.
	handicap = 190
)

// Elo's rule alone would take a hundred puzzles to bring an expert up from MinRating, so a rating starts with a climb.
const (
	// ProvisionalPuzzles is how many it takes to settle.
	ProvisionalPuzzles = 30
	// Until then a clean solve gives at least maxClimb, less climbPerMiss for each miss that has cost anything.
	maxClimb     = 150
	climbPerMiss = 50
	// Each run of so many clean solves forgives one of those misses, so that early slips hold nobody back.
	forgivingRun = 3
)

// A Rating is a player's strength at puzzles. The zero value is a new player's. Its JSON is a saved format.
type Rating struct {
	// Gained is how far it stands above MinRating, where everyone starts.
	Gained int `json:"gained"`
	Played int `json:"played"`
	// Misses counts those that hold the climb back, and Run the clean solves since the last.
	Misses int `json:"misses"`
	Run    int `json:"run"`
}

// Points returns the rating as it is shown.
func (r Rating) Points() int { return MinRating + r.Gained }

// Provisional reports whether it has yet to settle.
func (r Rating) Provisional() bool { return r.Played < ProvisionalPuzzles }

// Climb returns what the next clean solve gives while the rating is provisional, or 0 if Elo's rule alone decides.
// The climb ends at MaxRating, since no puzzle shows anything past that.
func (r Rating) Climb() int {
	if !r.Provisional() || r.Points() >= MaxRating {
		return 0
	}
	return min(maxClimb-climbPerMiss*r.Misses, MaxRating-r.Points())
}

// SolvesToForgive returns how many more clean solves in a row it takes to make the climb steeper.
func (r Rating) SolvesToForgive() int { return forgivingRun - r.Run%forgivingRun }

// Target returns the rating of the puzzle to deal next.
func (r Rating) Target() int { return min(r.Points()-handicap, MaxRating) }

// Rules returns those of the puzzle to deal next. The first few have three digits.
func (r Rating) Rules() guess.Rules {
	const fourDigitsFrom = 600
	if r.Target() < fourDigitsFrom {
		return guess.Rules{Digits: guess.MinDigits}
	}
	return RulesFor(r.Target())
}

// AfterSolve returns the rating after a clean solve of a puzzle of so many points.
func (r Rating) AfterSolve(points int) Rating {
	gain := int(math.Round(kFactor * (1 - r.chance(points))))
	if r.Provisional() {
		// One win shows a player to be at most about oddsScale better than the puzzle.
		gain = max(gain, min(r.Climb(), points+oddsScale-r.Points()))
	}
	r.Gained += gain
	r.Played++
	r.Run++
	if r.Run%forgivingRun == 0 {
		r.Misses = max(r.Misses-1, 0)
	}
	return r
}

// AfterMiss returns the rating after a wrong answer, a hint or giving up.
func (r Rating) AfterMiss(points int) Rating {
	loss := min(int(math.Round(kFactor*r.chance(points))), r.Gained)
	if loss > 0 && r.Climb() > 0 {
		r.Misses++
	}
	r.Gained -= loss
	r.Played++
	r.Run = 0
	return r
}

// chance returns that of a clean solve. With a lead of 190 it is 1 / (1 + 10^(-190/400)), or 0.75.
func (r Rating) chance(points int) float64 {
	if points == MinRating { // No puzzle is rated lower, but those that are dealt near the bottom are easier.
		points = min(points, r.Target())
	}
	return 1 / (1 + math.Pow(10, float64(points-r.Points())/oddsScale))
}
