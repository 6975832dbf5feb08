package reason

import (
	"slices"

	"caicai/engine/guess"
)

// maxFoldedLength is how many of the grid's own counts may follow within a step. More make a step of their own.
const maxFoldedLength = 2

func (r *reasoner) turnsAt(rows []int) (turns []guess.Turn) {
	for _, row := range rows {
		turns = append(turns, r.turns[row])
	}
	return turns
}

// claiming completes a step with what it cites and claims.
func (r *reasoner) claiming(s Step, claim Claim, k knowledge) Step {
	s.Turns = r.turnsAt(s.Clues)
	s.Repeats = r.rules.Repeats
	s.Known = k.Grid
	s.Learned = claim.grid(r.rules).Without(k.Grid)
	s.Claim = claim.news(k.Grid, r.rules)
	return s
}

func (r *reasoner) after(s Step) knowledge { return r.knowing(s.Known.With(s.Learned)) }

func (c *count) explain(r *reasoner, k knowledge) Step {
	s := c.argument(&k, r.rules)
	s.Effort = c.effort
	return r.claiming(s, c.claim(&k, r.rules), k)
}

func (c *count) claim(k *knowledge, rules guess.Rules) Claim {
	if c.bound == lastDigit || c.bound == lastPlace {
		return Claim{At: []guess.Cell{c.lastCell(k, rules.Digits)}}
	}
	found := c.conclude(k)
	claim := Claim{In: found.in, Out: found.out}
	if !c.ofGrid() {
		claim.At = c.first.cellsAt(found.at)
		claim.NotAt = c.first.cellsAt(found.notAt)
		claim.OnlyAt = c.first.cellsAt(found.onlyAt)
	}
	return claim
}

// argument returns a step with what a count counts, whether that tells something or clashes.
func (c *count) argument(k *knowledge, rules guess.Rules) Step {
	switch {
	case c.ofGrid():
		return c.gridArgument(k, rules)
	case c.second != nil:
		return c.argumentOfTwo(k)
	}
	t := c.first
	s := Step{Pattern: c.pattern, Clues: []int{t.row}}
	rest := guess.AllDigits &^ t.own
	var counted places
	switch c.bound {
	case totalMet:
		s.Count = t.total
		s.Digits = t.own & k.In
	case totalNeeded, oneDigit:
		s.Count = t.total
		counted = t.where(^k.out)
		s.Others = t.own & k.out
	case aMet:
		s.Count = t.a
		counted = t.placed(k)
	case aNeeded:
		s.Count = t.a
		counted = t.placeable(k)
	case bMet:
		s.Count = t.b
		s.Digits = t.moved(k)
	case bNeeded:
		s.Count = t.b
		s.Digits = t.movable(k)
	case restMet:
		s.Count = t.lacking()
		s.Digits = rest & k.In
	default:
		s.Count = t.lacking()
		s.Digits = rest &^ k.out
	}
	s.Digits |= t.digitsAt(counted)
	if rules.Repeats {
		s.Cells = t.cellsAt(counted)
	}
	return s
}

func (c *count) gridArgument(k *knowledge, rules guess.Rules) Step {
	s := Step{Pattern: c.pattern, Count: rules.Digits}
	within := ^places(0)
	switch c.bound {
	case lastDigit:
		s.Digits = k.Open(c.index)
		within = 1 << c.index
	case lastPlace:
		s.Digits = guess.DigitsOf(c.index)
		within = k.placesOf(c.index, rules.Digits)
	case numberFull:
		s.Digits = k.In
		s.Whole = true
	default:
		s.Digits = guess.AllDigits &^ k.out
		s.Whole = true
	}
	for place := range rules.Digits {
		if within.has(place) {
			s.Places = append(s.Places, place)
		}
	}
	return s
}

func (c *count) argumentOfTwo(k *knowledge) Step {
	s := Step{Pattern: c.pattern, Clues: []int{c.first.row, c.second.row}}
	d := c.compare()
	sum := c.first.total + c.second.total
	switch c.bound {
	case swap:
		s.Digits = d.came
		s.Others = d.went
		s.Count = c.second.total - c.first.total
	case addUp:
		s.Digits = d.neither & k.In
		s.Others = d.shared &^ k.out
		s.Count = sum - s.Others.Len()
	default:
		s.Digits = d.neither &^ k.out
		s.Others = d.shared & k.In
		s.Count = sum - s.Others.Len()
	}
	return s
}

func (t *trial) explain(r *reasoner, k knowledge) Step {
	return r.claiming(Step{Pattern: Bare, Clues: t.clues, Effort: bareEffort}, t.claim, k)
}

