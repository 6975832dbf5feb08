package online

import (
	"caicai/model/internal/room"
	"caicai/model/internal/ui"
	"caicai/views"
	"caicai/views/text"
)

type resultsStage struct {
	*ui.Results
	room *roomScreen
}

func (s *roomScreen) newResults() *resultsStage {
	return &resultsStage{s.c.NewResults(s.resultChoices, s.drawResults), s}
}

func (s *resultsStage) Actions() []ui.Action { return s.ActionsWith(s.room.removeActions()) }

func (s *roomScreen) resultChoices() (choices []ui.Choice) {
	v := s.view
	switch {
	case !s.kind().Hosted:
		choices = []ui.Choice{{Label: rematchLabel(v), Press: func() { s.try(room.Rematch{}) }}}
	case v.You.Host:
		choices = s.hostChoices("room.rematch")
	default: // This comes first, so that Enter does not take a player out of the room.
		choices = []ui.Choice{{Label: "room.stay", Press: func() { s.c.Tell("room.waiting_to_start", v.Host().Name) }}}
	}
	if v.Game != nil && v.Game.Guess != nil && v.Game.Guess.Result().Guesses > 0 {
		choices = append(choices, ui.Choice{Label: "results.review", Press: s.c.Sender(ui.Review{Game: *v.Game})})
	}
	return choices
}

func rematchLabel(v room.View) text.ID {
	switch {
	case len(v.Seated) == 1:
		return "room.invite"
	case v.You.Ready:
		return "room.asked"
	case other(v).Ready:
		return "room.accept"
	}
	return "room.rematch"
}

func (s *roomScreen) drawResults(choices views.Choices) views.Page { return s.game().results(choices) }
