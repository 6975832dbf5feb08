package room

import (
	"caicai/engine/guess"
	"caicai/engine/rps"
)

// Kind is the game that a room plays.
type Kind string

// The kinds of room.
const (
	Match Kind = "rps"
	Duel  Kind = "duel"
	Race  Kind = "race"
)

// Kinds returns every kind of room.
func Kinds() []Kind { return []Kind{Match, Duel, Race} }

// MostRacers is how many can play in a race. A host who watches is one more.
const MostRacers = 100

// Rules are a room's kind, with the setup of that kind's game.
type Rules struct {
	Kind  Kind
	Match rps.Setup
	Guess guess.Setup
}

// UsualRules returns the rules that a room opens with.
func UsualRules(kind Kind) Rules {
	r := Rules{Kind: kind}
	switch kind {
	case Match:
		r.Match = rps.Setup{Opponent: rps.FriendRival}.WithFormat(rps.BestOf3)
	case Duel:
		r.Guess = guess.NewSetup(guess.FriendMode, guess.Classic())
	case Race:
		r = r.WithGuess(guess.DefaultSetup())
	}
	return r
}

// Takes reports whether an option may be chosen. Nobody is reminded while others wait.
func (r Rules) Takes(o guess.Option) bool {
	return r.Kind != Match && o != guess.RemindOption && r.Guess.Mode.Takes(o)
}

// WithGuess changes the setup of a duel or a race, as far as the room takes it.
func (r Rules) WithGuess(setup guess.Setup) Rules {
	r.Guess = setup
	r.Guess.Remind = 0
	return r
}

func (r Rules) validate() error {
	switch usual := UsualRules(r.Kind); {
	case r.Match.Opponent != usual.Match.Opponent || r.Guess.Mode != usual.Guess.Mode || r.Guess.Remind != 0:
		return NotNow
	case r.Kind == Match:
		return r.Match.Validate()
	}
	return r.Guess.Validate()
}
