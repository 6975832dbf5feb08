// Package reader is an opponent that learns the other side as they play.
//
// Features of the past rounds feed two forecasters: an ensemble of learners that
// start from nothing, and a network trained on people. Their forecasts are
// blended by how well each has done, and a loss limit decides whether the blend
// is followed.
package reader

import (
	_ "embed"
	"math"
	"math/rand/v2"

	"caicai/engine/rps"
	"caicai/engine/rps/opponent/network"
)

// weights is written by the train command; docs/reader.md has its usage.
//
//go:embed weights.bin
var weights []byte

// Trust is the log-odds that the network is the better forecaster.
const (
	firstTrust  = 3
	trustMemory = 0.98
	trustRate   = 0.5
)

// Reader is an rps.Opponent.
type Reader struct {
	rng       *rand.Rand
	features  *features
	ensemble  *ensemble
	network   *network.Network
	trends    trends
	inputs    []float32
	trust     float64
	lossLimit lossLimit
	opening   opening
	// chance is how likely it thought the throw that its last one was meant to beat.
	chance float64

	// These are the forecasts for the coming round, as vectors of chances.
	byEnsemble, byNetwork, blend vector
}

// New returns a reader with the embedded weights.
func New(rng *rand.Rand) *Reader {
	r := With(nil, rng)
	trained, err := network.Decode(len(r.inputs), weights)
	if err != nil {
		panic(err) // The weights are embedded and the tests decode them, so this cannot happen.
	}
	r.network = trained
	r.forecast()
	return r
}

// With returns a reader with a network of its own, or with none.
func With(trained *network.Network, rng *rand.Rand) *Reader {
	r := &Reader{rng: rng, features: newFeatures(), network: trained, trust: firstTrust}
	r.ensemble = newEnsemble(len(r.features.signals))
	r.forecast()
	return r
}

func (r *Reader) forecast() {
	r.byEnsemble = r.ensemble.predict(r.features.signals)
	r.gatherInputs()
	if r.network != nil {
		r.byNetwork = softmax(r.network.Predict(r.inputs)) * r.frame()
	}
	// The logistic function turns the log-odds into the network's share.
	share := 1 / (1 + math.Exp(-r.trust))
	r.blend = scale(r.byNetwork, share) + scale(r.byEnsemble, 1-share)
}

// Throw picks the throw for the coming round.
func (r *Reader) Throw() rps.Throw {
	r.chance = 1.0 / 3
	if !r.lossLimit.allows() {
		return rps.Throw(r.rng.IntN(3))
	}
	jitter := r.opening.jitter(r.features.history.count)
	noise := scale(complex(r.rng.NormFloat64(), r.rng.NormFloat64()), jitter)
	throw := bestReply(r.blend + noise)
	// If the noise changed the throw, it was not made on the forecast and the chance stays a third.
	if throw == bestReply(r.blend) {
		r.chance = chanceOf(beatenBy(throw), r.blend)
	}
	return throw
}

// Chance implements rps.Forecaster.
func (r *Reader) Chance() float64 { return r.chance }

// Memory implements rps.Forgetful. Its slowest learners keep 5% of what they
// knew so many rounds ago.
func (r *Reader) Memory() int { return 3000 }

// Observe tells the reader what it and the other side threw.
func (r *Reader) Observe(own, other rps.Throw) {
	const slack = 0.01 // It keeps one surprise from settling which forecaster to trust.
	now := round{theirs: other, ours: own}
	// The evidence is the log of how much likelier the network found the throw than the ensemble did.
	evidence := math.Log((chanceOf(other, r.byNetwork) + slack) / (chanceOf(other, r.byEnsemble) + slack))
	r.trust = r.trust*trustMemory + trustRate*evidence
	outcome := bestReply(r.blend).Against(other)
	r.opening.record(outcome)
	r.lossLimit.record(outcome)
	r.trends.learn(r.features.history.ago(1), now, r.byEnsemble)
	r.ensemble.learn(r.features.signals, vectorOf(other))
	r.features.learn(now)
	r.forecast()
}
