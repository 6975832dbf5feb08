package room

import (
	"time"

	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/store"
)

// Rules are a room's kind, with the setup of that kind's game. A class saves them as JSON.
type Rules struct {
	Kind    Kind        `json:"kind"`
	Match   rps.Setup   `json:"match,omitzero"`
	Guess   guess.Setup `json:"guess,omitzero"`
	Puzzles PuzzleRules `json:"puzzles,omitzero"`
	// Time is how long a game may last, or 0 for no limit.
	Time time.Duration `json:"time,omitempty"`
}

// The bounds of a Time that is set.
const (
	MinTime = time.Second
	MaxTime = 2 * time.Hour
)

// DefaultRules returns the rules that a room opens with.
func DefaultRules(kind Kind) Rules { return kind.Descriptor().usual }

// Takes reports whether an option of guess the number may be chosen. Nobody is reminded while others wait.
func (r Rules) Takes(o guess.Option) bool { return o != guess.RemindOption && r.Guess.Mode.Takes(o) }

// WithGuess changes the setup of guess the number, as far as the room takes it.
func (r Rules) WithGuess(setup guess.Setup) Rules {
	r.Guess = setup
	r.Guess.Remind = 0
	return r
}

func (r Rules) validate() error {
	d := r.Kind.Descriptor()
	timeFits := r.Time == 0 || d.Timed && r.Time >= MinTime && r.Time <= MaxTime
	lacksWinner := d.NeedsWinner && r.Match.FirstTo == 0
	hasStrayPuzzles := d.Plays != store.PuzzleKind && r.Puzzles != (PuzzleRules{})
	if !timeFits || lacksWinner || hasStrayPuzzles {
		return NotNow
	}
	return d.validate(r, d.usual)
}

// validateMatch lets only the length of a match differ from the usual.
func validateMatch(rules, usual Rules) error {
	if rules.Match.Opponent != usual.Match.Opponent {
		return NotNow
	}
	return rules.Match.Validate()
}

// validateGuess lets only the options that the room takes differ from the usual.
func validateGuess(rules, usual Rules) error {
	if rules.Guess.Mode != usual.Guess.Mode || rules.Guess.Remind != 0 {
		return NotNow
	}
	return rules.Guess.Validate()
}
