package online

import (
	"slices"

	"caicai/engine/room"
	"caicai/model/ui"
	"caicai/views"
	onlineview "caicai/views/online"
	"caicai/views/text"
)

// resultsStage is a game's results, the overall table or the podium.
type resultsStage struct {
	*ui.Results
	room *roomScreen
	// back, if it is set, is where Esc goes instead of out of the room.
	back func()
}

func (s *resultsStage) Actions() []ui.Action { return s.ActionsWith(s.room.hostActions()) }

func (s *roomScreen) showResults() {
	draw := func(choices views.Choices) views.Page { return s.game().results(choices) }
	s.stage = &resultsStage{Results: s.c.NewResults(s.resultChoices, draw), room: s}
	s.c.Offset = 0
}

// showTotals shows the overall table, under a podium if the lesson has ended.
func (s *roomScreen) showTotals() {
	draw := func(choices views.Choices) views.Page {
		return onlineview.Overall{Room: s.seen(), Choices: choices}.Page(s.c.Look)
	}
	stage := &resultsStage{Results: s.c.NewResults(s.totalsChoices, draw), room: s}
	if s.view.Phase != room.Podium {
		stage.back = s.showResults
	}
	s.stage = stage
	s.c.Offset = 0
}

func (s *roomScreen) resultChoices() (choices []ui.Choice) {
	v := s.view
	if v.Class != nil {
		return s.classResultChoices()
	}
	entrants := slices.DeleteFunc(slices.Clone(v.Seated), func(p room.Player) bool { return p.Watching })
	totals := ui.Choice{Label: "room.overall", Press: s.showTotals}
	switch {
	case s.isGroupHost():
		choices = []ui.Choice{{Label: "room.next_game", Press: s.start}, s.rulesChoice(), s.playersChoice(), totals}
	case s.kind().Hosted:
		choices = []ui.Choice{s.stayChoice(), totals}
	case v.You.Watching && len(entrants) == s.kind().MaxPlayers:
		return []ui.Choice{{Label: "room.stay", Press: func() { s.c.Tell("room.you_watch") }}}
	case v.You.Watching:
		return []ui.Choice{{Label: "room.play", Press: func() { s.try(room.Watch{}) }}}
	default:
		choices = []ui.Choice{{Label: rematchLabel(v), Press: func() { s.try(room.Rematch{}) }}}
	}
	choices = append(choices, s.lookBackChoices()...)
	if !s.kind().Hosted {
		choices = append(choices, ui.Choice{Label: "room.change", Press: s.rulesChoice().Press})
	}
	return choices
}

// lookBackChoices open what there is to learn from the game that has ended.
func (s *roomScreen) lookBackChoices() (choices []ui.Choice) {
	v := s.view
	if v.Puzzles != nil {
		solutions := ui.RoomSolutions{Race: v.Puzzles}
		choices = append(choices, ui.Choice{Label: "results.solution", Press: s.c.Sender(solutions)})
	}
	if v.Game != nil && v.Game.Guess != nil && v.Game.Guess.Result().Guesses > 0 {
		choices = append(choices, ui.Choice{Label: "results.review", Press: s.c.Sender(ui.Review{Game: *v.Game})})
	}
	return choices
}

// stayChoice comes first, so that Enter does not take a player out of the room.
func (s *roomScreen) stayChoice() ui.Choice {
	return ui.Choice{Label: "room.stay", Press: func() { s.c.Tell("room.waiting_to_start", s.view.Host.Name) }}
}

func (s *roomScreen) totalsChoices() []ui.Choice {
	back := ui.Choice{Label: "results.back", Press: s.showResults}
	switch {
	case s.view.Class != nil:
		return s.classTotalsChoices()
	case s.isGroupHost() && s.view.Phase == room.Podium:
		return []ui.Choice{
			{
				Label: "report.title",
				Press: s.c.Sender(ui.Report{Code: s.view.Code}),
			},
			{Label: "room.next_game", Press: s.start},
			{Label: "room.close", Press: s.confirm("room.close_sure", room.Close{})},
		}
	case s.isGroupHost():
		return []ui.Choice{back, {Label: "room.end_lesson", Press: func() { s.try(room.EndLesson{}) }}}
	case s.view.Phase == room.Podium:
		return []ui.Choice{s.stayChoice()}
	}
	return []ui.Choice{back}
}

func rematchLabel(v room.View) text.ID {
	switch {
	case v.Rival().ID == 0:
		return "room.invite"
	case v.You.Ready:
		return "room.asked"
	case v.Rival().Ready:
		return "room.accept"
	}
	return "room.rematch"
}
