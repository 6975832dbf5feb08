package model

import "time"

// readingTime is how long news of the saved data outlasts key presses, so that
// a fast player sees it too.
const readingTime = 4 * time.Second

// A notice is a message over the foot of the page. The next key takes it away.
type notice struct {
	text  string
	until time.Time
}

func (n *notice) fade(now time.Time) {
	if !now.Before(n.until) {
		*n = notice{}
	}
}

// tellNews shows what has gone wrong with the saved data, once.
func (m *root) tellNews() {
	look, player := m.shared.Look, m.shared.Player
	if look == nil || m.quitting {
		return
	}
	for _, trouble := range player.News() {
		if !m.shared.Abilities.ShowPaths {
			trouble.Path = ""
		}
		m.notice = notice{look.Trouble(trouble), player.Now().Add(readingTime)}
	}
}
