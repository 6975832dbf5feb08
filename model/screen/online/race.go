package online

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/room"
	"caicai/model/terminal/input"
	"caicai/model/ui"
	"caicai/views"

	onlineview "caicai/views/online"
)

type raceGame struct{ *roomScreen }

func (g raceGame) newStage() ui.Screen { return &raceStage{boardStage: g.newBoard(g), game: g} }

func (g raceGame) inPlay() bool { return g.view.Race.Board != nil }

func (g raceGame) results(choices views.Choices) views.Page {
	return g.finalStandings(g.standings(), choices)
}

// finalStandings draws the end of a race, with what comes next.
func (s *roomScreen) finalStandings(standings onlineview.Standings, choices views.Choices) views.Page {
	standings.Choices = choices
	standings.NextRules = s.nextGame()
	for _, p := range s.view.Seated {
		standings.Present = append(standings.Present, s.seat(p))
	}
	return standings.Page(s.c.Look)
}

// lateness tells a player who has come during a game that they play in the next. For anyone else it is empty.
func (s *roomScreen) lateness() string {
	if v := s.view; v.Phase == room.Playing && !v.Plays && !v.You.Watching {
		return s.c.Say("race.next")
	}
	return ""
}

func (g raceGame) board() guess.Board { return *g.view.Race.Board }

func (g raceGame) takesNotes() bool { return true }

func (g raceGame) describe(b *onlineview.Board) {
	b.Racers = g.standings().Racers
	b.Message = onlineview.RaceSummary(g.c.Look, b.Racers)
}

func (g raceGame) standings() onlineview.Standings {
	v := g.view
	standings := onlineview.Standings{Answer: v.Race.Answer, Headline: g.lateness()}
	for _, standing := range v.Race.Standings {
		racer := onlineview.Racer{Seat: g.seat(v.Players[standing.Racer]), Standing: standing}
		standings.Racers = append(standings.Racers, racer)
		if racer.You {
			standings.Headline = g.headline(standing)
		}
	}
	return standings
}

// headline says how the player's own race has gone, if it is over for them.
func (g raceGame) headline(own guess.Standing) string {
	look := g.c.Look
	over := g.view.Phase == room.Finished
	switch {
	case over && own.Place > 0:
		return look.Text.Say("race.your_place", own.Place, len(g.view.Race.Standings))
	case own.Outcome == guess.Won:
		return look.Text.Count("race.you_found", own.Guesses)
	case own.Outcome == guess.Undecided || over:
		return ""
	}
	return look.Text.Say("race.you_are_out")
}

// raceStage is a racer's board. It gives way to the standings on request, and for anyone who is not racing.
type raceStage struct {
	*boardStage
	game raceGame
	// looking is set while a racer looks at the standings.
	looking bool
}

func (s *raceStage) Page() views.Page {
	if s.looking || !s.game.inPlay() {
		return s.game.standings().Page(s.room.c.Look)
	}
	return s.boardStage.Page()
}

func (s *raceStage) Actions() []ui.Action {
	r := s.room
	host := r.hostActions()
	switch {
	case !s.game.inPlay():
		return slices.Concat(host, []ui.Action{r.leaveAction().Or("q")}, r.c.ScrollActions(r))
	case s.looking:
		back := ui.Do("tab", "help.board", func() { s.looking = false }).Or("esc")
		return slices.Concat([]ui.Action{back}, host, r.c.ScrollActions(r))
	}
	look := ui.Do("tab", "help.standings", func() {
		s.looking = true
		r.c.Offset = 0
	})
	return s.actionsWith([]ui.Action{look}, host)
}

func (s *raceStage) HandleKey(k input.Key) {
	s.looking = false
	if s.game.inPlay() {
		s.boardStage.HandleKey(k)
	}
}

func (s *raceStage) Paste(text string) {
	s.looking = false
	s.boardStage.Paste(text)
}
