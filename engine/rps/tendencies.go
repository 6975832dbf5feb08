package rps

import (
	"math"
)

// Tendencies counts throws by the round before: the player's throw in it, the
// opponent's, and then the player's next. Counts of several matches add up.
type Tendencies [3][3][3]int

// Situation is the kind of round that a habit follows.
type Situation string

// The situations.
const (
	Always        Situation = "always"
	AfterWin      Situation = "after_win"
	AfterLoss     Situation = "after_loss"
	AfterTie      Situation = "after_tie"
	AfterRock     Situation = "after_rock"
	AfterPaper    Situation = "after_paper"
	AfterScissors Situation = "after_scissors"
	// The computer's last throw.
	AfterTheirRock     Situation = "after_their_rock"
	AfterTheirPaper    Situation = "after_their_paper"
	AfterTheirScissors Situation = "after_their_scissors"
	// The last two rounds. AfterPair is after the player's own two throws in the Finding's Pair.
	AfterTwoWins   Situation = "after_two_wins"
	AfterTwoLosses Situation = "after_two_losses"
	AfterPair      Situation = "after_pair"
	// InSequence is a throw that repeats the one of the Finding's Period rounds before.
	InSequence Situation = "in_sequence"
)

// Basis is what a habit's throw is measured from.
type Basis string

// The bases.
const (
	FromRock      Basis = "throw"
	FromOwnLast   Basis = "own"
	FromTheirLast Basis = "their"
)

// Finding is a habit that the counts support.
type Finding struct {
	Situation Situation `json:"situation"`
	// The throw is Step counters on from the Basis: the same throw, the one
	// that beats it, or the one that it beats.
	Basis Basis `json:"basis"`
	Step  int   `json:"step"`
	// Avoided says that the throw came less often than chance, not more.
	Avoided bool `json:"avoided"`
	Times   int  `json:"times"`
	Of      int  `json:"of"`
	// Pair is two throws, the earlier first, as in RS.
	Pair   string `json:"pair,omitempty"`
	Period int    `json:"period,omitempty"`
}

// Each habit is claimed only if chance would give such a count with less than
// its share of the 5% risk. The shares go where data is scarcest: a habit that
// shows in every round stands out without help.
const (
	riskAfterOutcome = 0.0044
	riskAfterThrow   = 0.0062
	riskAfterRepeat  = 0.0009
	riskAlways       = 0.0003
	// The habits below are many, and each is rare, so they share what is left.
	riskAfterTheirs = 0.0003
	riskAfterRun    = 0.0001
	riskAfterPair   = 0.00005
	riskInSequence  = 0.00003
	// Past this many cases a real habit has evidence to spare, so the risk
	// shrinks, by up to a factor of four.
	scarceCases = 30
	// minRounds is the shortest match worth a look.
	minRounds   = 20
	maxFindings = 3
)

type hypothesis struct {
	Finding
	risk float64
}

func hypotheses() (all []hypothesis) {
	add := func(s Situation, b Basis, step int, risk float64) {
		all = append(all, hypothesis{Finding{Situation: s, Basis: b, Step: step}, risk})
	}
	addAvoided := func(b Basis, step int) {
		all = append(all, hypothesis{Finding{Situation: Always, Basis: b, Step: step, Avoided: true}, riskAlways})
	}
	addAvoided(FromOwnLast, 0)
	for step := range 3 {
		addAvoided(FromRock, step)
		for _, basis := range []Basis{FromRock, FromOwnLast, FromTheirLast} {
			add(Always, basis, step, riskAlways)
		}
		for _, s := range []Situation{AfterWin, AfterLoss, AfterTie} {
			add(s, FromOwnLast, step, riskAfterOutcome)
		}
		for last, s := range []Situation{AfterRock, AfterPaper, AfterScissors} {
			risk := riskAfterThrow
			if last == step {
				risk = riskAfterRepeat
			}
			add(s, FromRock, step, risk)
		}
		for _, s := range theirThrows() {
			add(s, FromRock, step, riskAfterTheirs)
		}
	}
	return all
}

// follows reports whether the player is in this situation after a round.
func (s Situation) follows(r Round) bool {
	byOutcome := [...]Situation{AfterTie, AfterWin, AfterLoss}[r.Outcome()]
	byOwnThrow := [...]Situation{AfterRock, AfterPaper, AfterScissors}[r.Player]
	byTheirThrow := theirThrows()[r.Opponent]
	return s == Always || s == byOutcome || s == byOwnThrow || s == byTheirThrow
}

func theirThrows() [3]Situation {
	return [...]Situation{AfterTheirRock, AfterTheirPaper, AfterTheirScissors}
}

func (f Finding) throwAfter(r Round) Throw {
	from := Rock
	switch f.Basis {
	case FromOwnLast:
		from = r.Player
	case FromTheirLast:
		from = r.Opponent
	case FromRock:
	}
	return (from + Throw(f.Step)) % 3
}

// count fills in a finding's counts, leaving out the rounds of one situation.
func (t Tendencies) count(f Finding, except Situation) Finding {
	f.Times = 0
	f.Of = 0
	for player := range Throw(3) {
		for opponent := range Throw(3) {
			r := Round{Player: player, Opponent: opponent}
			next := t[player][opponent]
			if f.Situation.follows(r) && !except.follows(r) {
				f.Times += next[f.throwAfter(r)]
				f.Of += next[0] + next[1] + next[2]
			}
		}
	}
	return f
}

// logChance is the log of the chance that random throws stray this far.
func (f Finding) logChance() float64 {
	n := float64(f.Of)
	k := float64(f.Times)
	p := 1.0 / 3
	if f.Avoided {
		k = n - k
		p = 1 - p
	}
	if k <= n*p {
		return 0
	}
	logFactorial := func(x float64) float64 {
		value, _ := math.Lgamma(x + 1)
		return value
	}
	// The tail of the binomial, as a multiple of its first term.
	tail := 1.0
	term := 1.0
	const negligible = 1e-9
	for i := k; i < n && term > negligible; i++ {
		term *= (n - i) / (i + 1) * p / (1 - p)
		tail += term
	}
	return logFactorial(n) - logFactorial(k) - logFactorial(n-k) + k*math.Log(p) + (n-k)*math.Log(1-p) + math.Log(tail)
}

// echoes reports whether a finding is only a stronger one seen from another side.
func (t Tendencies) echoes(f, stronger Finding) bool {
	holdsWithout := func(f Finding, s Situation) bool { return t.count(f, s).logChance() <= math.Log(riskAfterThrow) }
	if stronger.Situation == Always {
		holdsElsewhere := holdsWithout(stronger, f.Situation) && !stronger.Avoided
		sameBasis := f.Situation == Always && f.Basis == stronger.Basis
		explainsEveryRound := stronger.Times == stronger.Of
		return holdsElsewhere || sameBasis || explainsEveryRound
	}
	return f.Situation == Always && !holdsWithout(f, stronger.Situation)
}

// Add adds the counts of another match, so many times; -1 takes them away.
func (t *Tendencies) Add(other Tendencies, times int) {
	for player := range t {
		for opponent := range t[player] {
			for next, count := range other[player][opponent] {
				t[player][opponent][next] += times * count
			}
		}
	}
}
