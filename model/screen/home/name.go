package home

import (
	"caicai/model/ui"
	"caicai/views"
	homeview "caicai/views/home"
)

type nameScreen struct {
	*ui.Field
	c *ui.Context
	r ui.Name
}

// NewName returns the screen on which a name is typed.
func NewName(c *ui.Context, r ui.Name) ui.Screen {
	if r.IsFull {
		return &nameScreen{c.NewFullNameField(r.Value), c, r}
	}
	return &nameScreen{c.NewNameField(r.Value), c, r}
}

func (s *nameScreen) Page() views.Page {
	return homeview.Name(s.c.Look, s.c.Say(s.r.Prompt), s.Entry())
}

func (s *nameScreen) Actions() []ui.Action {
	return append([]ui.Action{ui.Do("enter", "help.done", s.accept), s.c.BackAction()}, ui.EditingActions()...)
}

func (s *nameScreen) accept() {
	name := s.Name()
	switch {
	case !s.r.Own:
		s.c.Send(ui.Reply{Msg: ui.NameGiven{Side: s.r.Side, Name: name}})
	case name == "":
		s.c.Tell("name.prompt")
	default:
		s.c.Player.Rename(name)
		s.c.Send(ui.Reply{Msg: s.r.Next})
	}
}

func (s *nameScreen) TakesName() {}
