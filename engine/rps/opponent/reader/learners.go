package reader

import "math"

// A regression weighs all its signals together, and corrects the weights after
// every round.
type regression struct {
	weights []vector
	// rate is the size of a correction, and retention the share of a weight that
	// survives a round.
	rate, retention float64
	// boost makes large weights learn faster, so that a few signals can stand
	// out from the noise of the rest.
	boost   float64
	chances vector
}

func (r *regression) predict(signals []vector) {
	var logits vector
	for i, signal := range signals {
		logits += r.weights[i] * signal
	}
	r.chances = softmax(logits)
}

func (r *regression) learn(signals []vector, actual vector) {
	step := scale(actual-r.chances, r.rate)
	for i, signal := range signals {
		w := r.weights[i]
		size := min(math.Abs(real(w))+math.Abs(imag(w)), 1)
		r.weights[i] = flush(scale(w, r.retention)) + scale(step*conj(signal), 1+r.boost*size)
	}
}

// A vote follows the few signals that have each been right lately, turned by
// whatever angle made them right. It finds one good signal among hundreds far
// sooner than a regression does.
type vote struct {
	memory float64
	// agreement is how each signal has matched what came, and volume how loudly it spoke.
	agreement []vector
	volume    []float64
	chances   vector
}

func newVote(signals int, memory float64) vote {
	return vote{memory: memory, agreement: make([]vector, signals), volume: make([]float64, signals)}
}

func (v *vote) predict(signals []vector) {
	var sum vector
	total := 1000.0 // This is the weight of the view that no signal means anything.
	for i, signal := range signals {
		inverse := 1 / (v.volume[i] + 1)
		// The weight is a squared z-score raised to the eighth power, so the best few signals dominate.
		weight := square(v.agreement[i])*inverse + 1e-9
		weight *= weight
		weight *= weight
		weight *= weight
		sum += scale(v.agreement[i]*signal, weight*inverse)
		total += weight
	}
	v.chances = scale(sum, 1/total)
}

func (v *vote) learn(signals []vector, actual vector) {
	for i, signal := range signals {
		v.agreement[i] = flush(scale(v.agreement[i], v.memory)) + actual*conj(signal)
		// The tiny term does for the volume what flush does for a vector.
		v.volume[i] = v.volume[i]*v.memory + square(signal) + 1e-30
	}
}

// An ensemble is the learners that start from nothing, slow and quick, with one
// more regression to weigh their forecasts.
type ensemble struct {
	regressions []regression
	votes       []vote
	forecasts   []vector
	combiner    regression
}

func newEnsemble(signals int) *ensemble {
	return &ensemble{
		regressions: []regression{
			{weights: make([]vector, signals), rate: 0.002, retention: 0.999, boost: 100},
			{weights: make([]vector, signals), rate: 0.006, retention: 0.99, boost: 50},
		},
		votes:    []vote{newVote(signals, 0.998), newVote(signals, 0.98), newVote(signals, 0.9)},
		combiner: regression{weights: []vector{0.2, 0.2, 0.2, 0.2, 0.2}, rate: 0.05, retention: 0.9999},
	}
}

func (p *ensemble) predict(signals []vector) vector {
	p.forecasts = p.forecasts[:0]
	for i := range p.regressions {
		p.regressions[i].predict(signals)
		p.forecasts = append(p.forecasts, p.regressions[i].chances)
	}
	for i := range p.votes {
		p.votes[i].predict(signals)
		p.forecasts = append(p.forecasts, p.votes[i].chances)
	}
	p.combiner.predict(p.forecasts)
	return p.combiner.chances
}

func (p *ensemble) learn(signals []vector, actual vector) {
	p.combiner.learn(p.forecasts, actual)
	for i := range p.regressions {
		p.regressions[i].learn(signals, actual)
	}
	for i := range p.votes {
		p.votes[i].learn(signals, actual)
	}
}
