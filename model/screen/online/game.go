package online

import (
	"slices"

	"caicai/engine/room"
	"caicai/model/ui"
	"caicai/views"
	onlineview "caicai/views/online"
)

// A game shows one kind of a room's games.
type game interface {
	// newStage returns the stage on which it is played.
	newStage() ui.Screen
	// inPlay reports whether the seat has a game to forfeit, while the room is playing.
	inPlay() bool
	results(views.Choices) views.Page
}

// game returns what shows the game that the seat has in view. It is not for the wait before a game.
func (s *roomScreen) game() game {
	switch {
	case s.view.Bracket != nil:
		return knockoutGame{s}
	case s.view.Puzzles != nil:
		return puzzleGame{s}
	case s.view.Match != nil:
		return matchGame{s}
	case s.view.Duel != nil:
		return duelGame{s}
	}
	return raceGame{s}
}

func (s *roomScreen) kind() room.Descriptor { return s.view.Rules.Kind.Descriptor() }

// isGroupHost reports whether the seat is the host's, in a room where the host has the say.
func (s *roomScreen) isGroupHost() bool { return s.view.HostView != nil }

// unplayed draws the end of a game of two in which nobody had moved.
func (s *roomScreen) unplayed(choices views.Choices) views.Page {
	return onlineview.Unplayed(s.c.Look, s.c.Say(s.title()), s.winner, choices)
}

// onlookerActions are those of a seat that has no move to make in the game on show.
func (s *roomScreen) onlookerActions() []ui.Action {
	return slices.Concat(s.hostActions(), s.leaveOrQuitActions(), s.c.ScrollActions(s))
}

// standings draws either kind of race. The choices are for when it is over.
func (s *roomScreen) standings(choices views.Choices) views.Page {
	standings := onlineview.Standings{
		Room:      s.seen(),
		Title:     s.c.Say(s.title()),
		NextRules: s.nextGame(),
		Choices:   choices,
	}
	return standings.Page(s.c.Look)
}
