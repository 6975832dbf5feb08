package reader

import (
	"math"

	"caicai/engine/rps"
)

// The network knows what people in general do. It sees every vector turned so
// that their last throw is rock: a habit learned after one throw then holds
// after the others too.

// trends is how the match has been going lately, at each rate of forgetting.
type trends struct {
	// outcome is the result for them; change is how they moved on from their
	// last throw; surprise is how their throw lay to the learners' forecast.
	outcome, change, surprise [3]vector
	// wins and repeats are the lengths of their current runs of each.
	wins, repeats float64
}

func (m *trends) learn(last, now round, forecast vector) {
	thrown := vectorOf(now[theirs])
	for i, memory := range [...]float64{0.97, 0.85, 0.5} {
		blend := func(old *vector, fresh vector) { *old = scale(*old, memory) + scale(fresh, 1-memory) }
		// Multiplying by a conjugate measures the throw from that other vector.
		blend(&m.outcome[i], thrown*conj(vectorOf(now[ours])))
		blend(&m.change[i], thrown*conj(vectorOf(last[theirs])))
		blend(&m.surprise[i], thrown*conj(forecast))
	}
	run := func(length *float64, goesOn bool) {
		*length++
		if !goesOn {
			*length = 0
		}
	}
	run(&m.wins, now[theirs].Against(now[ours]) == rps.Win)
	run(&m.repeats, now[theirs] == last[theirs])
}

// frame turns the network's view back into the real one.
func (r *Reader) frame() vector { return vectorOf(r.features.history.ago(1)[theirs]) }

func (r *Reader) gatherInputs() {
	h := &r.features.history
	turn := conj(r.frame())
	in := r.inputs[:0]
	add := func(vectors ...vector) {
		for _, a := range vectors {
			in = append(in, float32(real(a)), float32(imag(a)))
		}
	}
	for _, signal := range r.features.signals[:r.features.simple] {
		add(signal * turn)
	}
	for _, forecast := range r.ensemble.forecasts {
		add(forecast * turn)
	}
	add(r.trends.outcome[:]...)
	add(r.trends.change[:]...)
	add(r.trends.surprise[:]...)
	for steps := 1; steps <= lags; steps++ {
		var outcome, change vector
		then := h.ago(steps)
		if steps < h.count {
			outcome = vectorOf(then[theirs]) * conj(vectorOf(then[ours]))
			change = vectorOf(then[theirs]) * conj(vectorOf(h.ago(steps + 1)[theirs]))
		}
		add(outcome, change)
	}
	played := float64(h.count)
	add(turn)
	// The rest are plain numbers, two to a vector. A constant 1 is the bias, and three
	// fading values say how young the match is.
	add(complex(1, math.Exp(-played)), complex(math.Exp(-played/10), math.Exp(-played/60)))
	// The runs are capped at six, and scaled to lie between 0 and 2.
	add(complex(math.Min(r.trends.wins, 6)/3, math.Min(r.trends.repeats, 6)/3))
	r.inputs = in
}
