package play

import (
	"caicai/engine/guess"
	"caicai/engine/solver"
	"caicai/engine/store"
	guessview "caicai/views/guess"
	"caicai/views/text"
)

// An Ending is a finished game of guess the number, with what the store adds to it.
type Ending struct {
	Game store.Game
	// Entry is the game as the store has it. It differs from the game's own after a fork.
	Entry store.Entry
	// Rating is nil until the game has been rated.
	Rating *solver.Rating
	Streak store.Streak
	// Record is the one that the game is part of, if it counts.
	Record *store.GuessRecord
	// IsAmongFirst is set for a classic game of a player who has played only a few games of any kind.
	IsAmongFirst bool
}

// firstGames is how many a player has before results give them a mark unasked. To a child, 38 is a fail.
const firstGames = 5

// HasRecords reports whether a game goes into records that the player can be shown.
func (p *Player) HasRecords(g store.Game) bool { return g.Origin == store.Dealt && !p.Recordless }

// ReadEnding waits for the store, and may be called on any goroutine. The results
// stand without the store, and the player has been told of any failure in it.
func (p *Player) ReadEnding(g store.Game) Ending {
	e := Ending{Game: g, Entry: g.Entry()}
	if saved, err := p.Store.Saved(g.ID); err == nil {
		e.Entry = saved
	}
	e.Rating = e.Entry.Rating()
	if p.Recordless {
		return e
	}
	statistics, _ := p.Store.Statistics(p.Today())
	e.Streak = statistics.Daily
	result := e.Entry.Guess.Result()
	record, found := statistics.RecordFor(result)
	if found && result.Counts() && e.Entry.Origin == store.Dealt {
		e.Record = &record
	}
	if e.Entry.Origin == store.Dealt && g.Guess.Setup().Mode == guess.ClassicMode {
		history, err := p.Store.History(0, 1)
		e.IsAmongFirst = err == nil && history.Total <= firstGames
	}
	return e
}

// NeedsRating reports whether a game is still to be rated. Where no rating would be kept,
// only a result that is to be praised or shared is worth the work.
func (p *Player) NeedsRating(e Ending) bool {
	board := e.Game.Guess.Boards()[0]
	wanted := !p.Recordless || HasResultToShare(e.Entry) || e.Entry.Guess.Result().MayEarnPraise()
	return wanted && e.Rating == nil && len(board.Turns) > 0 && !board.Computer
}

// Rate returns the solver work that reviews a game and saves its rating. That may be done on any goroutine.
func (p *Player) Rate(g store.Game) func() solver.Rating {
	rules := g.Guess.Setup().Rules
	board := g.Guess.Boards()[0]
	return func() solver.Rating {
		rating := solver.RateBoard(rules, board)
		p.Store.SaveRating(g.ID, rating)
		return rating
	}
}

// HasResultToShare reports whether a finished game is the real attempt at a
// daily number, and was played blind. The entry is the one that the store has.
func HasResultToShare(e store.Entry) bool {
	isDaily := e.Kind() == store.GuessKind && e.Guess.Setup.Mode == guess.DailyMode
	return isDaily && e.Origin != store.Forked && !e.Guess.Spoiled
}

// Share returns a daily game's result, or "" if it has none to share. The latest day's is also printed on exit.
func (p *Player) Share(t *text.Printer, e Ending) string {
	if !HasResultToShare(e.Entry) {
		return ""
	}
	day := e.Game.Guess.Setup().Day
	result := guessview.DailyResult{Game: e.Game.Guess, Rating: e.Rating}
	if day == p.Today() { // The streak as of another day is not known.
		result.Streak = e.Streak.Current
	}
	if p.daily == nil || day >= p.daily.Game.Setup().Day {
		p.daily = &result
	}
	return guessview.ShareDaily(t, result, p.Settings.ASCII == store.On)
}

// Challenge returns a finished game as a challenge that carries its result, if it can be one.
func (p *Player) Challenge(g store.Game) (guess.Challenge, bool) {
	c, ok := g.Guess.Challenge()
	// A code would let a server's daily number be tried without using up its one attempt.
	isServersDaily := p.Visit != nil && g.Guess.Setup().Day != ""
	return c.From(g.Guess.Attempt()), ok && g.Origin != store.Practice && !isServersDaily
}

// Reveal shows the hidden answer of a finished game.
func (p *Player) Reveal(g store.Game) {
	g.Guess.Reveal()
	if g.Origin != store.Practice {
		p.saveWithoutTeaching(g)
	}
}
