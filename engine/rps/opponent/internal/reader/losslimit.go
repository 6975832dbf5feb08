package reader

import "caicai/engine/rps"

// A purse caps what the reader can lose by trusting its forecasts. Once it is
// empty the reader throws at random, and bets again only when the forecasts
// have been right enough for long enough; the deeper the debt, the longer.
type purse struct {
	// balance is the net wins of the rounds that were bet on.
	balance float64
	// form is the fading net wins of the forecasts, bet on or not.
	form float64
}

const (
	credit = 8
	// A lead beyond this is put by, so that it is not gambled away again.
	mostBalance = 30
	leastForm   = 4
	formMemory  = 0.97
	// forgiveness is the share of the balance forgotten each round.
	forgiveness = 0.0001
)

func (p *purse) bets() bool {
	debt := -p.balance - credit
	return debt < 0 || p.form > leastForm+debt
}

func (p *purse) settle(forecast rps.Outcome) {
	gain := float64(forecast.Net())
	if p.bets() {
		p.balance = min(p.balance+gain, mostBalance)
	}
	p.balance *= 1 - forgiveness
	p.form = p.form*formMemory + gain
}
