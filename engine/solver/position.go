// Package solver plays guess the number as well as it can be played, and
// coaches those who play it. It works from the clues alone: nothing here is
// ever given a secret.
package solver

import (
	"caicai/engine/guess"
	"caicai/engine/solver/exact"
	"caicai/engine/solver/openings"
)

// The exact search of one position is cut off by size and by steps, never by
// the clock, so a position gets the same answer on every machine.
const (
	searchUpTo   = 400
	searchBudget = 16_000_000
	// Up to searchFirstUpTo numbers the search nearly always finishes, so the table of openings is only its fallback.
	searchFirstUpTo = 100
)

// Position is what some clues leave open.
type Position struct {
	rules     guess.Rules
	hard      bool
	turns     []guess.Turn
	remaining []guess.Number
}

// At returns the position on a board.
func At(rules guess.Rules, board guess.Board) Position {
	return Position{rules: rules, hard: board.Hard, turns: board.Turns, remaining: rules.Fitting(board.Turns)}
}

// Remaining returns the numbers that fit every clue, in rising order.
func (p Position) Remaining() []guess.Number { return p.remaining }

// Advice is a next guess.
type Advice struct {
	Guess guess.Number
	// Exact says that no guess needs fewer guesses on average. Otherwise this
	// is the best estimate.
	Exact bool
}

// Best returns the best next guess, or no number if none remains.
func (p Position) Best() Advice {
	if len(p.remaining) == 0 {
		return Advice{}
	}
	if n, ok := nearPerfectSplit(p.remaining); ok {
		return Advice{Guess: n, Exact: true}
	}
	if n, ok := p.fromBook(); ok {
		return Advice{Guess: n, Exact: true}
	}
	if p.hard {
		return p.search(func() []guess.Number { return p.remaining })
	}
	opening, isKnown := p.fromOpenings()
	if !isKnown || len(p.remaining) <= searchFirstUpTo {
		if advice := p.search(p.rules.All); advice.Exact || !isKnown {
			return advice
		}
	}
	return Advice{Guess: opening, Exact: true}
}

// fromOpenings looks up a classic position after one or two guesses.
func (p Position) fromOpenings() (guess.Number, bool) {
	if p.rules != guess.Classic() {
		return guess.Number{}, false
	}
	return openings.Best(p.turns)
}

// search is Best for a position that has no ready answer. allowed lists the guesses, if they are needed.
func (p Position) search(allowed func() []guess.Number) Advice {
	if p.rules.Digits <= exact.MaxDigits && len(p.remaining) <= searchUpTo {
		n, isBest := exact.Best(p.rules, p.hard, p.remaining, searchBudget)
		if n.Len() > 0 {
			return Advice{Guess: n, Exact: isBest}
		}
	}
	return Advice{Guess: estimate(p.rules, allowed(), p.remaining)}
}
