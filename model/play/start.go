package play

import (
	"cmp"

	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/rps/opponent"
	"caicai/engine/store"
)

// A GameRequest asks for a game to play, or to look back on.
type GameRequest interface {
	// IsRequest lets a screen send it as it sends its other requests.
	IsRequest()
	opening(*Player) Opening
}

type request struct{}

func (request) IsRequest() {}

// The requests for a game.
type (
	// NewMatch starts a match of rock-paper-scissors.
	NewMatch struct {
		request
		Setup rps.Setup
	}
	// NewGuess starts a game of guess the number.
	NewGuess struct {
		request
		Setup guess.Setup
	}
	// AcceptChallenge starts a friend's game.
	AcceptChallenge struct {
		request
		Challenge guess.Challenge
	}
	// OpenDaily opens the one attempt at a day, or without one at today. It may be new, unfinished or over.
	OpenDaily struct {
		request
		Day guess.Day
	}
	// OpenSaved loads a game.
	OpenSaved struct {
		request
		ID store.ID
	}
)

// An Opening is the work of getting a game.
type Opening struct {
	// Solves is set, to the game's rules, if Open is solver work.
	Solves guess.Rules
	// Open may wait, and may be called on any goroutine.
	Open func() (store.Game, error)
}

// Opening notes the player's choice of game, and returns the work that is left to do.
func (p *Player) Opening(r GameRequest) Opening { return r.opening(p) }

// NeedsName reports whether the player should be asked for a name before a game, because it will go to a leaderboard.
func (p *Player) NeedsName(r GameRequest) bool {
	daily, isDaily := r.(OpenDaily)
	isToday := isDaily && (daily.Day == "" || daily.Day == p.Today())
	return isToday && p.Ranked() && p.Settings.Name == ""
}

// GameRequest returns the game that the command line asked for, or nil.
func (o Options) GameRequest() GameRequest {
	switch o.Start {
	case AtMatch:
		return NewMatch{Setup: o.RPS}
	case AtBoard:
		return NewGuess{Setup: o.Guess}
	case AtPuzzle:
		return o.Puzzle
	case AtDaily:
		return OpenDaily{Day: o.Day}
	case AtChallenge:
		return AcceptChallenge{Challenge: o.Challenge}
	case AtMenu, AtNewRoom, AtRoomCode, AtClasses, AtClass:
	}
	return nil
}

func (p *Player) newGame() store.Game {
	g := store.Game{ID: store.NewID(p.Now()), Origin: store.Dealt}
	if p.Seeded() {
		g.Origin = store.Seeded
	}
	return g
}

func (p *Player) newDaily(day guess.Day) store.Game {
	g := store.Game{ID: store.NewID(p.Now()), Origin: store.Dealt}
	if day != p.Today() {
		g.Origin = store.Archive
	}
	return g
}

// readyOpening returns the opening of a game that needs no more work.
func readyOpening(g store.Game) Opening {
	return Opening{Open: func() (store.Game, error) { return g, nil }}
}

func (r NewMatch) opening(p *Player) Opening {
	p.PreferMatch(r.Setup)
	g := p.newGame()
	rng := p.source.Stream("habit")
	names := p.Settings.Friends
	return Opening{Open: func() (store.Game, error) {
		habit := opponent.PickHabit(r.Setup.Opponent, rng)
		if habit != "" && g.Origin == store.Dealt {
			bests, _ := p.Store.Bests() // Without them, the player starts at the foot of the ladder.
			habit = opponent.DealHabit(bests.Cracked, rng)
		}
		g.Match = rps.NewMatch(r.Setup, habit)
		g.Match.SetNames(names)
		return g, nil
	}}
}

func (r NewGuess) opening(p *Player) Opening {
	p.remember(func(s *store.Settings) { s.Guess = r.Setup })
	g := p.newGame()
	g.Guess = guess.New(r.Setup, p.source.Stream("secret"))
	g.Guess.SetNames(p.Settings.Friends)
	return readyOpening(g)
}

func (r AcceptChallenge) opening(p *Player) Opening {
	return readyOpening(store.Game{ID: store.NewID(p.Now()), Origin: store.Challenged, Guess: r.Challenge.Start()})
}

func (r OpenDaily) opening(p *Player) Opening {
	day := cmp.Or(r.Day, p.Today())
	g := p.newDaily(day)
	return Opening{Open: func() (store.Game, error) {
		overview, err := p.Store.Overview(day)
		if err != nil {
			return store.Game{}, err
		}
		if overview.Daily != nil {
			return p.Store.Load(overview.Daily.ID)
		}
		g.Guess = p.dealDaily(day)
		return g, nil
	}}
}

func (r OpenSaved) opening(p *Player) Opening {
	return Opening{Open: func() (store.Game, error) { return p.Store.Load(r.ID) }}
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

// LearnRules records that a game's rules need not come up unasked again.
func (p *Player) LearnRules(kind store.Kind) {
	p.remember(func(s *store.Settings) {
		s.FinishedRPS = s.FinishedRPS || kind == store.MatchKind
		s.FinishedGuess = s.FinishedGuess || kind == store.GuessKind
	})
}

// PreferMatch makes a setup the one that the menu offers.
func (p *Player) PreferMatch(setup rps.Setup) { p.remember(func(s *store.Settings) { s.RPS = setup }) }
