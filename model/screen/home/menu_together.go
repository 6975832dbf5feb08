package home

import (
	"cmp"

	"caicai/engine/room"
	"caicai/model/ui"
	"caicai/views/text"
)

// togetherLine is the lobby on a server. Elsewhere it says how to host one.
func (s *menuScreen) togetherLine() line {
	c := s.c
	if c.Player.Visit == nil {
		return line{Option: c.Link("title.together", "together.about", ui.Hosting{})}
	}
	l := line{Option: c.Button("title.together", "together.lobby", func() {
		s.inWays = true
		s.ways.Chosen = 0
	}), usual: -1}
	if s.held != "" {
		back := c.Link("together.back", "together.back_about", ui.JoinRoom{Code: s.held})
		back.Value = s.held
		l.ways = append(l.ways, back)
	}
	l.ways = append(l.ways, s.menuItem("together.join", "together.join_short", "together.join_about", ui.JoinRoom{}))
	for _, kind := range room.Kinds() {
		name := text.ID(kind)
		l.ways = append(l.ways, s.menuItem("room_new."+name, "room_short."+name, "room_about."+name, ui.NewRoom{Rules: room.DefaultRules(kind)}))
	}
	name := c.Link("name.title", "name.for_room", ui.Name{Prompt: "name.for_room", Value: s.name(), Own: true})
	name.Value = c.Player.Settings.Name
	name.Verb = "help.edit"
	reports := s.menuItem("report.list", "report.short", "report.about", ui.Reports{})
	reports.Verb = "help.open"
	l.ways = append(l.ways, reports, s.leaderboardWay(), name)
	return l
}

func (s *menuScreen) leaderboardWay() ui.Option {
	o := s.menuItem("title.leaderboard", "leaderboard.short", "leaderboard.about", ui.Leaderboard{})
	o.Verb = "help.open"
	return o
}

func (s *menuScreen) name() string { return cmp.Or(s.c.Player.Settings.Name, s.c.Player.Visit.User) }

// signedIn says who is playing, on a server.
func (s *menuScreen) signedIn() string {
	switch {
	case s.c.Player.Visit == nil:
		return ""
	case s.c.Player.Ranked():
		return s.c.Say("together.signed_in", cmp.Or(s.name(), s.c.Say("leaderboard.nameless")))
	}
	return s.c.Say("together.guest")
}
