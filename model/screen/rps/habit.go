package rps

import (
	"caicai/engine/rps"
	"caicai/engine/rps/opponent"
	"caicai/model/ui"
	"caicai/views"
	rpsview "caicai/views/rps"
	"caicai/views/text"
)

type nameHabitScreen struct {
	c     *ui.Context
	match *rps.Match
	list  ui.List
}

// NewNameHabit returns the list from which the player names the hidden habit.
func NewNameHabit(c *ui.Context, m *rps.Match) ui.Screen {
	c.Send(ui.Guard{}) // Naming the wrong habit bars the next try.
	return &nameHabitScreen{c: c, match: m}
}

func (s *nameHabitScreen) options() (options []ui.Option) {
	for _, h := range opponent.Ladder() {
		o := s.c.Link("habit_name."+text.ID(h), "habit."+text.ID(h), ui.Reply{Msg: h})
		o.About = s.c.Look.Text.Sentence([]string{o.About})
		options = append(options, o)
	}
	return options
}

func (s *nameHabitScreen) Page() views.Page {
	items, chosen := s.list.View(s.options())
	return rpsview.NameHabit(s.c.Look, s.match, items, chosen)
}

func (s *nameHabitScreen) Actions() []ui.Action {
	return append(s.list.Actions(s.options()), s.c.BackAction())
}
