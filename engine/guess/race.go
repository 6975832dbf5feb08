package guess

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"
)

// Race is one secret, which several people look for at once. Each has a board of their own, and the digits
// renamed for them alone.
type Race struct {
	setup     Setup
	secret    Number
	disguiser *Disguiser
	games     []*Game
	// took holds how long after the start each racer made their latest guess.
	took []time.Duration
}

// NewRace starts a race from a valid classic setup that has no reminder.
func NewRace(setup Setup, racers int, rng *rand.Rand) *Race {
	r := &Race{setup: setup, secret: setup.Random(rng)}
	r.disguiser = NewDisguiser(setup.Rules, r.secret, rng)
	for range racers {
		r.Admit()
	}
	return r
}

// Admit adds a racer, after the others. Their time too counts from the start of the race.
func (r *Race) Admit() {
	r.games = append(r.games, deal(r.setup, r.disguiser.Next().Number(r.secret)))
	r.took = append(r.took, 0)
}

// Enter plays a racer's guess, made so long after the start. The error is a *Refusal or ErrOutOfTurn.
func (r *Race) Enter(racer int, typed string, at time.Duration) error {
	err := r.games[racer].Enter(typed)
	if err == nil {
		r.took[racer] = at
		r.reveal()
	}
	return err
}

// GiveUp takes a racer out, unless they have finished.
func (r *Race) GiveUp(racer int) {
	r.games[racer].GiveUp()
	r.reveal()
}

func (r *Race) reveal() {
	if r.Over() {
		for _, g := range r.games {
			g.Reveal()
		}
	}
}

// Over reports whether nobody plays any more.
func (r *Race) Over() bool {
	return !slices.ContainsFunc(r.games, func(g *Game) bool { return g.Outcome() == Undecided })
}

// Board returns a racer's board, and whether they still play.
func (r *Race) Board(racer int) (board Board, playing bool) {
	g := r.games[racer]
	return g.Board(), g.Outcome() == Undecided
}

// Game returns a racer's game once the race is over, and nil until then.
func (r *Race) Game(racer int) *Game {
	if !r.Over() {
		return nil
	}
	return r.games[racer]
}

// Standing is how one racer is doing. It tells nothing about the secret.
type Standing struct {
	Racer, Guesses int
	Outcome        Outcome
	// Place, Points and Took are 0 until the racer has found the number. The last
	// place is worth one point, and each place above it one more.
	Place, Points int
	Took          time.Duration
}

// Standings lists those who have found the number, by guesses and then by time,
// then those who still play, and then the rest.
func (r *Race) Standings() []Standing {
	standings := make([]Standing, len(r.games))
	for racer, g := range r.games {
		standings[racer] = Standing{Racer: racer, Guesses: len(g.Board().Turns), Outcome: g.Outcome()}
		if g.Outcome() == Won {
			standings[racer].Took = r.took[racer]
		}
	}
	slices.SortStableFunc(standings, func(a, b Standing) int {
		if a.Outcome == Won && b.Outcome == Won {
			return cmp.Or(cmp.Compare(a.Guesses, b.Guesses), cmp.Compare(a.Took, b.Took))
		}
		winnersFirst := bit(b.Outcome == Won) - bit(a.Outcome == Won)
		playingFirst := bit(b.Outcome == Undecided) - bit(a.Outcome == Undecided)
		return cmp.Or(winnersFirst, playingFirst)
	})
	for i := range standings {
		if standings[i].Outcome == Won {
			standings[i].Place = i + 1
			standings[i].Points = len(standings) - i
		}
	}
	return standings
}
