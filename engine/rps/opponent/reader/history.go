package reader

import "caicai/engine/rps"

// These index the two sides of a round.
const (
	theirs = iota
	ours
)

type round [2]rps.Throw

// window is how many rounds are kept. It is what keeps time and memory flat.
const window = 1024

// history is the latest rounds.
type history struct {
	rounds [window]round
	count  int
}

func (h *history) add(r round) {
	h.rounds[h.count%window] = r
	h.count++
}

// ago returns the round some steps back, from 1. Before the first it is all rock.
func (h *history) ago(steps int) round { return h.rounds[(h.count-steps+window)%window] }

// A matcher looks for the latest time that the recent past happened before.
type matcher struct {
	// run[d] counts the rounds for which history has repeated at distance d.
	run [window]uint16
}

// update extends each run whose rounds agree on the sides that matter, and
// returns the distance and length of the longest.
func (m *matcher) update(h *history, sides [2]bool) (distance, length int) {
	const enough = 40 // Past this length, the nearer match is the better one.
	now := h.ago(1)
	for d := 1; d < min(h.count, window); d++ {
		then := h.ago(1 + d)
		if (sides[theirs] && then[theirs] != now[theirs]) || (sides[ours] && then[ours] != now[ours]) {
			m.run[d] = 0
			continue
		}
		m.run[d] = min(m.run[d]+1, enough)
		if int(m.run[d]) > length {
			distance = d
			length = int(m.run[d])
		}
	}
	return distance, length
}
