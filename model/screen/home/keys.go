package home

import (
	"slices"

	"caicai/model/ui"
	"caicai/views"
	"caicai/views/text"
)

type keysScreen struct {
	c  *ui.Context
	of ui.Screen
}

// NewKeys returns the list of every key of a screen.
func NewKeys(c *ui.Context, of ui.Screen) ui.Screen { return &keysScreen{c, of} }

func (s *keysScreen) Page() views.Page {
	var facts []text.Fact
	var labels []string
	for _, a := range slices.Concat(s.of.Actions(), s.c.CommonActions(s.of)) {
		if slices.Contains(labels, a.Label) {
			continue
		}
		labels = append(labels, a.Label)
		label := s.c.Look.KeyLabel(a.Label)
		if a.Binds("j") && a.Binds("up") {
			label += " k/j"
		}
		facts = append(facts, text.Fact{Label: label, Value: s.c.Say(a.Help)})
	}
	return s.c.Look.Keys(facts)
}

func (s *keysScreen) Actions() []ui.Action {
	actions := append(s.c.ScrollActions(s), s.c.BackAction().Or("enter", "q", "?"))
	if extender, ok := s.of.(ui.KeyListExtender); ok {
		actions = append(actions, extender.KeyListActions()...)
	}
	return actions
}
