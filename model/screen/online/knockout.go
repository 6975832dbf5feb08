package online

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/room"
	"caicai/model/terminal/input"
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
	v := g.view
	entrant := func(position int) *onlineview.Seat {
		if position == room.Nobody {
			return nil
		}
		return new(g.seat(v.Players[position]))
	}
	b := onlineview.Bracket{Headline: g.headline()}
	for _, round := range v.Bracket.Rounds {
		var pairings []onlineview.Pairing
		for _, p := range round {
			pairings = append(pairings, onlineview.Pairing{
				Players: [2]*onlineview.Seat{entrant(p.Players[0]), entrant(p.Players[1])}, Wins: p.Wins, Over: p.Over, Winner: entrant(p.Winner),
			})
		}
		b.Rounds = append(b.Rounds, pairings)
	}
	return b
}

func (g knockoutGame) headline() string {
	v := g.view
	look := g.c.Look
	last := v.Bracket.Rounds[len(v.Bracket.Rounds)-1]
	switch {
	case v.Phase != room.Playing && len(last) == 1 && last[0].Winner != room.Nobody:
		return look.Text.Say("knockout.champion", g.seat(v.Players[last[0].Winner]).Name)
	case v.Phase != room.Playing:
		return look.Text.Say("knockout.no_champion")
	case !v.Bracket.Next.IsZero():
		return look.Text.Say("knockout.next_round", g.secondsUntil(v.Bracket.Next))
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
	r := s.game.roomScreen
	return slices.Concat(r.hostActions(), []ui.Action{r.leaveAction().Or("q")}, r.c.ScrollActions(r))
}

func (s *knockoutStage) ClearTransient() {
	if s.match != nil {
		s.match.ClearTransient()
	}
}

func (s *knockoutStage) HandleKey(k input.Key) {
	if s.match != nil {
		s.match.HandleKey(k)
	}
}

func (s *knockoutStage) Receive(msg tea.Msg) {
	if s.match != nil {
		s.match.Receive(msg)
	}
}
