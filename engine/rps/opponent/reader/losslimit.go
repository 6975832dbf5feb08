package reader

import "caicai/engine/rps"

// A lossLimit caps what the reader can lose by following its forecasts, so that
// nobody who has worked them out can go on winning. Past the limit the reader
// throws at random. It follows them again only when they have been right for
// long enough; the more it has lost, the longer that takes.
type lossLimit struct {
	// balance is the net wins of the rounds in which the forecast was followed.
	balance float64
	// recentGain is the fading net wins of the forecasts, followed or not.
	recentGain float64
}

const (
	// credit is the net losses at which the limit is reached.
	credit = 8
	// Wins beyond this are not counted, so that a large lead cannot all be lost again.
	maxBalance = 30
	// minRecentGain is what recentGain must exceed at the limit, for forecasts to be followed.
	minRecentGain    = 4
	recentGainMemory = 0.97
	// balanceDecay is the share of the balance forgotten each round.
	balanceDecay = 0.0001
)

// allows reports whether the forecast may be followed.
func (p *lossLimit) allows() bool {
	debt := -p.balance - credit
	return debt < 0 || p.recentGain > minRecentGain+debt
}

func (p *lossLimit) record(forecast rps.Outcome) {
	gain := float64(forecast.Net())
	if p.allows() {
		p.balance = min(p.balance+gain, maxBalance)
	}
	p.balance *= 1 - balanceDecay
	p.recentGain = p.recentGain*recentGainMemory + gain
}
