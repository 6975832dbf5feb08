package reader

import (
	"math"

	"caicai/engine/rps"
)

// The network knows what people in general do. It sees every arrow turned so
// that their last throw is rock: a habit learned after one throw then holds
// after the others too.

// mood is how the match has been going lately, at each rate of forgetting.
type mood struct {
	// outcome is the result for them; change is how they moved on from their
	// last throw; surprise is how their throw lay to the learners' forecast.
	outcome, change, surprise [3]arrow
	wins, repeats             float64
}

func (m *mood) learn(last, now round, forecast arrow) {
	thrown := arrowOf(now[theirs])
	for i, memory := range [...]float64{0.97, 0.85, 0.5} {
		blend := func(old *arrow, fresh arrow) { *old = scale(*old, memory) + scale(fresh, 1-memory) }
		blend(&m.outcome[i], thrown*conj(arrowOf(now[ours])))
		blend(&m.change[i], thrown*conj(arrowOf(last[theirs])))
		blend(&m.surprise[i], thrown*conj(forecast))
	}
	run := func(length *float64, goesOn bool) {
		if *length++; !goesOn {
			*length = 0
		}
	}
	run(&m.wins, now[theirs].Against(now[ours]) == rps.Win)
	run(&m.repeats, now[theirs] == last[theirs])
}

// frame turns the network's view back into the real one.
func (r *Reader) frame() arrow { return arrowOf(r.senses.history.ago(1)[theirs]) }

func (r *Reader) gatherInputs() {
	h, turn, in := &r.senses.history, conj(r.frame()), r.inputs[:0]
	add := func(arrows ...arrow) {
		for _, a := range arrows {
			in = append(in, float32(real(a)), float32(imag(a)))
		}
	}
	for _, signal := range r.senses.signals[:r.senses.simple] {
		add(signal * turn)
	}
	for _, forecast := range r.panel.forecasts {
		add(forecast * turn)
	}
	add(r.mood.outcome[:]...)
	add(r.mood.change[:]...)
	add(r.mood.surprise[:]...)
	for steps := 1; steps <= lags; steps++ {
		var outcome, change arrow
		if then := h.ago(steps); steps < h.count {
			outcome = arrowOf(then[theirs]) * conj(arrowOf(then[ours]))
			change = arrowOf(then[theirs]) * conj(arrowOf(h.ago(steps + 1)[theirs]))
		}
		add(outcome, change)
	}
	played := float64(h.count)
	add(turn, complex(1, math.Exp(-played)), complex(math.Exp(-played/10), math.Exp(-played/60)))
	add(complex(math.Min(r.mood.wins, 6)/3, math.Min(r.mood.repeats, 6)/3))
	r.inputs = in
}
