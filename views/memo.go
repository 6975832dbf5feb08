package views

import "sync"

// A look remembers a few screens' worth of tables, and of the hands of a match.
const rememberedTables, rememberedPoses = 6, 24

// A memo remembers what was drawn. Most of a frame is as in the last one, and
// drawing it again is most of the work of a server. A nil memo remembers nothing.
type memo[Key comparable, Drawing any] struct {
	size  int
	mu    sync.Mutex
	drawn map[Key]Drawing
}

// get returns what draw makes of a key, which must be the same each time. The caller must not change it.
func (m *memo[Key, Drawing]) get(key Key, draw func() Drawing) Drawing {
	if m == nil {
		return draw()
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	drawn, known := m.drawn[key]
	if !known {
		if m.drawn == nil || len(m.drawn) == m.size {
			m.drawn = map[Key]Drawing{}
		}
		drawn = draw()
		m.drawn[key] = drawn
	}
	return drawn
}
