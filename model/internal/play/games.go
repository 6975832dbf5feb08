package play

import (
	"cmp"
	"io"
	"math/rand/v2"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/guess/puzzle"
	"caicai/engine/guess/solver"
	"caicai/engine/rps"
	"caicai/engine/rps/opponent"
	"caicai/engine/store"
)

// lessonRounds is how far back the reader remembers across matches.
const lessonRounds = 600

func (p *Player) newGame() store.Game {
	g := store.Game{ID: store.NewID(p.Now()), Origin: store.Dealt}
	if p.Seeded() {
		g.Origin = store.Seeded
	}
	return g
}

// NewMatch returns a function that starts a match. That may wait for the store,
// and may be called on any goroutine. The match has to be seated before it is played.
func (p *Player) NewMatch(setup rps.Setup) func() store.Game {
	p.PreferMatch(setup)
	g, rng, names := p.newGame(), p.source.Stream("habit"), p.Settings.Friends
	return func() store.Game {
		habit := opponent.PickHabit(setup.Opponent, rng)
		if habit != "" && g.Origin == store.Dealt {
			bests, _ := p.Store.Bests() // without them, it starts at the foot of the ladder
			habit = opponent.DealHabit(bests.Cracked, rng)
		}
		g.Match = rps.NewMatch(setup, habit)
		g.Match.SetNames(names)
		return g
	}
}

// KnowsRules records that a game's rules need not come up unasked again.
func (p *Player) KnowsRules(kind store.Kind) {
	p.remember(func(s *store.Settings) {
		s.FinishedRPS = s.FinishedRPS || kind == store.MatchKind
		s.FinishedGuess = s.FinishedGuess || kind == store.GuessKind
	})
}

func (p *Player) readerRemembers(g store.Game) bool {
	return g.Kind() == store.MatchKind && g.Match.Setup().Opponent == rps.ReaderRival && g.Origin != store.Seeded && p.Settings.ReaderRemembers
}

// Seat brings the computer into an unfinished match, and waits for what it
// should remember. Friends and other games need no seating.
func (p *Player) Seat(g store.Game) {
	m := g.Match
	if g.Kind() != store.MatchKind || m.Over() || !m.Setup().Opponent.IsComputer() {
		return
	}
	source := p.sourceFor(g)
	computer := opponent.New(m.Setup().Opponent, m.Habit(), source.Stream("opponent"))
	var nonces io.Reader
	if m.Setup().Opponent == rps.ReaderRival {
		nonces = source.Nonces()
	}
	if p.readerRemembers(g) {
		lessons, _ := p.Store.Lessons(g.ID, lessonRounds) // it plays without them if it must
		for _, r := range lessons {
			computer.Observe(r.Opponent, r.Player)
		}
	}
	m.Seat(computer, nonces)
}

// NewGuess starts a game of guess the number.
func (p *Player) NewGuess(setup guess.Setup) store.Game {
	p.remember(func(s *store.Settings) { s.Guess = setup })
	g := p.newGame()
	g.Guess = guess.New(setup, p.source.Stream("secret"))
	g.Guess.SetNames(p.Settings.Friends)
	return g
}

// NewPuzzle returns a function that makes a puzzle. That takes a moment, and may
// be done on any goroutine.
func (p *Player) NewPuzzle(setup puzzle.Setup) func() store.Game {
	p.remember(func(s *store.Settings) { s.Puzzle = setup })
	g, rng := p.newGame(), p.source.Stream("puzzle")
	// A seed gives the same puzzles whether or not they are played.
	lesson := p.NeedsLesson(setup) && !p.Seeded()
	return func() store.Game {
		if lesson {
			g.Puzzle = puzzle.MakeLesson(setup.Rules, rng)
		} else {
			g.Puzzle = puzzle.Make(setup, rng)
		}
		return g
	}
}

// NeedsLesson reports whether a puzzle is to be the guided first one.
func (p *Player) NeedsLesson(setup puzzle.Setup) bool {
	return setup.Level == puzzle.Easy && !p.Settings.HadLesson
}

// EndLesson records that the lesson was finished or skipped.
func (p *Player) EndLesson() { p.remember(func(s *store.Settings) { s.HadLesson = true }) }

