// Package reader is an opponent that learns the other side as they play.
//
// Its senses turn the past into signals. A panel of learners, starting from
// nothing, and a network, trained on people, each make a forecast from them.
// The two are blended by how well each has done, and a purse decides whether
// to bet on the blend.
package reader

import (
	_ "embed"
	"math"
	"math/rand/v2"

	"caicai/engine/rps"
	"caicai/engine/rps/opponent/internal/network"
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
	rng    *rand.Rand
	senses *senses
	panel  *panel
	people *network.Network
	mood   mood
	inputs []float32
	trust  float64
	purse  purse

	// The forecasts for the coming round, as arrows of chances.
	byPanel, byPeople, blend arrow
}

// New returns a reader with the embedded weights.
func New(rng *rand.Rand) *Reader {
	r := With(nil, rng)
	people, err := network.Decode(len(r.inputs), weights)
	if err != nil {
		panic(err) // embedded, and decoded by the tests
	}
	r.people = people
	r.forecast()
	return r
}

// With returns a reader with a network of its own, or with none.
func With(people *network.Network, rng *rand.Rand) *Reader {
	r := &Reader{rng: rng, senses: newSenses(), people: people, trust: firstTrust}
	r.panel = newPanel(len(r.senses.signals))
	r.forecast()
	return r
}

func (r *Reader) forecast() {
	r.byPanel = r.panel.predict(r.senses.signals)
	r.gatherInputs()
	if r.people != nil {
		r.byPeople = softmax(r.people.Predict(r.inputs)) * r.frame()
	}
	share := 1 / (1 + math.Exp(-r.trust))
	r.blend = scale(r.byPeople, share) + scale(r.byPanel, 1-share)
}

// Throw picks the throw for the coming round.
func (r *Reader) Throw() rps.Throw {
	if !r.purse.bets() {
		return rps.Throw(r.rng.IntN(3))
	}
	// Without some jitter, an opening that beat it once would beat it always.
	jitter := 0.1 / float64(1+r.senses.history.count)
	return bestReply(r.blend + scale(complex(r.rng.NormFloat64(), r.rng.NormFloat64()), jitter))
}

// Observe tells the reader what it and the other side threw.
func (r *Reader) Observe(own, other rps.Throw) {
	const slack = 0.01 // so that one surprise does not settle it
	now := round{theirs: other, ours: own}
	evidence := math.Log((chanceOf(other, r.byPeople) + slack) / (chanceOf(other, r.byPanel) + slack))
	r.trust = r.trust*trustMemory + trustRate*evidence
	r.purse.settle(bestReply(r.blend).Against(other))
	r.mood.learn(r.senses.history.ago(1), now, r.byPanel)
	r.panel.learn(r.senses.signals, arrowOf(other))
	r.senses.learn(now)
	r.forecast()
}
