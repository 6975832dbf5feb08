package reader

import (
	"slices"

	"caicai/engine/rps"
	"caicai/engine/rps/opponent/network"
)

// Sample is one round of a recorded match, as the network sees it.
type Sample struct {
	inputs []float32
	thrown vector
}

// Samples returns the rounds of a recorded match. The person is the player.
func Samples(match []rps.Round) (samples []Sample) {
	r := With(nil, nil)
	for _, played := range match {
		thrown := vectorOf(played.Player) * conj(r.frame())
		samples = append(samples, Sample{inputs: slices.Clone(r.inputs), thrown: thrown})
		r.Observe(played.Opponent, played.Player)
	}
	return samples
}

// Inputs returns the count of inputs that the network takes.
func (l Sample) Inputs() int { return len(l.inputs) }

// Train moves a network one step towards predicting the sample's throw.
func (l Sample) Train(n *network.Network, rate float64) {
	n.Step(l.inputs, float32(rate), func(logits vector) vector { return l.thrown - softmax(logits) })
}
