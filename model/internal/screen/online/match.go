package online

import (
	"slices"

	"caicai/engine"
	"caicai/engine/rps"
	"caicai/model/internal/input"
	"caicai/model/internal/room"
	"caicai/model/internal/ui"
	"caicai/views"
)

type matchGame struct{ *roomScreen }

func (g matchGame) newStage() ui.Screen { return g.newMatch() }

func (g matchGame) inPlay() bool { return true }

func (g matchGame) results(choices views.Choices) views.Page {
	if g.view.Game == nil {
		return g.unplayed(choices)
	}
	return g.c.Look.MatchEnding(views.MatchEnding{Match: g.view.Game.Match, Choices: choices})
}

type matchStage struct {
	room *roomScreen
	// match is the room's as far as it has been shown, with the player on the left.
	match   *rps.Match
	thrower *ui.Thrower
	count   ui.Count
	panel   views.Panel
}

func (s *roomScreen) newMatch() *matchStage {
	m := &matchStage{room: s, match: rps.NewMatch(s.view.Rules.Match, "")}
	m.match.SetNames(engine.Names{s.view.You.Name, s.view.Opponent().Name})
	m.thrower = s.c.NewThrower(func(t rps.Throw) {
		m.panel = views.HandsPanel
		s.try(room.Throw{Throw: t})
	})
	return m
}

func (s *matchStage) follow() {
	v := s.room.view
	fresh := v.Match.Rounds[len(s.match.Rounds()):]
	if len(fresh) == 1 {
		s.count.Start(s.room.c, s.match.Score())
	}
	for _, r := range fresh {
		_ = s.match.Add(r.SeenFrom(v.Match.Side)) // The room's own match has taken it.
	}
	if v.Game != nil {
		s.match, s.panel = v.Game.Match, views.HandsPanel
	}
}

func (s *matchStage) Page() views.Page {
	c, side := s.room.c, s.room.view.Match
	view := views.Round{
		Match: s.match, Score: s.count.Score(s.match), Count: s.count.Frame, Panel: s.panel, Keys: c.Player.Keys(), Chosen: s.thrower.Chosen,
		Apart: true, Ready: [2]bool{side.Thrown != nil, side.OtherReady},
	}
	if side.Thrown != nil {
		view.Thrown = *side.Thrown
	}
	if s.thrower.WrongKey {
		view.Problem = c.Look.Say("rps.wrong_key") + "\n" + c.Look.ThrowKeys(view.Keys)
	}
	return c.Look.Round(view)
}

func (s *matchStage) Actions() []ui.Action {
	r := s.room
	if s.match.Over() {
		return []ui.Action{ui.Do("enter", "help.results", func() { r.stage = r.newResults() }).Or("q", "g"), r.leaveAction()}
	}
	panel := func(p views.Panel) func() {
		return func() {
			r.c.Offset = 0
			if s.panel == p {
				p = views.HandsPanel
			}
			s.panel = p
		}
	}
	end := r.confirm("room.forfeit", room.GiveUp{})
	if s.match.Setup().Format() == rps.Endless {
		end = r.confirm("match.leave", room.GiveUp{})
	}
	actions := []ui.Action{ui.Do("q", "help.end", end), ui.Do("g", "help.score", panel(views.ScorePanel))}
	if !r.c.Player.Keys().TakeP() {
		actions = append(actions, ui.Do("p", "help.meanings", panel(views.KeysPanel)))
	}
	escape := r.leaveAction()
	if s.panel != views.HandsPanel {
		escape = ui.Do("esc", "help.done", panel(s.panel))
	}
	actions = slices.Concat(actions, []ui.Action{ui.Do("i", "help.rules", panel(views.RulesPanel)), escape}, r.c.ScrollActions(r))
	return s.thrower.ActionsAround(actions)
}

func (s *matchStage) ClearTransient() {
	s.count.Frame = 0
	s.thrower.ClearTransient()
}

func (s *matchStage) HandleKey(k input.Key) {
	if !s.match.Over() {
		s.thrower.HandleKey(k)
	}
}