func (f *refutation) explain(r *reasoner, k knowledge) Step {
	f = r.tidy(r.follow(f.hypothesis, f.chain, k), k)
	s := Step{Pattern: Supposition, Effort: f.totalEffort()}
	supposed := r.supposing(f.hypothesis, k)
	s.Supposed = f.supposed
	s.Supposed.Stranded = supposed.out &^ k.out &^ f.supposed.Out
	for _, c := range f.chain {
		link := c.explain(r, supposed)
		supposed = r.after(link)
		if last := len(s.Then) - 1; c.ofGrid() && last >= 0 {
			s.Then[last] = s.Then[last].followedBy(link)
		} else {
			s.Then = append(s.Then, link)
		}
	}
	clash := r.claiming(f.clash.argument(&supposed, r.rules), Claim{}, supposed)
	clash.Clash = true
	s.Then = append(s.Then, clash)
	s.Supposed.Stranded &= r.trimStranded(s.Then, 0)
	for _, link := range s.Then {
		s.Clues = appendNew(s.Clues, link.Clues)
	}
	return r.claiming(s, f.otherwise, k)
}

func appendNew(rows, more []int) []int {
	for _, row := range more {
		if !slices.Contains(rows, row) {
			rows = append(rows, row)
		}
	}
	return rows
}

func (s Step) followedBy(forced ...Step) Step {
	for _, f := range forced {
		s.Follows = append(s.Follows, f)
		s.Learned = s.Learned.With(f.Learned)
		s.Effort += f.Effort
	}
	return s
}

// forced explains all that the grid forces. It leaves out any count that the others make needless.
func (r *reasoner) forced(k knowledge) (steps []Step) {
	var chain []*count
	end := r.cascade(k, func(c *count) { chain = append(chain, c) })
	for i := range slices.Backward(chain) {
		shorter := slices.Delete(slices.Clone(chain), i, i+1)
		reached := k
		for _, c := range shorter {
			reached, _ = r.use(c, &reached)
		}
		if reached == end {
			chain = shorter
		}
	}
	for _, c := range chain {
		if _, ok := r.use(c, &k); ok {
			steps = append(steps, c.explain(r, k))
			k = r.after(steps[len(steps)-1])
		}
	}
	return steps
}

// explainNoA makes one step of several clues that have no A.
func (r *reasoner) explainNoA(moves []move, k knowledge) Step {
	s := Step{Pattern: NoneInPlace, Effort: len(moves) * noAEffort}
	var claim Claim
	for _, m := range moves {
		one := m.explain(r, k)
		s.Clues = append(s.Clues, one.Clues...)
		claim.NotAt = append(claim.NotAt, one.Claim.NotAt...)
	}
	slices.Sort(s.Clues)
	return r.claiming(s, claim, k)
}

// explainAll turns moves into steps, each with what the grid then forces.
func (r *reasoner) explainAll(moves []move, k knowledge) (steps []Step) {
	for len(moves) > 0 {
		noA := 0
		for noA < len(moves) && patternOf(moves[noA]) == NoneInPlace {
			noA++
		}
		s := moves[0].explain(r, k)
		if noA > 1 {
			s = r.explainNoA(moves[:noA], k)
		}
		moves = moves[max(noA, 1):]
		if forced := r.forced(r.after(s)); len(forced) > maxFoldedLength {
			steps = append(steps, s, forced[0].followedBy(forced[1:]...))
		} else {
			steps = append(steps, s.followedBy(forced...))
		}
		k = r.after(steps[len(steps)-1])
	}
	return steps
}

// trimStranded keeps steps from remarking on a stranded digit unless a later one relies on its being
// out. It takes the digits that are relied on after the steps, and adds those that they rely on.
func (r *reasoner) trimStranded(steps []Step, later guess.Digits) guess.Digits {
	for i := range slices.Backward(steps) {
		s := &steps[i]
		later = r.trimStranded(s.Follows, later)
		s.Claim.Stranded &= later
		later |= r.reliesOnOut(*s)
	}
	return later
}

// reliesOnOut returns the digits whose being out is part of a step's argument.
func (r *reasoner) reliesOnOut(s Step) (digits guess.Digits) {
	var first, last guess.Digits
	if len(s.Turns) > 0 {
		first = guess.Digits(s.Turns[0].Guess.DigitSet())
		last = guess.Digits(s.Turns[len(s.Turns)-1].Guess.DigitSet())
	}
	switch s.Pattern {
	case AllFound, TotalNeeded, OneDigit, ANeeded, BNeeded:
		digits = first
	case RestNeeded, FallShort:
		digits = ^(first | last)
	case Overlap:
		digits = last
	case AddUp:
		digits = first & last
	case DigitsLeft:
		if s.Whole {
			digits = guess.AllDigits
		}
	case Supposition:
		for _, link := range s.Then {
			for _, part := range append([]Step{link}, link.Follows...) {
				digits |= r.reliesOnOut(part)
			}
		}
	default:
	}
	return digits & s.Known.Out(r.rules.Digits)
}
