// Package network is a small neural network with one hidden layer, from a row
// of inputs to a point in the plane.
package network

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
)

// The first two units are linear and feed one axis each; the rest are ReLUs.
const (
	linearUnits = 2
	units       = linearUnits + 32
)

// Network holds the weights.
type Network struct {
	inputs int
	// weights holds each unit's row of input weights, then its two output weights.
	weights []float32
}

// New returns an untrained network.
func New(inputs int, rng *rand.Rand) *Network {
	n := &Network{inputs, make([]float32, units*(inputs+2))}
	for u := range units {
		in, out := n.unit(u)
		if u < linearUnits {
			out[u] = 1
			continue
		}
		for i := range in {
			in[i] = float32(rng.NormFloat64() * 0.05)
		}
		out[0] = float32(rng.NormFloat64() * 0.2)
		out[1] = float32(rng.NormFloat64() * 0.2)
	}
	return n
}

// unit returns one unit's input weights and its two output weights.
func (n *Network) unit(u int) (in, out []float32) {
	width := n.inputs + 2
	row := n.weights[u*width:][:width]
	return row[:n.inputs], row[n.inputs:]
}

func dot(a, b []float32) float32 {
	var s0, s1, s2, s3 float32 // There are four sums, so that the processor can overlap the additions.
	for ; len(a) >= 4 && len(b) >= 4; a, b = a[4:], b[4:] {
		s0 += a[0] * b[0]
		s1 += a[1] * b[1]
		s2 += a[2] * b[2]
		s3 += a[3] * b[3]
	}
	for i := range a {
		s0 += a[i] * b[i]
	}
	return s0 + s1 + s2 + s3
}

// forward returns the output, and leaves each unit's activation in active.
func (n *Network) forward(inputs []float32, active *[units]float32) complex128 {
	var x, y float32
	for u := range active {
		in, out := n.unit(u)
		active[u] = dot(in, inputs)
		if u >= linearUnits {
			active[u] = max(active[u], 0)
		}
		x += active[u] * out[0]
		y += active[u] * out[1]
	}
	return complex(float64(x), float64(y))
}

// Predict returns the network's output.
func (n *Network) Predict(inputs []float32) complex128 { return n.forward(inputs, new([units]float32)) }

// Step makes one step of gradient descent. miss says which way the output
// should have been moved.
func (n *Network) Step(inputs []float32, rate float32, miss func(output complex128) complex128) {
	var active [units]float32
	m := miss(n.forward(inputs, &active))
	x := rate * float32(real(m))
	y := rate * float32(imag(m))
	for u, a := range active {
		if a == 0 && u >= linearUnits {
			continue // A ReLU that is off has no gradient.
		}
		in, out := n.unit(u)
		// The miss goes back through the unit's output weights.
		step := x*out[0] + y*out[1]
		for i, input := range inputs[:len(in)] {
			in[i] += step * input
		}
		if u >= linearUnits {
			out[0] += x * a
			out[1] += y * a
		}
	}
}

// Shrink multiplies every learned weight by a factor.
func (n *Network) Shrink(factor float32) {
	for u := range units {
		in, out := n.unit(u)
		for i := range in {
			in[i] *= factor
		}
		if u >= linearUnits {
			out[0] *= factor
			out[1] *= factor
		}
	}
}

// fixedPoint is the weight 1 in the 16-bit encoding.
const fixedPoint = 4096

// Encode returns the weights as little-endian 16-bit fixed-point numbers.
func (n *Network) Encode() (data []byte) {
	for _, w := range n.weights {
		rounded := max(min(math.Round(float64(w)*fixedPoint), math.MaxInt16), math.MinInt16)
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(rounded)))
	}
	return data
}

// Decode reads what Encode wrote.
func Decode(inputs int, data []byte) (*Network, error) {
	n := &Network{inputs, make([]float32, units*(inputs+2))}
	if len(data) != 2*len(n.weights) {
		return nil, fmt.Errorf("%d bytes of weights do not fit %d inputs", len(data), inputs)
	}
	for i := range n.weights {
		encoded := int16(binary.LittleEndian.Uint16(data[2*i:]))
		n.weights[i] = float32(encoded) / fixedPoint
	}
	return n, nil
}
