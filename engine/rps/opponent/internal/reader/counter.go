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

// A cell is what followed in one kind of moment, for each memory.
type cell struct {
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

// look finds the cell for the coming round.
func (c *counter) locate(h *history) {
	last := h.ago(1)
	c.origin = [...]rps.Throw{0, last[theirs], last[ours], (last[theirs] + last[ours]) % 3}[c.anchor]
	index := h.count % c.period
	for side, order := range c.order {
		for steps := 1; steps <= order; steps++ {
			index = 3*index + int(3+h.ago(steps)[side]-c.origin)%3
		}
	}
	c.current = c.cells[index]
	if c.current == nil {
		c.current = &cell{}
		c.cells[index] = c.current
	}
}

func (c *counter) learn(r round) {
	for m, memory := range decayRates() {
		for side, throw := range r {
			c.current.sum[m][side] = scale(c.current.sum[m][side], memory) + vectorOf((3+throw-c.origin)%3)
		}
		c.current.count[m] = c.current.count[m]*memory + 1
	}
}

// signals appends what each side tends to throw now. Our own habits matter
// because the other side may be reading them.
func (c *counter) signals(out []vector) []vector {
	turn := vectorOf(c.origin)
	for side := range 2 {
		for m, count := range c.current.count {
			out = append(out, turn*scale(c.current.sum[m][side], 1/(count+1)))
		}
		out = append(out, turn*scale(favourite(c.current.sum[0][side]), hardScale))
		if c.order[theirs]+c.order[ours] == 0 { // what has been thrown least
			out = append(out, turn*scale(favourite(-c.current.sum[0][side]), hardScale))
		}
	}
	return out
}
