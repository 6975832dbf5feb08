package home

import (
	"cmp"

	"caicai/engine/room"
	"caicai/model/ui"
	"caicai/views/text"
)

// togetherLine is the lobby on a server. Elsewhere it says how to host one.
func (s *menuScreen) togetherLine() menuLine {
	c := s.c
	if c.Player.Visit == nil {
		return s.hostingLine()
	}
	l := s.listLine("title.together", "together.lobby")
	if s.heldRoom != "" {
		back := c.Link("together.back", "together.back_about", ui.JoinRoom{Code: s.heldRoom})
		back.Value = s.heldRoom
		l.add(back)
	}
	l.add(s.menuItem("together.join", "together.join_short", "together.join_about", ui.JoinRoom{}))
	for _, kind := range room.Kinds() {
		name := text.ID(kind)
		open := ui.NewRoom{Rules: room.DefaultRules(kind)}
		l.add(s.menuItem("room_new."+name, "room_short."+name, "room_about."+name, open))
	}
	name := c.Link("name.title", "name.for_room", ui.Name{Prompt: "name.for_room", Value: s.name(), Own: true})
	name.Value = c.Player.Settings.Name
	name.Verb = "help.edit"
	reports := s.opener("report.list", "report.short", "report.about", ui.Reports{})
	l.add(reports, s.leaderboardItem(), name)
	return l
}

// listLine returns a line on which Enter only opens the submenu.
func (s *menuScreen) listLine(title, about text.ID) menuLine {
	open := func() {
		s.inSubmenu = true
		s.submenu.Chosen = 0
	}
	return menuLine{Option: s.c.Button(title, about, open), usual: noUsual}
}

func (s *menuScreen) hostingLine() menuLine {
	l := s.listLine("title.together", "together.about")
	if s.c.Abilities.ServerFolder != "" {
		l.add(s.opener("class.host", "class.host_short", "class.host_about", ui.Classes{}))
	}
	l.add(s.opener("together.friends", "together.friends_short", "together.friends_about", ui.Hosting{}))
	return l
}

// classLine leads back to the room of a class. It stands first, in place of Play together.
func (s *menuScreen) classLine() menuLine {
	return menuLine{Option: s.c.Link("class.back", "class.back_about", ui.Room{})}
}

func (s *menuScreen) leaderboardItem() ui.Option {
	return s.opener("title.leaderboard", "leaderboard.short", "leaderboard.about", ui.Leaderboard{})
}

func (s *menuScreen) name() string { return cmp.Or(s.c.Player.Settings.Name, s.c.Player.Visit.User) }

// signedIn says who is playing, on a server.
func (s *menuScreen) signedIn() string {
	switch {
	case s.c.Player.Visit == nil:
		return ""
	case s.c.Player.Visit.IsTeacher():
		return s.c.Say("class.running")
	case s.c.Player.Visit.IsPupil():
		name, _ := s.c.Player.Visit.Rooms.Whereabouts()
		return name
	case s.c.Player.Ranked():
		return s.c.Say("together.signed_in", cmp.Or(s.name(), s.c.Say("leaderboard.nameless")))
	}
	return s.c.Say("together.guest")
}
