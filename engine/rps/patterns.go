package rps

import (
	"cmp"
	"math"
	"slices"
)

// maxSequenceLength is the most throws in a repeated sequence that is looked for.
const maxSequenceLength = 24

// minRuns is how often a sequence must be played in full before it is named.
const minRuns = 3

// Patterns is Tendencies with the counts that look further back than one round.
// Counts of several matches add up. Its JSON is a saved format.
type Patterns struct {
	Tendencies Tendencies `json:"-"`
	// Pairs counts throws by the player's two before.
	Pairs [3][3][3]int `json:"pairs"`
	// Runs counts steps on from the last throw, after two wins and after two losses.
	Runs [2][3]int `json:"runs"`
	// Element i of Repeats counts the throws that were the same as i+2 rounds
	// before, and of Chances those that could have been.
	Repeats [maxSequenceLength - 1]int `json:"repeats"`
	Chances [maxSequenceLength - 1]int `json:"chances"`
}

// observe counts the last of some rounds.
func (p *Patterns) observe(rounds []Round) {
	now := rounds[len(rounds)-1].Player
	past := rounds[:len(rounds)-1]
	if len(past) == 0 {
		return
	}
	last := past[len(past)-1]
	p.Tendencies[last.Player][last.Opponent][now]++
	if len(past) == 1 {
		return
	}
	before := past[len(past)-2]
	p.Pairs[before.Player][last.Player][now]++
	if o := last.Outcome(); o != Tie && before.Outcome() == o {
		p.Runs[o-Win][(3+now-last.Player)%3]++
	}
	for i := range min(len(p.Repeats), len(past)-1) {
		p.Chances[i]++
		if past[len(past)-i-2].Player == now {
			p.Repeats[i]++
		}
	}
}

// Add adds the counts of another match, so many times; -1 takes them away.
func (p *Patterns) Add(other Patterns, times int) {
	p.Tendencies.Add(other.Tendencies, times)
	(*Tendencies)(&p.Pairs).Add(other.Pairs, times)
	for outcome := range p.Runs {
		for step, count := range other.Runs[outcome] {
			p.Runs[outcome][step] += times * count
		}
	}
	for i := range p.Repeats {
		p.Repeats[i] += times * other.Repeats[i]
		p.Chances[i] += times * other.Chances[i]
	}
}

func longerHypotheses() (all []hypothesis) {
	for step := range 3 {
		for _, s := range []Situation{AfterTwoWins, AfterTwoLosses} {
			all = append(all, hypothesis{Finding{Situation: s, Basis: FromOwnLast, Step: step}, riskAfterRun})
		}
		for first := range Throw(3) {
			for second := range Throw(3) {
				pair := first.String() + second.String()
				finding := Finding{Situation: AfterPair, Basis: FromRock, Step: step, Pair: pair}
				all = append(all, hypothesis{finding, riskAfterPair})
			}
		}
	}
	for period := 2; period <= maxSequenceLength; period++ {
		finding := Finding{Situation: InSequence, Basis: FromOwnLast, Period: period}
		all = append(all, hypothesis{finding, riskInSequence})
	}
	return all
}

// PairThrows returns the two throws of Pair.
func (f Finding) PairThrows() (first, second Throw) {
	first, _ = ParseThrow(rune(f.Pair[0]))
	second, _ = ParseThrow(rune(f.Pair[1]))
	return first, second
}

// Same reports whether two findings are of one habit, whatever their counts.
func (f Finding) Same(other Finding) bool {
	f.Times = other.Times
	f.Of = other.Of
	return f == other
}

// count fills in a finding's counts.
func (p *Patterns) count(f Finding) Finding {
	var next [3]int
	switch f.Situation {
	case InSequence:
		f.Times = p.Repeats[f.Period-2]
		f.Of = p.Chances[f.Period-2]
		return f
	case AfterPair:
		first, second := f.PairThrows()
		next = p.Pairs[first][second]
	case AfterTwoWins:
		next = p.Runs[0]
	case AfterTwoLosses:
		next = p.Runs[1]
	default:
		return p.Tendencies.count(f, "")
	}
	f.Times = next[f.Step]
	f.Of = next[0] + next[1] + next[2]
	return f
}

// Findings returns the strongest habits, strongest first. enough is false if
// there are too few rounds to tell.
func (p Patterns) Findings() (findings []Finding, enough bool) {
	return p.findings(hypotheses(), longerHypotheses(), 1)
}

// findings divides every risk by strictness.
func (p *Patterns) findings(short, longer []hypothesis, strictness float64) (findings []Finding, enough bool) {
	t := p.Tendencies
	if t.count(Finding{Situation: Always, Basis: FromRock}, "").Of+1 < minRounds {
		return nil, false
	}
	for _, f := range p.supported(short, strictness) {
		isEchoOf := func(stronger Finding) bool { return t.echoes(f, stronger) }
		if len(findings) < maxFindings && !slices.ContainsFunc(findings, isEchoOf) {
			findings = append(findings, f)
		}
	}
	// Any habit of one round shows in longer patterns too, but more faintly. So a
	// longer one is only told if it is the strongest of all.
	best := p.supported(longer, strictness)
	switch {
	case len(best) == 0 || len(findings) > 0 && findings[0].logChance() <= best[0].logChance():
		return findings, true
	case best[0].Times == best[0].Of && best[0].Situation == InSequence: // It explains every round.
		return best[:1], true
	}
	return append(best[:1], findings[:min(len(findings), maxFindings-1)]...), true
}

// supported returns the habits that pass, strongest first.
func (p *Patterns) supported(all []hypothesis, strictness float64) (passed []Finding) {
	for _, h := range all {
		f := p.count(h.Finding)
		// The first run of a sequence repeats nothing, so Times does not count it.
		if f.Situation == InSequence && f.Times < (minRuns-1)*f.Period {
			continue
		}
		// The risk shrinks as the cases grow: it is whole up to scarceCases, and a quarter from twice as many.
		plenty := min(max(float64(f.Of)/scarceCases, 1), 2)
		if f.logChance() <= math.Log(h.risk/(plenty*plenty*strictness)) {
			passed = append(passed, f)
		}
	}
	slices.SortStableFunc(passed, func(a, b Finding) int { return cmp.Compare(a.logChance(), b.logChance()) })
	return passed
}
