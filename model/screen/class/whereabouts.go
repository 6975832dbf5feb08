package class

import (
	"caicai/engine/guess"
	"caicai/engine/room"
	"caicai/views/text"
)

// whereabouts says how a pupil is doing in the game or, outside one, where they are.
func whereabouts(t *text.Printer, v room.View, m room.Member) []string {
	if m.Former.ID != 0 {
		return []string{t.Say("class.knock_former", m.Former.Name)}
	}
	if m.Presence == room.Knocking {
		return []string{t.Say(knockName(m.Knock))}
	}
	var parts []string
	if m.Presence != room.Here {
		parts = append(parts, t.Say("players.away"))
	}
	if m.Stuck {
		parts = append(parts, t.Say("players.stuck"))
	}
	progress, isPlaying := progressOf(t, v, m)
	parts = append(parts, progress...)
	if m.Presence == room.Here && !isPlaying {
		parts = append(parts, activityOf(t, m.Activity))
	}
	if v.Phase != room.Playing && m.Score+m.EarlierScore > 0 {
		parts = append(parts, t.Say("class.points", m.Score, m.Score+m.EarlierScore))
	}
	return parts
}

// progressOf says how far a pupil has come in the latest race, if they were in it.
func progressOf(t *text.Printer, v room.View, m room.Member) (parts []string, isPlaying bool) {
	isOwn := func(racer int) bool { return v.Players[racer].ID == m.ID }
	switch {
	case v.Puzzles != nil:
		for _, s := range v.Puzzles.Standings {
			if isOwn(s.Racer) {
				return puzzleProgress(t, s, v.Played.Puzzles.Count), s.Playing
			}
		}
	case v.Race != nil:
		for _, s := range v.Race.Standings {
			if isOwn(s.Racer) {
				return []string{raceProgress(t, s)}, s.Outcome == guess.Undecided
			}
		}
	}
	return nil, false
}

func puzzleProgress(t *text.Printer, s room.PuzzleStanding, count int) []string {
	if !s.Playing {
		return []string{t.Say("class.right_of", s.Solved, count)}
	}
	parts := []string{t.Say("puzzle_race.at", s.Solved, s.Done+1)}
	if s.Wrong > 0 {
		parts = append(parts, t.Say("class.wrong_count", s.Wrong))
	}
	return parts
}

func raceProgress(t *text.Printer, s guess.Standing) string {
	switch s.Outcome {
	case guess.Undecided:
		return t.Say("guess.turn", s.Guesses+1)
	case guess.Won:
		return t.Say("standing.won", s.Guesses)
	default:
		return t.Say("race.stopped")
	}
}

func activityOf(t *text.Printer, a room.Activity) string {
	switch {
	case a.Kind == room.InLesson:
		return t.Say("class.in_lesson", a.Lesson, a.Page)
	case a.Kind == room.AtPuzzle && a.Rating > 0:
		return t.Say("class.at_for_you", a.Rating)
	case a.Kind == room.AtPuzzle:
		return t.Say("class.at_puzzle")
	case a.Kind == room.Elsewhere:
		return t.Say("class.elsewhere")
	}
	return t.Say("players.here")
}

func knockName(k room.Knock) text.ID {
	return [...]text.ID{
		room.NewName:       "class.knock_new",
		room.SecondName:    "class.knock_second",
		room.ConnectedName: "class.knock_connected",
	}[k]
}

func knockAbout(k room.Knock) text.ID {
	return [...]text.ID{
		room.NewName:       "class.knock_new_about",
		room.SecondName:    "class.knock_second_about",
		room.ConnectedName: "class.knock_connected_about",
	}[k]
}
