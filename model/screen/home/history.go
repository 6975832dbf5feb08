package home

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views"
	homeview "caicai/views/home"
	"caicai/views/text"
)

// Only a stretch of the history is loaded. It is moved once the pointer comes
// within a margin of its edge, which is more than half of any page.
const (
	historyStretch = 120
	historyMargin  = 20
)

type historyScreen struct {
	c *ui.Context
	// loaded is nil until the first stretch has been read.
	loaded *store.History
	chosen int
	// unfolded is set while the list holds even the briefest matches.
	unfolded bool
	// opening is the game that was last asked for. If the list is still here
	// afterwards, that game could not be read.
	opening store.ID
}

type (
	// historyLoaded is the stretch around an entry that is to be the chosen one.
	historyLoaded struct {
		store.History
		chosen int
	}
	historyChanged struct{}
)

// NewHistory returns the list of saved games.
func NewHistory(c *ui.Context) ui.Screen { return &historyScreen{c: c} }

func (s *historyScreen) Refresh() {
	s.opening = 0
	s.load(s.chosen)
}

func (s *historyScreen) load(chosen int) {
	read := s.c.Player.Store.FoldedHistory
	if s.unfolded {
		read = s.c.Player.Store.History
	}
	ui.Fetch(s.c, func() (historyLoaded, error) {
		h, err := read(chosen-historyStretch/2, historyStretch)
		return historyLoaded{h, chosen}, err
	})
}

func (s *historyScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case historyLoaded:
		s.loaded = &msg.History
		s.chosen = max(min(msg.chosen, msg.Total-1), 0)
	case discardConfirmed:
		msg.carryOut(s.c)
	case historyChanged:
		s.Refresh()
	}
}

func (s *historyScreen) Page() views.Page {
	if s.loaded == nil {
		return views.Page{}
	}
	return homeview.History(s.c.Look, *s.loaded, s.chosen, s.c.Player.Now().Location())
}

func (s *historyScreen) Actions() []ui.Action {
	if s.loaded == nil || s.loaded.Total == 0 {
		return append(s.foldActions(), s.c.BackAction())
	}
	entry := s.loaded.Entries[s.chosen-s.loaded.Offset]
	entry.Unreadable = entry.Unreadable || entry.ID == s.opening
	open := func() {
		s.opening = entry.ID
		s.c.Send(play.OpenSaved{ID: entry.ID})
	}
	verb := text.ID("help.open")
	if !entry.Finished {
		verb = "help.resume"
	}
	actions := []ui.Action{
		ui.On("up/down", "help.move", s.move).Or("k", "j"),
		ui.Do("enter", verb, open),
		ui.On("pgup/pgdown", "help.page", s.move).Minor(),
		ui.On("home/end", "help.ends", s.move).Minor(),
	}
	if !entry.Finished || entry.Unreadable {
		ask := askToDiscard(entry, historyChanged{})
		actions = append(actions, ui.Do("x", "help.discard", s.c.Sender(ask)).Or("delete"))
	}
	return slices.Concat(actions, s.foldActions(), []ui.Action{s.c.BackAction()})
}

func (s *historyScreen) foldActions() []ui.Action {
	toggle := func() {
		s.unfolded = !s.unfolded
		s.load(0)
	}
	switch {
	case s.unfolded:
		return []ui.Action{ui.Do("a", "help.fold", toggle)}
	case s.loaded != nil && s.loaded.Folded > 0:
		return []ui.Action{ui.Do("a", "help.unfold", toggle)}
	}
	return nil
}

func (s *historyScreen) move(pressed string) {
	h := s.loaded
	visible, _ := s.c.Look.Scrolling(s.Page())
	to := max(min(s.chosen+ui.Stride(pressed, visible, h.Total), h.Total-1), 0)
	nearsStart := max(to-historyMargin, 0) < h.Offset
	nearsEnd := min(to+historyMargin, h.Total) > h.Offset+len(h.Entries)
	if nearsStart || nearsEnd {
		s.load(to)
	} else {
		s.chosen = to
	}
}
