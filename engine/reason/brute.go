package reason

import (
	"iter"
	"slices"

	"caicai/engine/guess"
)

// A sieve finds facts by trying every number. It grades puzzles, and is the last resort of a proof.
type sieve struct {
	rules guess.Rules
	turns []guess.Turn
	known guess.Grid
	// pool holds the numbers that agree with known, whatever the clues say of them.
	pool []guess.Number
	// goal is all that the clues together tell.
	goal guess.Grid
}

func newSieve(rules guess.Rules, turns []guess.Turn) *sieve {
	s := &sieve{rules: rules, turns: turns, known: rules.Grid(), pool: rules.All()}
	s.goal = s.known
	fitsEveryClue := func(n guess.Number) bool { return guess.RuledOut(n, turns) < 0 }
	if fitting := filter(s.pool, fitsEveryClue); len(fitting) > 0 {
		s.goal = rules.GridOf(fitting)
	}
	return s
}

func filter(numbers []guess.Number, holds func(guess.Number) bool) []guess.Number {
	those := make([]guess.Number, 0, len(numbers)/3) // A clue seldom keeps more.
	for _, n := range numbers {
		if holds(n) {
			those = append(those, n)
		}
	}
	return those
}

func (s *sieve) learn(more guess.Grid) {
	s.known = s.known.With(more)
	s.pool = slices.DeleteFunc(s.pool, func(n guess.Number) bool { return !s.known.Allows(n) })
}

// Certain returns all that follows from one clue at a time.
func Certain(rules guess.Rules, turns []guess.Turn) guess.Grid {
	s := newSieve(rules, turns)
	s.exhaust(1)
	return s.known
}

// MaxCited returns the most clues that must be taken together at some point, to learn all that the turns
// tell. Past a limit it returns one more than that. A proof may take more together, where that is simpler.
func MaxCited(rules guess.Rules, turns []guess.Turn, limit int) int {
	s := newSieve(rules, turns)
	for cited := 1; cited <= limit; cited++ {
		s.exhaust(cited)
		if s.known == s.goal {
			return cited
		}
	}
	return limit + 1
}

// exhaust learns all that follows from at most so many clues at a time.
func (s *sieve) exhaust(maxCited int) {
	for cited := 1; cited <= maxCited && s.known != s.goal; {
		before := s.known
		var learned guess.Grid
		for _, more := range s.deductions(cited) {
			learned = learned.With(more)
		}
		s.learn(learned)
		if s.known == before {
			cited++
		} else { // What was learned may let a single clue tell more, so the search starts again.
			cited = 1
		}
	}
}

// deductions returns each choice of so many clues that tells something new, and what it tells.
func (s *sieve) deductions(cited int) iter.Seq2[[]int, guess.Grid] {
	return func(yield func([]int, guess.Grid) bool) {
		// extend adds a later clue to those chosen, until there are enough. It reports whether to go on.
		var extend func(chosen []int, from int, fitting []guess.Number) bool
		extend = func(chosen []int, from int, fitting []guess.Number) bool {
			if len(chosen) == cited {
				learned := s.rules.GridOf(fitting).Without(s.known)
				return learned == guess.Grid{} || yield(slices.Clone(chosen), learned)
			}
			for i := from; i <= len(s.turns)-cited+len(chosen); i++ {
				fewer := filter(fitting, s.turns[i].Allows)
				// A clue that rules nothing more out adds nothing to those chosen.
				helps := len(fewer) < len(fitting) || cited == 1
				if helps && !extend(append(chosen, i), i+1, fewer) {
					return false
				}
			}
			return true
		}
		extend(nil, 0, s.pool)
	}
}

// A trial is a claim that only trying every number against some clues shows.
type trial struct {
	clues []int
	claim Claim
	// against holds the numbers that fit those clues but not the claim. It stands once the grid has ruled them all out.
	against []guess.Number
}

// tryAll returns a trial of as few clues as any. There is one, as long as the goal is not reached.
func (r *reasoner) tryAll(k knowledge) *trial {
	s := &sieve{rules: r.rules, turns: r.turns, known: k.Grid, pool: filter(r.rules.All(), k.Allows)}
	for cited := 1; ; cited++ {
		for clues, learned := range s.deductions(cited) {
			t := &trial{clues: clues, claim: r.gist(learned, k)}
			claimed := t.claim.grid(r.rules)
			t.against = slices.DeleteFunc(r.rules.Fitting(r.turnsAt(clues)), claimed.Allows)
			return t
		}
	}
}

// gist returns as much of what was learned as makes a short sentence.
func (r *reasoner) gist(learned guess.Grid, k knowledge) Claim {
	claim := Claim{In: learned.In, Out: k.With(learned).Out(r.rules.Digits) &^ k.out}
	for place := 0; claim.In|claim.Out == 0 && claim.NotAt == nil; place++ {
		for _, digit := range learned.Struck[place].List() {
			claim.NotAt = append(claim.NotAt, guess.Cell{Digit: digit, Place: place})
		}
	}
	return claim
}