// Rate reviews a finished game and saves its rating. It may be called on any goroutine.
func (p *Player) Rate(id store.ID, rules guess.Rules, board guess.Board) solver.Rating {
	rating := solver.Rate(solver.Review(rules, board))
	p.Store.Rate(id, rating)
	return rating
}

// Accept starts a friend's challenge.
func (p *Player) Accept(c guess.Challenge) store.Game {
	return store.Game{ID: store.NewID(p.Now()), Origin: store.Challenged, Guess: c.Start()}
}

// Daily waits for the one attempt at a day, or without one at today. It may be new, unfinished or over.
func (p *Player) Daily(day guess.Day) (store.Game, error) {
	today := p.Today()
	day = cmp.Or(day, today)
	overview, err := p.Store.Overview(day)
	switch {
	case err != nil:
		return store.Game{}, err
	case overview.Daily != nil:
		return p.Store.Load(overview.Daily.ID)
	}
	g := store.Game{ID: store.NewID(p.Now()), Origin: store.Dealt, Guess: p.dealDaily(day)}
	if day != today {
		g.Origin = store.Archive
	}
	return g, nil
}

// Stream returns a random stream for something other than a game.
func (p *Player) Stream(purpose string) *rand.Rand { return p.source.Stream(purpose) }

// MoveStream returns a random stream for one move of the computer's.
func (p *Player) MoveStream(g store.Game) *rand.Rand { return p.sourceFor(g).Stream("move") }

// sourceFor keeps the seed away from a saved game that counts toward records.
func (p *Player) sourceFor(g store.Game) *engine.Source {
	if p.Seeded() && g.Origin != store.Seeded {
		return engine.NewSource()
	}
	return p.source
}

// Offers reports whether a menu should offer to resume a game. A seeded run
// offers only its own, so that its keys do the same on every machine.
func (p *Player) Offers(e *store.Entry) bool {
	if e == nil {
		return false
	}
	_, own := p.played[e.ID]
	return own || !p.Seeded()
}

// Save writes a game after a move. One in which nobody has moved is not saved.
func (p *Player) Save(g store.Game) {
	if g.Begun() {
		p.ForceSave(g)
	}
}

// ForceSave writes a game, moved in or not.
func (p *Player) ForceSave(g store.Game) {
	if g.Origin == store.Practice {
		return
	}
	entry := g.Entry()
	_, savedBefore := p.played[g.ID]
	p.played[g.ID] = tallyOf(entry)
	p.Store.Save(g, p.Now(), p.readerRemembers(g))
	if p.post(entry, !savedBefore); entry.Finished {
		p.KnowsRules(g.Kind())
	}
}

// Discard drops an unfinished or unreadable game, and may wait. Some games count
// even so, such as the one attempt at a daily number; discarding those gives them up.
func (p *Player) Discard(e store.Entry) {
	if e.Binding() {
		if g, err := p.Store.Load(e.ID); err == nil {
			g.Abandon()
			p.Store.Save(g, p.Now(), false)
			return
		}
	}
	p.Store.Discard(e.ID)
}

// Reveal shows the hidden answer of a finished game.
func (p *Player) Reveal(g store.Game) {
	if g.Guess.Reveal(); g.Origin != store.Practice {
		p.Store.Save(g, p.Now(), false)
	}
}

// HasStreakAtStake reports whether a game is a daily number that could still extend the streak.
func (p *Player) HasStreakAtStake(g store.Game) bool {
	day := g.Guess.Setup().Day
	return day != "" && g.Origin == store.Dealt && day.InTime(p.Today())
}

// PreferMatch makes a setup the one that the menu offers.
func (p *Player) PreferMatch(setup rps.Setup) { p.remember(func(s *store.Settings) { s.RPS = setup }) }

// Challenge returns a finished game as a challenge that carries its result, if it can be one.
// A code would let a server's daily number be tried without its one attempt.
func (p *Player) Challenge(g store.Game) (guess.Challenge, bool) {
	c, ok := g.Guess.Challenge()
	return c.From(g.Guess.Attempt()), ok && g.Origin != store.Practice && (p.Visit == nil || g.Guess.Setup().Day == "")
}
