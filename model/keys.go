package model

import (
	"slices"

	"caicai/views"
	"caicai/views/text"
)

// keysScreen lists every key of the screen under it.
type keysScreen struct {
	*app
	of screen
}

func (a *app) toggleKeys() {
	if _, open := a.top().screen.(*keysScreen); open {
		a.back()
		return
	}
	a.push(&keysScreen{a, a.top().screen})
}

func (s *keysScreen) page() views.Page {
	var facts []text.Fact
	var labels []string
	for _, act := range slices.Concat(s.of.actions(), s.commonActions()) {
		if slices.Contains(labels, act.label) {
			continue
		}
		labels = append(labels, act.label)
		label := s.look.KeyLabel(act.label)
		if slices.Contains(act.keys, "j") && slices.Contains(act.keys, "up") {
			label += " k/j"
		}
		facts = append(facts, text.Fact{Label: label, Value: s.look.Say(act.help)})
	}
	return s.look.Keys(facts)
}

func (s *keysScreen) actions() []action {
	actions := append(s.scrollActions(), do("esc", "help.back", s.back).or("enter", "q"))
	if round, ok := s.of.(*roundScreen); ok && !round.friends() {
		actions = append(actions, round.keySwitch())
	}
	return actions
}
