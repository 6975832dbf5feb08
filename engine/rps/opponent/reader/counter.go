package reader

import "caicai/engine/rps"

// decayRates are the shares of a count that survive each new entry.
func decayRates() [3]float64 { return [3]float64{1, 0.9, 0.6} }

// An anchor says what throws are measured from.
type anchor uint8

const (
	absolute anchor = iota
	fromTheirLast
	fromOurLast
	fromBothLast
)

// A context is one way to sort moments into those that are alike.
type context struct {
	// order is how many past throws of each side count.
	order  [2]int
	anchor anchor
	// period tells rounds apart by their place in a cycle.
	period int
}

// depth is roughly the log of how many kinds of moment there are.
func (c context) depth() int { return c.order[theirs] + c.order[ours] + c.period - 1 }

// A cell is what followed in one kind of moment, at each of the decayRates.
type cell struct {
	// sum is indexed by the rate and then the side.
	sum   [3][2]vector
	count [3]float64
}

// A counter keeps a cell for each kind of moment in a context.
type counter struct {
	context
	cells   map[int]*cell
	current *cell
	origin  rps.Throw
}

// locate finds the cell for the coming round.
func (c *counter) locate(h *history) {
	last := h.ago(1)
	origins := [...]rps.Throw{
		absolute:      rps.Rock,
		fromTheirLast: last[theirs],
		fromOurLast:   last[ours],
		fromBothLast:  (last[theirs] + last[ours]) % 3,
	}
	c.origin = origins[c.anchor]
	// The index is the place in the cycle, followed by a base-3 digit for each past throw.
	index := h.count % c.period
	for side, order := range c.order {
		for steps := 1; steps <= order; steps++ {
			index = 3*index + int(c.fromOrigin(h.ago(steps)[side]))
		}
	}
	c.current = c.cells[index]
	if c.current == nil {
		c.current = &cell{}
		c.cells[index] = c.current
	}
}

// fromOrigin returns how many steps a throw is past the origin, in the cycle of three.
func (c *counter) fromOrigin(t rps.Throw) rps.Throw { return (3 + t - c.origin) % 3 }

func (c *counter) learn(r round) {
	for m, memory := range decayRates() {
		for side, throw := range r {
			c.current.sum[m][side] = scale(c.current.sum[m][side], memory) + vectorOf(c.fromOrigin(throw))
		}
		c.current.count[m] = c.current.count[m]*memory + 1
	}
}

// signals appends what each side tends to throw now. Our own habits matter
// because the other side may be reading them.
func (c *counter) signals(out []vector) []vector {
	const undecayed = 0 // This is the index of the decay rate 1.
	turn := vectorOf(c.origin)
	for side := range 2 {
		for m, count := range c.current.count {
			out = append(out, turn*scale(c.current.sum[m][side], 1/(count+1)))
		}
		allTime := c.current.sum[undecayed][side]
		out = append(out, turn*scale(favourite(allTime), hardScale))
		if c.order[theirs]+c.order[ours] == 0 {
			// The favourite of the opposite vector is what has been thrown least.
			out = append(out, turn*scale(favourite(-allTime), hardScale))
		}
	}
	return out
}
