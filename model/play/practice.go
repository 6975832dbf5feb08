package play

import (
	"caicai/engine/guess"
	"caicai/engine/store"
)

// CanKeepSolving reports whether a lost game's number, which is still hidden, may be sought further as practice.
func CanKeepSolving(g *guess.Game) bool {
	isLost := g.Outcome() == guess.Lost || g.Outcome() == guess.UsedUp
	isHidden := g.Phase() == guess.AskReveal || g.Concealed()
	return isLost && isHidden && g.Setup().Mode.AgainstComputer()
}

// keptSolving is the latest practice that went on from a lost game.
type keptSolving struct {
	lost     store.ID
	practice store.Game
}

// KeepSolving closes a lost game, and returns the practice game that goes on from it. The
// answer of a daily is recorded as shown, since another copy of that day's game may still be open.
func (p *Player) KeepSolving(g store.Game) store.Game {
	if g.Guess.Setup().Mode == guess.DailyMode {
		g.Guess.Reveal()
	} else {
		const showAnswer = false
		g.Guess.Reply(showAnswer)
	}
	p.Save(g)
	// Leaving the practice and coming back to it loses nothing.
	if p.keptSolving.lost != g.ID || p.keptSolving.practice.Guess.Outcome() != guess.Undecided {
		p.keptSolving = keptSolving{g.ID, p.Practice(g.Guess, 0, len(g.Guess.Boards()[0].Turns))}
	}
	return p.keptSolving.practice
}

// Practice returns a game that is not saved, with a side's number and its first few turns.
func (p *Player) Practice(g *guess.Game, side, turns int) store.Game {
	return store.Game{ID: store.NewID(p.Now()), Origin: store.Practice, Guess: g.Practice(side, turns)}
}
