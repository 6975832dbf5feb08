package online

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine"
	"caicai/engine/room"
	"caicai/engine/rps"
	"caicai/model/terminal/input"
	"caicai/model/ui"
	"caicai/views"
	rpsview "caicai/views/rps"
)

type matchGame struct{ *roomScreen }

func (g matchGame) newStage() ui.Screen { return g.newMatch(g.showResults) }

func (g matchGame) inPlay() bool { return g.view.Plays }

func (g matchGame) results(choices views.Choices) views.Page {
	if g.view.Game == nil {
		return g.unplayed(choices)
	}
	return rpsview.Results{Match: g.view.Game.Match, Choices: choices}.Page(g.c.Look)
}

type matchStage struct {
	room *roomScreen
	// match is the room's as far as it has been shown, with the player on the left.
	match   *rps.Match
	thrower *ui.Thrower
	count   ui.Count
	panel   rpsview.Panel
	// done goes on from a match that is over.
	done func()
}

func (s *roomScreen) newMatch(done func()) *matchStage {
	m := &matchStage{room: s, match: rps.NewMatch(s.view.Played.Match, ""), done: done}
	left := s.view.You
	if !s.view.Plays {
		left = s.view.Players[0]
	}
	m.match.SetNames(engine.Names{left.Name, s.view.Opponent.Name})
	m.thrower = s.c.NewThrower(func(t rps.Throw) {
		m.panel = rpsview.HandsPanel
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
	if v.Match.Ended != nil {
		s.match = v.Match.Ended
		s.panel = rpsview.HandsPanel
	}
}

// lingers keeps the last round on show until it has been seen.
func (s *matchStage) lingers() bool {
	return s.room.view.Match != nil && len(s.room.view.Match.Rounds) > 0
}

func (s *matchStage) Receive(msg tea.Msg) {
	if tick, ok := msg.(ui.CountTick); ok {
		s.count.Tick(s.room.c, tick)
	}
}

func (s *matchStage) Page() views.Page {
	c := s.room.c
	side := s.room.view.Match
	view := rpsview.Round{
		Match:   s.match,
		Score:   s.count.Score(s.match),
		Count:   s.count.Frame,
		Panel:   s.panel,
		Keys:    c.Player.Keys(),
		Chosen:  s.thrower.Chosen,
		Apart:   true,
		Watched: !s.room.view.Plays,
		Ready:   [2]bool{side.Thrown != nil, side.OtherReady},
	}
	if side.Thrown != nil {
		view.Thrown = *side.Thrown
	}
	if s.thrower.WrongKey {
		view.Problem = c.Say("rps.wrong_key") + "\n" + c.Look.Text.ThrowKeys(view.Keys)
	}
	return view.Page(c.Look)
}

func (s *matchStage) Actions() []ui.Action {
	r := s.room
	if s.match.Over() {
		return []ui.Action{ui.Do("enter", "help.results", s.done).Or("q", "g"), r.leaveAction()}
	}
	if !r.view.Plays {
		return []ui.Action{r.leaveAction().Or("q")}
	}
	panel := func(p rpsview.Panel) func() {
		return func() {
			r.c.Offset = 0
			if s.panel == p {
				p = rpsview.HandsPanel
			}
			s.panel = p
		}
	}
	end := r.confirm("room.forfeit", room.GiveUp{})
	if s.match.Setup().Format() == rps.Endless {
		end = r.confirm("match.leave", room.GiveUp{})
	}
	actions := []ui.Action{ui.Do("q", "help.end", end), ui.Do("g", "help.score", panel(rpsview.ScorePanel))}
	if !r.c.Player.Keys().TakeP() {
		actions = append(actions, ui.Do("p", "help.meanings", panel(rpsview.KeysPanel)))
	}
	escape := r.leaveAction()
	if s.panel != rpsview.HandsPanel {
		escape = ui.Do("esc", "help.done", panel(s.panel))
	}
	rules := ui.Do("i", "help.rules", panel(rpsview.RulesPanel))
	actions = slices.Concat(actions, []ui.Action{rules, escape}, r.c.ScrollActions(r))
	return s.thrower.ActionsAround(actions)
}

func (s *matchStage) ClearTransient() {
	s.count.Frame = 0
	s.thrower.ClearTransient()
}

func (s *matchStage) HandleKey(k input.Key) {
	if !s.match.Over() && s.room.view.Plays {
		s.thrower.HandleKey(k)
	}
}
