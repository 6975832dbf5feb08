package reader

import (
	"math"

	"caicai/engine/rps"
)

// A fresh reader makes the same forecasts in every match, so a line of throws
// that beat it once would beat it always. Noise on the early forecasts spoils such
// a line, but also spoils good forecasts. What tells the two apart is that a
// memorised line beats the forecasts, while people mostly lose to them. So the
// noise grows with each round that the forecast loses, and shrinks with each it wins.
const (
	firstJitter = 0.32
	// The noise has halved by this round, and is all but gone at twice as many.
	jitterRounds = 10
	// jitterPerLoss is the log of its growth for each net loss, up to mostJitterGrowth.
	jitterPerLoss   = 0.5
	maxJitterGrowth = 4
	// lastingJitter, divided by the round, only breaks ties between forecasts.
	lastingJitter = 0.1
)

// An opening is the net wins that the forecasts would have had without noise.
type opening struct{ netWins int }

func (o *opening) record(forecast rps.Outcome) { o.netWins += forecast.Net() }

// jitter returns the size of the noise after so many rounds.
func (o *opening) jitter(played int) float64 {
	growth := max(min(-jitterPerLoss*float64(o.netWins), maxJitterGrowth), -maxJitterGrowth)
	// The divisor stays near 1 at first, is 2 at jitterRounds, and then soars.
	fade := 1 + math.Pow(float64(played)/jitterRounds, 6)
	return firstJitter*math.Exp(growth)/fade + lastingJitter/float64(1+played)
}
