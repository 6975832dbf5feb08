package play

import (
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/views/text"
)

// HintQuestion returns what to ask before a hint in a game of guess the number, or "" if it costs nothing.
func (p *Player) HintQuestion(g store.Game) text.ID {
	if p.hasStreakAtStake(g) && g.Guess.HintWouldMark() {
		return "daily.hint"
	}
	return ""
}

// GiveUpQuestion returns what to ask before a puzzle or a game of guess the number is given up.
func (p *Player) GiveUpQuestion(g store.Game) text.ID {
	switch {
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
	const abandoned, cracked = true, false
	_, hasResult := setup.Result(rps.Tie, abandoned, cracked)
	switch {
	case !setup.Binding(rounds):
		return "match.leave"
	case hasResult:
		return "match.leave_loss"
	}
	return "match.leave_no_result"
}
