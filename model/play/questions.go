package play

import (
	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/views/text"
)

// HintQuestion returns what to ask before a hint in a game of guess the number, or "". It asks
// if a streak is at stake, and in a player's first game, since they cannot know yet what a hint costs.
func (p *Player) HintQuestion(g store.Game) text.ID {
	wouldCount := p.HasRecords(g) && g.Guess.Setup().Mode.AgainstComputer()
	switch {
	case !g.Guess.HintWouldMark():
		return ""
	case p.hasStreakAtStake(g):
		return "daily.hint"
	case wouldCount && !p.Settings.HadFirstGame:
		return "hint.first"
	}
	return ""
}

// PuzzleHintQuestion returns what to ask before a hint in a puzzle, or "". Only one that would cost a streak or
// rating points is asked about. A beginner is not asked, so that nothing puts them off the help that they need.
func (p *Player) PuzzleHintQuestion(g store.Game, own puzzle.Rating) text.ID {
	const beginnersPuzzles = 3
	r := g.Puzzle.Result()
	switch {
	case !p.HasRecords(g) || r.Missed():
		return ""
	case r.Setup.Day != "":
		return "daily.hint"
	case r.Rated() && own.Played >= beginnersPuzzles && own.Gained > 0:
		return "puzzle.hint_rated"
	}
	return ""
}

// SuggestsLesson reports whether a game is the player's first classic one, and should mention the lesson.
func (p *Player) SuggestsLesson(g store.Game) bool {
	isNewcomer := !p.Settings.HadFirstGame && !p.Settings.HadLesson && !p.Recordless
	return isNewcomer && g.Guess.Setup().Mode == guess.ClassicMode
}

// GiveUpQuestion returns what to ask before a puzzle or a game of guess the number is given up.
func (p *Player) GiveUpQuestion(g store.Game) text.ID {
	switch {
	case g.Kind() == store.PuzzleKind && g.Puzzle.Result().Missed(): // It has cost all that it will.
		return "puzzle.give_up"
	case g.Kind() == store.PuzzleKind && p.HasRecords(g) && g.Puzzle.Result().Rated():
		return "puzzle.give_up_rated"
	case g.Kind() == store.PuzzleKind && p.HasRecords(g) && g.Puzzle.Setup().Day != "":
		return "puzzle.give_up_daily"
	case g.Kind() == store.PuzzleKind:
		return "puzzle.give_up"
	case p.hasStreakAtStake(g):
		return "daily.give_up"
	}
	return "guess.give_up"
}

// hasStreakAtStake reports whether a game is a daily number that could still extend the streak.
func (p *Player) hasStreakAtStake(g store.Game) bool {
	day := g.Guess.Setup().Day
	return day != "" && g.Origin == store.Dealt && day.InTime(p.Today()) && !p.Recordless
}

// LeaveQuestion asks whether to end a match after so many rounds, and says what that comes to.
func LeaveQuestion(setup rps.Setup, rounds int) text.ID {
	const (
		abandoned = true
		cracked   = false
	)
	_, hasResult := setup.Result(rps.Tie, abandoned, cracked)
	switch {
	case !setup.Binding(rounds):
		return "match.leave"
	case hasResult:
		return "match.leave_loss"
	}
	return "match.leave_no_result"
}
