package rps

import (
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/terminal/input"
	"caicai/model/ui"
	"caicai/views"
	rpsview "caicai/views/rps"
)

// rulesScreen is the page of rules on the way into a match. The keys that it names make the first throw.
type rulesScreen struct {
	*ui.Document
	c       *ui.Context
	route   ui.MatchRules
	thrower *ui.Thrower
}

// NewRules returns the page of rules.
func NewRules(c *ui.Context, r ui.MatchRules) ui.Screen {
	c.Player.LearnRules(store.MatchKind)
	page := c.NewDocument(func() views.Page { return rpsview.Rules(c.Look, r.Setup, c.Player.Keys()) }, r.Next)
	if r.Next == nil {
		return page
	}
	s := &rulesScreen{Document: page, c: c, route: r}
	s.thrower = c.NewThrower(func(t rps.Throw) { s.startWith(c.Player.Keys()[t]) })
	return s
}

func (s *rulesScreen) Actions() []ui.Action {
	throwing := []ui.Action{ui.Describe(s.c.Player.Keys().String(), "help.throw")}
	if !s.route.Setup.Opponent.IsComputer() {
		throwing = []ui.Action{ui.On(leftKeys, "help.left", s.startWith), ui.On(rightKeys, "help.right", s.startWith)}
	}
	return append(throwing, s.Document.Actions()...)
}

func (s *rulesScreen) ClearTransient() { s.thrower.ClearTransient() }

func (s *rulesScreen) HandleKey(k input.Key) {
	if s.route.Setup.Opponent.IsComputer() {
		s.thrower.HandleKey(k)
	}
}

func (s *rulesScreen) startWith(key string) {
	s.c.Send(s.route.Next)
	s.c.Send(ui.PassOn{Keys: input.Typing(key, s.c.Player.Now())})
}
