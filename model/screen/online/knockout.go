package online

import (
	"caicai/engine/room"
	"caicai/model/ui"
	"caicai/views"
	onlineview "caicai/views/online"
)

type knockoutGame struct{ *roomScreen }

func (g knockoutGame) newStage() ui.Screen { return &knockoutStage{game: g} }

func (g knockoutGame) inPlay() bool { return g.view.Bracket.InPlay }

func (g knockoutGame) results(choices views.Choices) views.Page {
	bracket := g.bracket()
	bracket.Choices = choices
	return bracket.Page(g.c.Look)
}

func (g knockoutGame) bracket() onlineview.Bracket {
	return onlineview.Bracket{Room: g.seen(), Headline: g.headline()}
}

func (g knockoutGame) headline() string {
	v := g.view
	look := g.c.Look
	last := v.Bracket.Rounds[len(v.Bracket.Rounds)-1]
	switch {
	case v.Phase != room.Playing && len(last) == 1 && last[0].Winner != room.Nobody:
		return look.Text.Say("knockout.champion", onlineview.Name(look, v.Players[last[0].Winner]))
	case v.Phase != room.Playing:
		return look.Text.Say("knockout.no_champion")
	case !v.Bracket.Next.IsZero():
		return look.Text.Say("knockout.next_round", g.seen().SecondsUntil(v.Bracket.Next))
	case v.Bracket.InPlay:
		return look.Text.Say("knockout.through")
	case v.Plays:
		return look.Text.Say("knockout.out")
	case !v.You.Watching:
		return look.Text.Say("race.next")
	}
	return look.Text.Say("knockout.under_way")
}

// knockoutStage is the player's own match while they have one, and otherwise the bracket.
type knockoutStage struct {
	game knockoutGame
	// match is nil while the bracket is on show. round is the latest in which the player has had one.
	match *matchStage
	round int
}

func (s *knockoutStage) follow() {
	v := s.game.view
	round := len(v.Bracket.Rounds)
	if v.Match == nil {
		s.match = nil
	} else if round != s.round {
		s.match = s.game.newMatch(s.leaveMatch)
		s.round = round
		s.game.c.Send(ui.Raise{})
	}
	if s.match != nil {
		s.match.follow()
	}
}

func (s *knockoutStage) leaveMatch() {
	s.match = nil
	if s.game.view.Phase != room.Playing {
		s.game.showResults()
	}
}

func (s *knockoutStage) lingers() bool {
	return s.match != nil && len(s.game.view.Bracket.Rounds) == s.round && s.match.lingers()
}

func (s *knockoutStage) Page() views.Page {
	if s.match != nil {
		return s.match.Page()
	}
	return s.game.bracket().Page(s.game.c.Look)
}

func (s *knockoutStage) Actions() []ui.Action {
	if s.match != nil {
		return s.match.Actions()
	}
	return s.game.onlookerActions()
}

func (s *knockoutStage) Child() ui.Screen {
	if s.match == nil {
		return nil
	}
	return s.match
}
