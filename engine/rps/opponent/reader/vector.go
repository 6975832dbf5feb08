package reader

import (
	"math"

	"caicai/engine/rps"
)

// A vector is a leaning among the three throws, as a point in the plane: each
// throw pulls in its own direction, a third of a turn from the next. No leaning
// is 0. Multiplying by a complex weight scales a leaning and turns it, so one
// weight can learn "they throw this", "they beat this" or anything between.
type vector = complex128

const sin120 = 0.8660254037844386

func vectorOf(t rps.Throw) vector {
	return [3]vector{1, complex(-0.5, sin120), complex(-0.5, -sin120)}[t]
}

func conj(a vector) vector { return complex(real(a), -imag(a)) }

func scale(a vector, by float64) vector { return complex(real(a)*by, imag(a)*by) }

// square returns the square of a vector's length.
func square(a vector) float64 { return real(a)*real(a) + imag(a)*imag(a) }

// along returns how far a vector points towards each throw.
func along(a vector) [3]float64 {
	x := real(a)
	y := imag(a) * sin120
	return [3]float64{x, -x/2 + y, -x/2 - y}
}

// chanceOf reads the chance of a throw from a vector of chances. A chance p pulls p towards
// its throw and the other two pull (1-p)/2 away, so the pull is (3p-1)/2. This solves for p.
func chanceOf(t rps.Throw, chances vector) float64 { return (1 + 2*along(chances)[t]) / 3 }

// flush stops a fading vector before it gets so small that arithmetic slows down.
func flush(a vector) vector { return a + complex(1e-30, 1e-30) }

// favourite returns the throw that a vector leans to most, or the mean of those that tie.
func favourite(a vector) (sum vector) {
	const slack = 1e-6
	pull := along(a)
	highest := max(pull[0], pull[1], pull[2])
	ties := 0.0
	for t, p := range pull {
		if p > highest-slack {
			sum += vectorOf(rps.Throw(t))
			ties++
		}
	}
	return scale(sum, 1/ties)
}

// softmax takes a vector of log-odds and returns the vector of the chances.
func softmax(logits vector) (sum vector) {
	pull := along(logits)
	highest := max(pull[0], pull[1], pull[2]) // Subtracting it keeps Exp from overflowing.
	total := 0.0
	for t, p := range pull {
		odds := math.Exp(p - highest)
		sum += scale(vectorOf(rps.Throw(t)), odds)
		total += odds
	}
	return scale(sum, 1/total)
}

// beatenBy returns the throw that loses to t.
func beatenBy(t rps.Throw) rps.Throw { return t.Counter().Counter() }

// bestReply returns the throw that gains most against a vector of chances.
func bestReply(chances vector) rps.Throw {
	pull := along(chances)
	best := rps.Rock
	highest := math.Inf(-1)
	for t := range rps.Throw(3) {
		gain := pull[beatenBy(t)] - pull[t.Counter()]
		if gain > highest {
			best = t
			highest = gain
		}
	}
	return best
}
