package views

import "sync"

// A look remembers a few screens' worth of each style's lines, and of tables.
const rememberedLines, rememberedTables = 128, 6

// A memo remembers what lipgloss drew. Most of a frame is as in the last one, and
// drawing it again is most of the work of a server.
type memo struct {
	size  int
	mu    sync.Mutex
	drawn map[string]string
}

// get returns what draw makes of a text, which must be the same each time.
func (m *memo) get(text string, draw func() string) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	drawn, known := m.drawn[text]
	if !known {
		if m.drawn == nil || len(m.drawn) == m.size {
			m.drawn = map[string]string{}
		}
		drawn = draw()
		m.drawn[text] = drawn
	}
	return drawn
}
