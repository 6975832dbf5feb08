package puzzle

import "math"

const (
	firstRating = 1000
	// A rating's deviation starts wide, and narrows no further than minDeviation, so that it can
	// follow a player who improves.
	firstDeviation = 450
	minDeviation   = 70
	// minPlayerRating is as far as losses can take a player.
	minPlayerRating = 100
	// handicap is how far below a player a puzzle must be for them to solve three in four.
	handicap = 190
	// perPoint turns a difference of ratings into the logarithm of the odds.
	perPoint = math.Ln10 / 400
)

// A Rating is a player's strength at puzzles, by Glicko. The zero value is a new player's. Its JSON is a saved format.
type Rating struct {
	Value     float64 `json:"value"`
	Deviation float64 `json:"deviation"`
	// Run counts the latest wins in a row.
	Run int `json:"run"`
}

func (r Rating) orFirst() Rating {
	if r.Deviation == 0 {
		return Rating{Value: firstRating, Deviation: firstDeviation}
	}
	return r
}

// Points returns the rating as it is shown.
func (r Rating) Points() int { return int(math.Round(r.orFirst().Value)) }

// Target returns the rating of the puzzle to deal next.
func (r Rating) Target() int { return min(max(r.Points()-handicap, MinRating), MaxRating) }

// After returns the rating after a puzzle. Puzzles are dealt to be won, so a win says little about how
// much stronger a player might be. Therefore the deviation narrows only on a loss, or on the first two wins after one.
func (r Rating) After(puzzlePoints int, won bool) Rating {
	const tellingWins = 2
	r = r.orFirst()
	expected := 1 / (1 + math.Exp(perPoint*(float64(puzzlePoints)-r.Value)))
	variance := 1 / (1/(r.Deviation*r.Deviation) + perPoint*perPoint*expected*(1-expected))
	surprise := -expected
	run := 0
	if won {
		surprise = 1 - expected
		run = r.Run + 1
	}
	hasLost := r.Deviation < firstDeviation
	if !won || hasLost && run <= tellingWins {
		r.Deviation = max(math.Sqrt(variance), minDeviation)
	}
	r.Value = max(r.Value+perPoint*variance*surprise, minPlayerRating)
	r.Run = run
	return r
}
