package model

import (
	"strings"
	"time"
)

// readingTime is how long news of the saved data outlasts key presses, so that
// a fast player sees it too.
const readingTime = 4 * time.Second

// A notice is a message over the foot of the page. The next key takes it away.
type notice struct {
	text  string
	until time.Time
}

// add puts a message under the last one, which may not have been read yet.
func (n *notice) add(text string) {
	last := n.text[strings.LastIndex(n.text, "\n")+1:]
	n.text = strings.TrimPrefix(last+"\n"+text, "\n")
}

func (n *notice) fade(now time.Time) {
	if !now.Before(n.until) {
		*n = notice{}
	}
}

// tellWarnings shows what has gone wrong with the saved data, once, and when it is mended.
func (m *root) tellWarnings() {
	look := m.shared.Look
	player := m.shared.Player
	if look == nil || m.quitting {
		return
	}
	unsaved := player.Store.Unsaved()
	if m.outage && unsaved.Cause == "" {
		m.notice = notice{text: look.Text.Say("trouble.saved_again")}
		m.refresh(m.top()) // The file may have games that could not be read until now.
	}
	m.unsaved = unsaved.Any()
	m.outage = unsaved.Cause != ""
	for _, warning := range player.NewWarnings() {
		m.notice.add(look.Text.Warning(warning))
		m.notice.until = player.Now().Add(readingTime)
	}
}

func (m *root) tellDropped() {
	if look := m.shared.Look; look != nil {
		m.notice = notice{look.Text.Say("paste.dropped"), m.shared.Player.Now().Add(readingTime)}
	}
}

func (m *root) tellAnnouncement(text string) {
	if look := m.shared.Look; look != nil {
		m.notice = notice{look.Text.Say("admin.announcement", text), m.shared.Player.Now().Add(2 * readingTime)}
	}
}
