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
	// ForYou is the one request for a rated puzzle.
	ForYou struct{ request }
	// PracticePuzzle deals one that needs a Technique, or is near a Rating, or both. Without a Rating it goes by
	// the player's, and without Rules it takes those that suit.
	PracticePuzzle struct {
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

// A PuzzleOrder is a request for a puzzle that is dealt to a spec.
type PuzzleOrder interface {
	GameRequest
	// Spec returns what to deal to a player of some rating.
	Spec(own puzzle.Rating) puzzle.Spec
}

// Spec implements PuzzleOrder.
func (r NewPuzzle) Spec(puzzle.Rating) puzzle.Spec { return r.Setup.Spec() }

// Spec implements PuzzleOrder.
func (ForYou) Spec(own puzzle.Rating) puzzle.Spec {
	return puzzle.Spec{Rules: own.Rules(), Purpose: puzzle.ForYou, Rating: own.Target()}
}

// Spec implements PuzzleOrder.
func (r PracticePuzzle) Spec(own puzzle.Rating) puzzle.Spec {
	spec := puzzle.Spec{
		Rules:     cmp.Or(r.Rules, puzzle.RulesFor(r.Rating)),
		Purpose:   puzzle.AtRating,
		Asked:     r.Rating,
		Rating:    cmp.Or(r.Rating, own.Target()),
		Technique: r.Technique,
	}
	if r.Technique == "" {
		return spec
	}
	spec.Purpose = puzzle.OnTechnique
	if r.Rules == (guess.Rules{}) {
		spec.Rules.Digits = min(own.Rules().Digits, guess.Classic().Digits)
	}
	return spec
}

func (r NewPuzzle) opening(p *Player) Opening {
	p.remember(func(s *store.Settings) { s.Puzzle = r.Setup })
	return p.dealing(r, r.Setup.Rules)
}

func (r PracticePuzzle) opening(p *Player) Opening {
	return p.dealing(r, cmp.Or(r.Rules, guess.Classic()))
}

// opening gives back a puzzle that the player has seen and left, so that nobody can pass over the hard ones.
func (r ForYou) opening(p *Player) Opening {
	dealing := p.dealing(r, guess.Classic())
	if p.Seeded() {
		return dealing
	}
	return Opening{Solves: dealing.Solves, Open: func() (store.Game, error) {
		if left, _ := p.Store.OpenRatedPuzzle(); left != nil { // If none can be read, a new one will do.
			if g, err := p.Store.Load(left.ID); err == nil {
				return g, nil
			}
		}
		return dealing.Open()
	}}
}

// dealing returns the opening of a new puzzle. The rules only tell a server how much work to expect.
func (p *Player) dealing(order PuzzleOrder, rules guess.Rules) Opening {
	g := p.newGame()
	rng := p.source.Stream("puzzle")
	prepared := p.Prepared
	p.Prepared = PreparedPuzzle{}
	return Opening{Solves: rules, Open: func() (store.Game, error) {
		var progress store.PuzzleProgress
		if g.Origin != store.Seeded { // A seed deals as if to a new player, so that it repeats.
			progress, _ = p.Store.PuzzleProgress(p.Today()) // Without it, the player starts anew.
		}
		spec := order.Spec(progress.Rating)
		spec.After = progress.LastCrux
		g.Puzzle = prepared.puzzle
		if prepared.spec != spec {
			g.Puzzle = puzzle.Deal(spec, rng)
		}
		return g, nil
	}}
}

// Another returns the request for another puzzle like one that has been played.
func Another(r puzzle.Result) GameRequest {
	setup := r.Setup
	switch setup.Purpose {
	case puzzle.AtLevel:
		return NewPuzzle{Setup: puzzle.Setup{Level: setup.Level, Rules: setup.Rules}}
	case puzzle.AtRating:
		return PracticePuzzle{Rating: setup.Asked, Rules: setup.Rules}
	case puzzle.OnTechnique:
		return PracticePuzzle{Rating: setup.Asked, Rules: setup.Rules, Technique: r.Grade.Technique}
	case puzzle.SecondTry:
		return NextMiss{}
	case puzzle.ForLearner:
		return FirstPuzzle{}
	default:
		return ForYou{}
	}
}

// A PreparedPuzzle was dealt while the player worked on the one before.
type PreparedPuzzle struct {
	spec   puzzle.Spec
	puzzle *puzzle.Puzzle
}

// Prepare returns the solver work that makes the puzzle to follow a rated one, should that be solved cleanly, or
// nil if there is none to make. The work may be done on any goroutine, and its result belongs in Prepared.
func (p *Player) Prepare(g store.Game, own puzzle.Rating) func() PreparedPuzzle {
	result := g.Puzzle.Result()
	if result.Setup.Purpose != puzzle.ForYou || result.Missed() || g.Origin != store.Dealt || p.Seeded() {
		return nil
	}
	spec := ForYou{}.Spec(own.AfterSolve(result.Grade.Points))
	spec.After = result.Grade.Crux
	if spec == p.Prepared.spec {
		return nil
	}
	rng := p.source.Stream("puzzle")
	return func() PreparedPuzzle { return PreparedPuzzle{spec, puzzle.Deal(spec, rng)} }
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
