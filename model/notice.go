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

func (a *app) tell(text string) { a.notice = notice{text: text} }

// tellNews shows what has gone wrong with the saved data, once.
func (a *app) tellNews() {
	if a.look == nil || a.quitting {
		return
	}
	for _, trouble := range a.player.News() {
		a.notice = notice{a.look.Trouble(trouble), a.player.Now().Add(readingTime)}
	}
}
