package model

import (
	"caicai/engine/store"
	"caicai/views"
)

// Only a stretch of the history is loaded. It is moved once the pointer comes
// within a margin of its edge, which is more than half of any page.
const (
	historyStretch = 120
	historyMargin  = 20
)

type historyScreen struct {
	*app
	loaded store.History
	chosen int
}

func (a *app) showHistory() {
	s := &historyScreen{app: a}
	s.load(0, func() { a.push(s) })
}

func (s *historyScreen) load(chosen int, then func()) {
	fetch(s.app, func() (store.History, error) {
		return s.player.Store.History(chosen-historyStretch/2, historyStretch)
	}, func(h store.History) {
		s.loaded, s.chosen = h, max(min(chosen, h.Total-1), 0)
		then()
	})
}

func (s *historyScreen) refresh() { s.load(s.chosen, func() {}) }

func (s *historyScreen) page() views.Page {
	return s.look.History(s.loaded, s.chosen, s.player.Now().Location())
}

func (s *historyScreen) actions() []action {
	if s.loaded.Total == 0 {
		return []action{do("esc", "help.back", s.back)}
	}
	entry := s.loaded.Entries[s.chosen-s.loaded.Offset]
	actions := []action{
		on("up/down", "help.move", s.move).or("k", "j"),
		do("enter", "help.open", func() { s.openSaved(entry.ID) }),
		on("pgup/pgdown", "help.page", s.move).hidden(),
		on("home/end", "help.ends", s.move).hidden(),
	}
	if !entry.Finished {
		actions[1].help = "help.resume"
		actions = append(actions, do("x", "help.discard", func() { s.discard(entry, s.refresh) }).or("delete"))
	}
	return append(actions, do("esc", "help.back", s.back))
}

func (s *historyScreen) move(pressed string) {
	h := s.loaded
	visible, _ := s.look.Scrolling(s.page())
	to := max(min(s.chosen+stride(pressed, visible, h.Total), h.Total-1), 0)
	if max(to-historyMargin, 0) < h.Offset || min(to+historyMargin, h.Total) > h.Offset+len(h.Entries) {
		s.load(to, func() {})
	} else {
		s.chosen = to
	}
}
