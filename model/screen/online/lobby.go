// Package online holds the screens of playing together: the way into a room, the room
// itself, and the leaderboard.
package online

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/leaderboard"
	"caicai/engine/room"
	"caicai/model/ui"
	"caicai/views"
	onlineview "caicai/views/online"
)

// NewHosting returns the page that explains how to host a server and join one.
func NewHosting(c *ui.Context) ui.Screen {
	return c.NewDocument(func() views.Page { return onlineview.Hosting(c.Look) }, nil)
}

type codeScreen struct {
	*ui.Field
	c       *ui.Context
	refusal error
}

// NewRoomCode returns the screen on which a room's code is typed.
func NewRoomCode(c *ui.Context, r ui.RoomCode) ui.Screen {
	s := &codeScreen{c.NewRoomCodeField(), c, r.Refusal}
	s.Paste(r.Typed)
	s.Refuse(room.CodeLength)
	return s
}

func (s *codeScreen) Page() views.Page {
	entry := s.Entry()
	if s.refusal != nil {
		entry.Problem = ui.RoomRefusal(s.c.Look, s.refusal)
	}
	return onlineview.RoomCode(s.c.Look, s.c.Say("title.together"), s.c.Say("together.code"), entry)
}

func (s *codeScreen) Actions() []ui.Action {
	return append([]ui.Action{ui.Do("enter", "help.join", s.join), s.c.BackAction()}, ui.EditingActions()...)
}

// Paste also takes the whole line that the host sent, which ends in the code.
func (s *codeScreen) Paste(text string) {
	if _, code, found := strings.Cut(text, " join "); found {
		text = code
	}
	s.Field.Paste(text)
}

func (s *codeScreen) ClearTransient() { s.refusal = nil }

func (s *codeScreen) join() {
	code, err := room.ParseCode(s.Value())
	s.refusal = err
	if err != nil {
		s.Refuse(room.CodeLength)
		return
	}
	s.c.Send(ui.JoinRoom{Code: code})
}

type leaderboardScreen struct {
	c *ui.Context
	// tables is nil until it has been read.
	tables *leaderboard.Tables
	recent bool
}

// NewLeaderboard returns the screen that shows who has done best at the daily numbers.
func NewLeaderboard(c *ui.Context) ui.Screen { return &leaderboardScreen{c: c} }

func (s *leaderboardScreen) Refresh() {
	host := s.c.Player.Visit.Host
	data := s.c.Player.Store
	today := s.c.Player.Today()
	nameless := s.c.Say("leaderboard.nameless")
	ui.Fetch(s.c, func() (leaderboard.Tables, error) { return host.Leaderboard(data, today, nameless) })
}

func (s *leaderboardScreen) Receive(msg tea.Msg) {
	if tables, ok := msg.(leaderboard.Tables); ok {
		s.tables = &tables
	}
}

func (s *leaderboardScreen) Page() views.Page {
	if s.tables == nil {
		return views.Page{}
	}
	board := onlineview.Leaderboard{Tables: *s.tables, ShowsRecent: s.recent, Ranked: s.c.Player.Ranked()}
	return board.Page(s.c.Look)
}

func (s *leaderboardScreen) Actions() []ui.Action {
	tabs := ui.Do("left/right", "help.tabs", func() {
		s.recent = !s.recent
		s.c.Offset = 0
	}).Or("tab", "shift+tab")
	return append(s.c.ScrollActions(s), tabs, s.c.BackAction().Or("q", "enter"))
}
