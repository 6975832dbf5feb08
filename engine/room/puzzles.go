package room

import (
	"math/rand/v2"
	"slices"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
)

// PuzzleRules say which puzzles a race has.
type PuzzleRules struct {
	// Rating and Technique, if either is set, stand for the setup's level.
	Setup     puzzle.Setup     `json:"setup"`
	Rating    int              `json:"rating,omitempty"`
	Technique reason.Technique `json:"technique,omitempty"`
	Count     int              `json:"count"`
	Hints     bool             `json:"hints,omitempty"`
}

// dealsLike reports whether the same puzzles would do under other rules.
func (r PuzzleRules) dealsLike(other PuzzleRules) bool {
	other.Hints = r.Hints
	return r == other
}

func validatePuzzles(rules, _ Rules) error {
	p := rules.Puzzles
	ratingFits := p.Rating == 0 || p.Rating >= puzzle.MinRating && p.Rating <= puzzle.MaxRatingFor(p.Setup.Digits)
	isLearnable := p.Technique == "" || slices.Contains(reason.Learnable(), p.Technique)
	techniqueFits := isLearnable && p.Setup.Digits <= puzzle.MaxDigitsFor(p.Technique)
	if !ratingFits || !techniqueFits || p.Count < 1 || p.Count > MaxPuzzles {
		return NotNow
	}
	return p.Setup.Validate()
}

// A Puzzle is one of a race, before anybody has begun on it. It never changes.
type Puzzle struct {
	blank      *puzzle.Puzzle
	answer     guess.Number
	techniques []reason.Technique
}

// Deal makes one more puzzle for Start. It is solver work, which is why the host's session does it and not the room.
func (r PuzzleRules) Deal(before []Puzzle, rng *rand.Rand) Puzzle {
	spec := puzzle.Spec{Rules: r.Setup.Rules, Rating: r.Rating, Technique: r.Technique}
	if r.Rating == 0 && r.Technique == "" {
		spec.Level = r.Setup.Level
	}
	if len(before) > 0 {
		spec.After = before[len(before)-1].Grade().Crux
	}
	return NewPuzzle(puzzle.Deal(spec, rng))
}

// EasiestFirst puts some puzzles in the order of their ratings.
func EasiestFirst(puzzles []Puzzle) {
	slices.SortStableFunc(puzzles, func(a, b Puzzle) int { return a.Grade().Points - b.Grade().Points })
}

// NewPuzzle takes a graded puzzle that nobody has begun. It is solver work.
func NewPuzzle(blank *puzzle.Puzzle) Puzzle {
	needed := map[reason.Technique]bool{}
	for step := range reason.Steps(blank.Setup().Rules, blank.Clues()) {
		needed[step.Needs()] = true
	}
	// Every puzzle needs the notes, so they are named only if it needs nothing else.
	needed[reason.ByGrid] = blank.Result().Grade.Technique == reason.ByGrid
	techniques := slices.DeleteFunc(reason.Ladder(), func(t reason.Technique) bool { return !needed[t] })
	return Puzzle{blank, blank.Answer(), techniques}
}

// Fresh returns a copy to solve.
func (p Puzzle) Fresh() *puzzle.Puzzle { return p.blank.Renamed(guess.Renaming{}) }

// Rules returns those of its number.
func (p Puzzle) Rules() guess.Rules { return p.blank.Setup().Rules }

// Clues returns its clues, which the caller must not change.
func (p Puzzle) Clues() []guess.Turn { return p.blank.Clues() }

// Grade returns how hard it is.
func (p Puzzle) Grade() puzzle.Grade { return p.blank.Result().Grade }

// Techniques returns those of its proof, with the hardest last.
func (p Puzzle) Techniques() []reason.Technique { return p.techniques }

func (p Puzzle) renamed(r guess.Renaming) Puzzle {
	return Puzzle{p.blank.Renamed(r), r.Number(p.answer), p.techniques}
}
