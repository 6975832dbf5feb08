package exact

import "sync/atomic"

// A key names a set: the sum of its secrets' random keys. The memo compares
// 97 bits of it, so a whole proof mistakes two sets with odds below 1 in 2^49.
type key struct{ a, b uint64 }

// A bound is what is known of a set's cost.
type bound struct {
	// cost is a lower bound, and the true cost if exact.
	cost  int
	exact bool
	// guess is the most promising one, and a best one if exact.
	guess lane
}

// bucketSize is the count of slots that fill one cache line.
const bucketSize = 4

// From its lowest bit up, a slot's data holds a bound's guess, its exact flag and its
// cost. The bits above those are the same bits of the key's b.
const (
	// laneBits is enough for the lanes of the largest game, 4 of 0-9 with repeats.
	laneBits  = 14
	laneMask  = 1<<laneBits - 1
	exactFlag = 1 << laneBits
	costShift = laneBits + 1
	boundBits = costShift + 16
)

// A slot is shared without a lock. check is the key xor the data, so a slot
// torn by two writers matches no key.
type slot struct{ check, data atomic.Uint64 }

type memo [][bucketSize]slot

// newMemo takes 64 bytes times 2^sizeBits.
func newMemo(sizeBits int) memo { return make(memo, 1<<sizeBits) }

// bucket picks by the low bits of the key. The memo's length is a power of two.
func (m memo) bucket(k key) *[bucketSize]slot { return &m[k.b&uint64(len(m)-1)] }

// holds returns the slot's data, and reports whether that belongs to the key.
func (s *slot) holds(k key) (data uint64, ok bool) {
	data = s.data.Load()
	return data, s.check.Load()^data == k.a && data>>boundBits == k.b>>boundBits
}

func unpack(data uint64) bound {
	return bound{
		cost:  int(uint16(data >> costShift)),
		exact: data&exactFlag != 0,
		guess: lane(data & laneMask),
	}
}

func (m memo) get(k key) (bound, bool) {
	bucket := m.bucket(k)
	for i := range bucket {
		if data, ok := bucket[i].holds(k); ok {
			return unpack(data), true
		}
	}
	return bound{}, false
}

// put takes the set's own slot, or else that of the cheapest set to redo.
func (m memo) put(k key, b bound) {
	bucket := m.bucket(k)
	victim := 0
	cheapest := unreachable
	for i := range bucket {
		data, same := bucket[i].holds(k)
		if same {
			victim = i
			break
		}
		if cost := unpack(data).cost; cost < cheapest {
			victim = i
			cheapest = cost
		}
	}
	keyPart := k.b >> boundBits << boundBits // This clears the bits that the bound takes.
	data := keyPart | uint64(b.cost)<<costShift | uint64(b.guess)
	if b.exact {
		data |= exactFlag
	}
	bucket[victim].data.Store(data)
	bucket[victim].check.Store(k.a ^ data)
}
