package reader

import "math"

// A regression weighs all its signals together, and corrects the weights after
// every round.
type regression struct {
	weights []arrow
	// rate is the size of a correction, and keep the share of a weight that
	// survives a round.
	rate, keep float64
	// boost makes large weights learn faster, so that a few signals can stand
	// out from the noise of the rest.
	boost   float64
	chances arrow
}

func (r *regression) predict(signals []arrow) {
	var logits arrow
	for i, signal := range signals {
		logits += r.weights[i] * signal
	}
	r.chances = softmax(logits)
}

func (r *regression) learn(signals []arrow, actual arrow) {
	step := scale(actual-r.chances, r.rate)
	for i, signal := range signals {
		w := r.weights[i]
		size := min(math.Abs(real(w))+math.Abs(imag(w)), 1)
		r.weights[i] = flush(scale(w, r.keep)) + scale(step*conj(signal), 1+r.boost*size)
	}
}

// A vote follows the few signals that have each been right lately, turned by
// whatever angle made them right. It finds one good signal among hundreds far
// sooner than a regression does.
type vote struct {
	memory float64
	// Per signal: its agreement with what came, and how loudly it spoke.
	agreement []arrow
	volume    []float64
	chances   arrow
}

func newVote(signals int, memory float64) vote {
	return vote{memory: memory, agreement: make([]arrow, signals), volume: make([]float64, signals)}
}

func (v *vote) predict(signals []arrow) {
	var sum arrow
	total := 1000.0 // the weight of "no signal means anything"
	for i, signal := range signals {
		inverse := 1 / (v.volume[i] + 1)
		weight := square(v.agreement[i])*inverse + 1e-9 // a squared z-score
		weight *= weight
		weight *= weight
		weight *= weight
		sum, total = sum+scale(v.agreement[i]*signal, weight*inverse), total+weight
	}
	v.chances = scale(sum, 1/total)
}

func (v *vote) learn(signals []arrow, actual arrow) {
	for i, signal := range signals {
		v.agreement[i] = flush(scale(v.agreement[i], v.memory)) + actual*conj(signal)
		v.volume[i] = v.volume[i]*v.memory + square(signal) + 1e-30
	}
}

// A panel is the learners that start from nothing, slow and quick, with one
// more regression to weigh their forecasts.
type panel struct {
	regressions []regression
	votes       []vote
	forecasts   []arrow
	chair       regression
}

func newPanel(signals int) *panel {
	return &panel{
		regressions: []regression{
			{weights: make([]arrow, signals), rate: 0.002, keep: 0.999, boost: 100},
			{weights: make([]arrow, signals), rate: 0.006, keep: 0.99, boost: 50},
		},
		votes: []vote{newVote(signals, 0.998), newVote(signals, 0.98), newVote(signals, 0.9)},
		chair: regression{weights: []arrow{0.2, 0.2, 0.2, 0.2, 0.2}, rate: 0.05, keep: 0.9999},
	}
}

func (p *panel) predict(signals []arrow) arrow {
	p.forecasts = p.forecasts[:0]
	for i := range p.regressions {
		p.regressions[i].predict(signals)
		p.forecasts = append(p.forecasts, p.regressions[i].chances)
	}
	for i := range p.votes {
		p.votes[i].predict(signals)
		p.forecasts = append(p.forecasts, p.votes[i].chances)
	}
	p.chair.predict(p.forecasts)
	return p.chair.chances
}

func (p *panel) learn(signals []arrow, actual arrow) {
	p.chair.learn(p.forecasts, actual)
	for i := range p.regressions {
		p.regressions[i].learn(signals, actual)
	}
	for i := range p.votes {
		p.votes[i].learn(signals, actual)
	}
}
