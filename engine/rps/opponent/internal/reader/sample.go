package reader

import (
	"slices"

	"caicai/engine/rps"
	"caicai/engine/rps/opponent/internal/network"
)

// Lesson is one round of a recorded match, as the network sees it.
type Lesson struct {
	inputs []float32
	thrown arrow
}

// Lessons returns the rounds of a recorded match. The person is the player.
func Lessons(match []rps.Round) (lessons []Lesson) {
	r := With(nil, nil)
	for _, played := range match {
		lessons = append(lessons, Lesson{slices.Clone(r.inputs), arrowOf(played.Player) * conj(r.frame())})
		r.Observe(played.Opponent, played.Player)
	}
	return lessons
}

// Inputs returns the count of inputs that the network takes.
func (l Lesson) Inputs() int { return len(l.inputs) }

// Teach moves a network one step towards predicting the lesson's throw.
func (l Lesson) Teach(n *network.Network, rate float64) {
	n.Step(l.inputs, float32(rate), func(logits arrow) arrow { return l.thrown - softmax(logits) })
}
