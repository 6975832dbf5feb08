package online

import (
	"slices"

	"caicai/engine/guess"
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

func (s *resultsStage) Actions() []ui.Action {
	return slices.Insert(s.Results.Actions(), 2, s.room.removeActions()...)
}

func (s *roomScreen) resultChoices() (choices []ui.Choice) {
	v := s.view
	switch {
	case v.Race == nil:
		choices = []ui.Choice{{Label: rematchLabel(v), Press: func() { s.try(room.Rematch{}) }}}
	case v.You.Host:
		choices = s.hostChoices("room.rematch")
	default: // first, so that Enter does not take a racer out of the room
		choices = []ui.Choice{{Label: "room.stay", Press: func() { s.c.Tell("room.waiting_to_start", v.Seated[0].Name) }}}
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

func (s *roomScreen) drawResults(choices views.Choices) views.Page {
	switch v, look := s.view, s.c.Look; {
	case v.Race != nil:
		standings := s.standings()
		standings.Choices, standings.NextRules = choices, describe(look, v.Rules)
		for _, p := range v.Seated {
			standings.Present = append(standings.Present, s.seat(p))
		}
		return look.Standings(standings)
	case v.Game == nil:
		return look.Unplayed(look.Say(s.title()), s.winner, choices)
	case v.Match != nil:
		return look.MatchEnding(views.MatchEnding{Match: v.Game.Match, Choices: choices})
	default:
		return look.Results(views.Ending{Game: v.Game.Guess, Entry: v.Game.Entry(), Choices: choices})
	}
}

func (s *roomScreen) standings() views.Standings {
	v, look := s.view, s.c.Look
	standings, over := views.Standings{Answer: v.Race.Answer}, v.Phase == room.Finished
	if !v.You.Watching && !over {
		standings.Headline = look.Say("race.next")
	}
	for _, standing := range v.Race.Standings {
		racer := views.Racer{Seat: s.seat(v.Players[standing.Racer]), Standing: standing}
		standings.Racers = append(standings.Racers, racer)
		switch {
		case !racer.You:
		case over && racer.Place > 0:
			standings.Headline = look.Say("race.your_place", racer.Place, len(v.Race.Standings))
		case racer.Outcome == guess.Won:
			standings.Headline = look.Count("race.you_found", racer.Guesses)
		case racer.Outcome == guess.Undecided || over:
			standings.Headline = ""
		default:
			standings.Headline = look.Say("race.you_are_out")
		}
	}
	return standings
}
