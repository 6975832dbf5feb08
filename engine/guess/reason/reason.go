package reason

import (
	"iter"
	"slices"

	"caicai/engine/guess"
)

// A state is what is known so far.
type state struct {
	rules guess.Rules
	turns []guess.Turn
	known guess.Grid
	// pool holds the numbers that agree with known, whatever the clues say of them.
	pool []guess.Number
	// goal is all that the clues together tell.
	goal guess.Grid
}

func newState(rules guess.Rules, turns []guess.Turn) *state {
	s := &state{rules: rules, turns: turns, known: rules.Grid(), pool: rules.All()}
	s.goal = s.known
	if fitting := where(s.pool, func(n guess.Number) bool { return guess.RuledOut(n, turns) < 0 }); len(fitting) > 0 {
		s.goal = rules.GridOf(fitting)
	}
	return s
}

func where(numbers []guess.Number, holds func(guess.Number) bool) []guess.Number {
	those := make([]guess.Number, 0, len(numbers)/3) // a clue seldom keeps more
	for _, n := range numbers {
		if holds(n) {
			those = append(those, n)
		}
	}
	return those
}

func (s *state) learn(more guess.Grid) {
	s.known = s.known.With(more)
	s.pool = slices.DeleteFunc(s.pool, func(n guess.Number) bool { return !s.known.Allows(n) })
}

// Steps returns every step from the rules alone to all that the turns tell. If
// no number fits the turns, there are none.
func Steps(rules guess.Rules, turns []guess.Turn) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		for s := newState(rules, turns); s.known != s.goal; {
			step := s.next()
			if !yield(step) {
				return
			}
			s.learn(step.Learned)
		}
	}
}

// Next returns the first of Steps that some notes do not hold yet, if there is one.
func Next(rules guess.Rules, turns []guess.Turn, notes guess.Grid) (Step, bool) {
	for place := range rules.Digits { // nobody needs telling that a place's last digit is in
		if open := notes.With(rules.Grid()).Open(place); open.Len() == 1 {
			notes.In |= open
		}
	}
	for step := range Steps(rules, turns) {
		if !notes.Holds(step.Learned) {
			return step, true
		}
	}
	return Step{}, false
}

// Certain returns all that follows in steps that cite one clue each.
func Certain(rules guess.Rules, turns []guess.Turn) guess.Grid {
	s := newState(rules, turns)
	s.exhaust(1)
	return s.known
}

// MostCited returns the most clues that any of Steps cites, without putting them
// into words. Past a limit it returns one more than that.
func MostCited(rules guess.Rules, turns []guess.Turn, limit int) int {
	s := newState(rules, turns)
	for cited := 1; cited <= limit; cited++ {
		s.exhaust(cited)
		if s.known == s.goal {
			return cited
		}
	}
	return limit + 1
}

// exhaust learns all that follows in steps that cite at most so many clues.
func (s *state) exhaust(mostCited int) {
	for cited := 1; cited <= mostCited && s.known != s.goal; {
		before := s.known
		var learned guess.Grid
		for _, more := range s.deductions(cited) {
			learned = learned.With(more)
		}
		s.learn(learned)
		if s.known == before {
			cited++
		} else {
			cited = 1
		}
	}
}

// next returns the simplest step. There is one, as long as the goal is not reached.
func (s *state) next() Step {
	if step, ok := s.first(s.gridSteps(), s.oneClueSteps()); ok {
		return step
	}
	for cited := 1; ; cited++ {
		if cited == 2 && !s.rules.Repeats { // a repeated digit spoils the sum of two totals
			if step, ok := s.first(s.twoClueSteps()); ok {
				return step
			}
		}
		if step, ok := s.first(s.supposingSteps(cited)); ok {
			return step
		}
	}
}

// first returns the first of some true steps that adds anything, and completes it.
func (s *state) first(candidates ...iter.Seq[Step]) (Step, bool) {
	for _, steps := range candidates {
		for step := range steps {
			step.Learned = step.Claim.grid(s.rules).Without(s.known)
			if step.Learned == (guess.Grid{}) {
				continue
			}
			step.Known, step.Claim, step.Repeats = s.known, step.Claim.news(s.known, s.rules), s.rules.Repeats
			for _, i := range step.Clues {
				step.Turns = append(step.Turns, s.turns[i])
			}
			return step, true
		}
	}
	return Step{}, false
}

// deductions returns, by brute force, each choice of so many clues that tells
// something new, and what it tells.
func (s *state) deductions(cited int) iter.Seq2[[]int, guess.Grid] {
	return func(yield func([]int, guess.Grid) bool) {
		var extend func(chosen []int, from int, fitting []guess.Number) bool
		extend = func(chosen []int, from int, fitting []guess.Number) bool {
			if len(chosen) == cited {
				learned := s.rules.GridOf(fitting).Without(s.known)
				return learned == guess.Grid{} || yield(slices.Clone(chosen), learned)
			}
			for i := from; i <= len(s.turns)-cited+len(chosen); i++ {
				// A clue that rules nothing more out adds nothing to those chosen.
				if fewer := where(fitting, s.turns[i].Allows); (len(fewer) < len(fitting) || cited == 1) && !extend(append(chosen, i), i+1, fewer) {
					return false
				}
			}
			return true
		}
		extend(nil, 0, s.pool)
	}
}
