package reason

import (
	"cmp"
	"iter"
	"reflect"
	"slices"

	"caicai/engine/guess"
)

// mostListed is the most numbers or clues that a step asks anybody to check.
const mostListed = 3

// A supposition is the opposite of something that brute force has found.
type supposition struct {
	supposed, claim Claim
	holds           func(guess.Number) bool
}

// suppositions returns one for each thing learned, whole digits first.
func (s *state) suppositions(learned guess.Grid) (all []supposition) {
	length := s.rules.Digits
	for _, d := range (s.known.With(learned).Out(length) &^ s.known.Out(length)).List() {
		all = append(all, supposition{Claim{In: guess.DigitsOf(d)}, Claim{Out: guess.DigitsOf(d)}, func(n guess.Number) bool { return n.Has(d) }})
	}
	for _, d := range learned.In.List() {
		all = append(all, supposition{Claim{Out: guess.DigitsOf(d)}, Claim{In: guess.DigitsOf(d)}, func(n guess.Number) bool { return !n.Has(d) }})
	}
	for place := range length {
		for _, d := range learned.Struck[place].List() {
			cell := []guess.Cell{{Digit: d, Place: place}}
			all = append(all, supposition{Claim{At: cell}, Claim{NotAt: cell}, func(n guess.Number) bool { return n.Digit(place) == d }})
		}
	}
	return all
}

// An argument says why no number of a supposition fits some clues, if it can.
type argument func(supposed []guess.Number, clues []int) (Step, bool)

// supposingSteps returns the steps that cite so many clues and that counting does
// not find. Each kind of argument is tried on everything before the next is.
func (s *state) supposingSteps(cited int) iter.Seq[Step] {
	type deduction struct {
		clues   []int
		learned guess.Grid
	}
	arguments := []argument{s.wouldLeave}
	switch cited {
	case 1:
		arguments = []argument{s.wouldMiss, s.wouldScore}
		if s.rules.Repeats {
			arguments = append(arguments, s.wouldExceed)
		}
	case 2:
		arguments = []argument{s.wouldForce, s.wouldLeave}
	}
	return func(yield func(Step) bool) {
		const mostTried = 16 // a long list of clues has thousands of choices, much alike
		var found []deduction
		for clues, learned := range s.deductions(cited) {
			found = append(found, deduction{clues, learned})
			if len(found) == mostTried {
				break
			}
		}
		for _, argue := range arguments {
			for _, d := range found {
				if step, ok := s.argue(argue, d.clues, s.suppositions(d.learned)); ok && !yield(step) {
					return
				}
			}
		}
		if len(found) > 0 {
			yield(Step{Pattern: Bare, Clues: found[0].clues, Claim: s.gist(found[0].learned)})
		}
	}
}

// argue returns the first supposition that an argument defeats, together with
// the later ones of its kind that it defeats in the very same words.
func (s *state) argue(argue argument, clues []int, all []supposition) (Step, bool) {
	for i, first := range all {
		step, ok := argue(where(s.pool, first.holds), clues)
		if !ok {
			continue
		}
		supposed, claim := first.supposed, first.claim
		for _, other := range all[i+1:] {
			if !sameKind(first.supposed, other.supposed) {
				break
			}
			if again, ok := argue(where(s.pool, other.holds), clues); ok && reflect.DeepEqual(again, step) {
				supposed, claim = supposed.and(other.supposed), claim.and(other.claim)
			}
		}
		step.Supposed, step.Claim = supposed, claim
		return step, true
	}
	return Step{}, false
}

func sameKind(a, b Claim) bool {
	return a.In != 0 && b.In != 0 || a.Out != 0 && b.Out != 0 || a.At != nil && b.At != nil && a.At[0].Place == b.At[0].Place
}

func (c Claim) and(other Claim) Claim {
	return Claim{In: c.In | other.In, Out: c.Out | other.Out, At: slices.Concat(c.At, other.At), NotAt: slices.Concat(c.NotAt, other.NotAt)}
}

