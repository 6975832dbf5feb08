package online

import (
	"slices"

	"caicai/engine/guess"
	"caicai/model/terminal/input"
	"caicai/model/ui"
	"caicai/views"
	onlineview "caicai/views/online"
)

type raceGame struct{ *roomScreen }

func (g raceGame) newStage() ui.Screen { return &raceStage{board: g.newBoard(g), game: g} }

func (g raceGame) inPlay() bool { return g.view.Race.Board != nil }

func (g raceGame) results(choices views.Choices) views.Page {
	return g.standings(choices)
}

func (g raceGame) board() guess.Board { return *g.view.Race.Board }

func (g raceGame) takesNotes() bool { return true }

func (g raceGame) describe(b *onlineview.Board) {
	race := g.seen().DescribeRace(g.c.Look)
	b.Racers = race.Racers
	b.Message = race.Summary
}

// raceStage is a racer's board. It gives way to the standings on request, and for anyone who is not racing.
type raceStage struct {
	board *boardStage
	game  raceGame
	// looking is set while a racer looks at the standings.
	looking bool
}

func (s *raceStage) Page() views.Page {
	if s.looking || !s.game.inPlay() {
		return s.game.standings(views.Choices{})
	}
	return s.board.Page()
}

func (s *raceStage) Actions() []ui.Action {
	r := s.game.roomScreen
	host := r.hostActions()
	switch {
	case !s.game.inPlay():
		return r.onlookerActions()
	case s.looking:
		back := ui.Do("tab", "help.board", func() { s.looking = false }).Or("esc")
		return slices.Concat([]ui.Action{back}, host, r.c.ScrollActions(r))
	}
	look := ui.Do("tab", "help.standings", func() {
		s.looking = true
		r.c.Offset = 0
	})
	return s.board.actionsWith([]ui.Action{look}, host)
}

func (s *raceStage) Child() ui.Screen {
	if !s.game.inPlay() {
		return nil
	}
	return s.board
}

// HandleKey goes back to the board, so that what is typed can be seen.
func (s *raceStage) HandleKey(input.Key) { s.looking = false }

func (s *raceStage) Paste(string) { s.looking = false }
