package play

import (
	"cmp"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/engine/store"
)

// The requests for a puzzle.
type (
	// NewPuzzle makes a puzzle of a level.
	NewPuzzle struct {
		request
		Setup puzzle.Setup
	}
	// RatedPuzzle deals a puzzle at a Rating or, without one, near the player's. It may ask
	// for a Technique. Without Rules it gets those that suit the rating.
	RatedPuzzle struct {
		request
		Rating    int
		Technique reason.Technique
		Rules     guess.Rules
	}
	// OpenDailyPuzzle is OpenDaily for the puzzle.
	OpenDailyPuzzle struct {
		request
		Day guess.Day
	}
	// GivenPuzzle plays clues that exactly one number fits.
	GivenPuzzle struct {
		request
		Rules guess.Rules
		Clues []guess.Turn
	}
)

func (r NewPuzzle) opening(p *Player) Opening {
	p.remember(func(s *store.Settings) { s.Puzzle = r.Setup })
	p.nextPuzzle = r
	g := p.newGame()
	rng := p.source.Stream("puzzle")
	return Opening{Solves: r.Setup.Rules, Open: func() (store.Game, error) {
		g.Puzzle = puzzle.DealLevel(r.Setup, rng)
		return g, nil
	}}
}

// Spec returns what to deal to a player of some rating.
func (r RatedPuzzle) Spec(own puzzle.Rating) puzzle.Spec {
	rating := cmp.Or(r.Rating, own.Target())
	rules := cmp.Or(r.Rules, puzzle.RulesFor(rating))
	if r.Technique != "" {
		rules = guess.Classic()
	}
	return puzzle.Spec{Rules: rules, Rating: rating, Technique: r.Technique}
}

func (r RatedPuzzle) opening(p *Player) Opening {
	g := p.newGame()
	rng := p.source.Stream("puzzle")
	ready := p.PreparedPuzzle
	p.nextPuzzle = r
	p.PreparedPuzzle = nil
	return Opening{Solves: guess.Classic(), Open: func() (store.Game, error) {
		spec := r.Spec(p.ratingFor(g))
		g.Puzzle = ready
		if ready == nil || !spec.Matches(ready) {
			g.Puzzle = puzzle.Deal(spec, rng)
		}
		return g, nil
	}}
}

// ratingFor waits for the player's rating. A seed deals as if to a new player, so that it repeats.
func (p *Player) ratingFor(g store.Game) puzzle.Rating {
	if g.Origin == store.Seeded {
		return puzzle.Rating{}
	}
	progress, _ := p.Store.PuzzleProgress(p.Today()) // Without it, the player starts anew.
	return progress.Rating
}

// NextPuzzle returns the request for another puzzle like the last that was dealt.
func (p *Player) NextPuzzle() GameRequest {
	if p.nextPuzzle == nil {
		return RatedPuzzle{}
	}
	return p.nextPuzzle
}

// Prepare returns the solver work that makes the puzzle to follow a rated one, should that be won, or
// nil if there is none to make. The work may be done on any goroutine, and its result belongs in Ready.
func (p *Player) Prepare(g store.Game) func() *puzzle.Puzzle {
	next, isRated := p.NextPuzzle().(RatedPuzzle)
	result := g.Puzzle.Result()
	if !isRated || p.PreparedPuzzle != nil || p.Seeded() || g.Origin != store.Dealt || !result.Rated() {
		return nil
	}
	rng := p.source.Stream("puzzle")
	return func() *puzzle.Puzzle {
		const won = true
		rating := p.ratingFor(g).After(result.Grade.Points, won)
		return puzzle.Deal(next.Spec(rating), rng)
	}
}

func (r OpenDailyPuzzle) opening(p *Player) Opening {
	day := cmp.Or(r.Day, p.Today())
	g := p.newDaily(day)
	return Opening{Solves: guess.Classic(), Open: func() (store.Game, error) {
		overview, err := p.Store.Overview(day)
		switch {
		case err != nil:
			return store.Game{}, err
		case overview.DailyPuzzle != nil:
			return p.Store.Load(overview.DailyPuzzle.ID)
		case p.Visit != nil:
			g.Puzzle = p.Visit.Host.DealPuzzle(day)
		default:
			g.Puzzle = puzzle.Daily(day, nil)
		}
		return g, nil
	}}
}

func (r GivenPuzzle) opening(p *Player) Opening {
	g := store.Game{ID: store.NewID(p.Now()), Origin: store.Given}
	return Opening{Solves: r.Rules, Open: func() (store.Game, error) {
		var isPuzzle bool
		g.Puzzle, isPuzzle = puzzle.FromClues(r.Rules, r.Clues)
		if !isPuzzle {
			return g, store.ErrUnreadable
		}
		return g, nil
	}}
}