// gist returns as much of what was learned as makes a short sentence.
func (s *state) gist(learned guess.Grid) Claim {
	all := s.suppositions(learned)
	claim := all[0].claim
	for _, other := range all[1:] {
		if sameKind(all[0].supposed, other.supposed) {
			claim = claim.and(other.claim)
		}
	}
	return claim
}

// scores returns the clues that a guess gets against some numbers.
func scores(numbers []guess.Number, g guess.Number) (all []guess.Clue) {
	for _, n := range numbers {
		if clue := guess.Score(n, g); !slices.Contains(all, clue) {
			all = append(all, clue)
		}
	}
	slices.SortFunc(all, func(x, y guess.Clue) int { return cmp.Or(int(x.A)-int(y.A), int(x.B)-int(y.B)) })
	return all
}

func (s *state) wouldMiss(supposed []guess.Number, clues []int) (Step, bool) {
	turn := s.turns[clues[0]]
	possible := scores(supposed, turn.Guess)
	for _, tally := range []Tally{Total, A, B} {
		least := guess.MaxDigits
		most := 0
		actual := tally.of(turn.Clue)
		for _, clue := range possible {
			least, most = min(least, tally.of(clue)), max(most, tally.of(clue))
		}
		if bound := max(least, min(actual, most)); bound != actual {
			return Step{Pattern: WouldMiss, Clues: clues, Fault: Fault{tally, bound, actual}}, true
		}
	}
	return Step{}, false
}

func (s *state) wouldScore(supposed []guess.Number, clues []int) (Step, bool) {
	possible := scores(supposed, s.turns[clues[0]].Guess)
	return Step{Pattern: WouldScore, Clues: clues, Scores: possible}, len(possible) <= mostListed
}

func (s *state) wouldForce(supposed []guess.Number, clues []int) (Step, bool) {
	for _, order := range [][]int{clues, {clues[1], clues[0]}} {
		turn, wasOut := s.turns[order[1]], s.known.Out(s.rules.Digits)
		before := s.rules.GridOf(supposed)
		after := s.rules.GridOf(where(supposed, s.turns[order[0]].Allows))
		var all []limit
		if s.rules.Repeats {
			all = placeLimits(readPlaces(turn, before), readPlaces(turn, after), wasOut)
		} else {
			all = limits(read(turn, before), read(turn, after), wasOut)
		}
		for _, l := range all {
			if f := l.fault; f.Bound != f.Actual && l.tooMany == (f.Bound > f.Actual) && l.forced.grid(s.rules) != (guess.Grid{}) {
				return Step{Pattern: WouldForce, Clues: order, Forced: l.forced, Fault: f}, true
			}
		}
	}
	return Step{}, false
}

func (s *state) wouldLeave(supposed []guess.Number, clues []int) (Step, bool) {
	for last := range slices.Backward(clues) {
		others := slices.Delete(slices.Clone(clues), last, last+1)
		left := supposed
		for _, i := range others {
			left = where(left, s.turns[i].Allows)
		}
		if len(left) <= mostListed {
			return Step{Pattern: WouldLeave, Clues: append(others, clues[last]), Numbers: left}, true
		}
	}
	return Step{}, false
}

func (s *state) wouldExceed(supposed []guess.Number, clues []int) (Step, bool) {
	turn := s.turns[clues[0]]
	within := slices.ContainsFunc(scores(supposed, turn.Guess), func(c guess.Clue) bool { return c.A <= turn.Clue.A && c.B <= turn.Clue.B })
	return Step{Pattern: WouldExceed, Clues: clues}, !within
}

// A limit is a bound on one of a clue's counts, which follows from what is forced.
type limit struct {
	fault Fault
	// tooMany says that the bound is a lower one, so that it fails by being above the count.
	tooMany bool
	forced  Claim
}
