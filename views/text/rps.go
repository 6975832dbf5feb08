package text

import (
	"strings"

	"caicai/engine/rps"
)

// ThrowKeys holds the key that makes each throw, indexed by rps.Throw.
type ThrowKeys [3]string

// Throw names a throw.
func (p *Printer) Throw(t rps.Throw) string {
	return p.Say([...]ID{"throw.rock", "throw.paper", "throw.scissors"}[t])
}

// Why says which rule decided a round.
func (p *Printer) Why(r rps.Round) string {
	winner := r.Player
	switch r.Outcome() {
	case rps.Tie:
		return p.Say("why.same")
	case rps.Loss:
		winner = r.Opponent
	case rps.Win:
	}
	return p.Say([...]ID{"why.rock", "why.paper", "why.scissors"}[winner])
}

// Sides names the two sides of a match.
func (p *Printer) Sides(*rps.Match) (player, opponent string) {
	return p.Say("side.you"), p.Say("side.computer")
}

// Verdict says who won a round.
func (p *Printer) Verdict(_ *rps.Match, o rps.Outcome) string {
	return p.Say("verdict." + ID(o.String()))
}

// MatchVerdict says who won a match.
func (p *Printer) MatchVerdict(m *rps.Match) string {
	s := m.Score()
	if s.Rounds() == 0 {
		return p.Say("match.empty")
	}
	return p.Say("match."+ID(s.Outcome().String()), max(s.Wins, s.Losses), min(s.Wins, s.Losses))
}

// Scoreline gives the score in one sentence.
func (p *Printer) Scoreline(s rps.Score) string {
	return p.Say("score.line", s.Wins, s.Losses, s.Ties, s.Rounds())
}

// ThrowKeys says which key makes which throw.
func (p *Printer) ThrowKeys(keys ThrowKeys) string {
	return p.Say("rps.throw_keys", keys[rps.Rock], keys[rps.Scissors], keys[rps.Paper])
}

// WrongKey answers a key that means nothing in a match.
func (p *Printer) WrongKey(keys ThrowKeys) string {
	return p.Sentences(p.Say("rps.wrong_key"), p.ThrowKeys(keys))
}

// Fact is a labelled figure.
type Fact struct{ Label, Value string }

// MatchFacts returns the win rate, the streaks and the throws used.
func (p *Printer) MatchFacts(m *rps.Match) []Fact {
	s := m.Score()
	player, opponent := p.Sides(m)
	used := func(counts [3]int) string {
		var parts []string
		for _, t := range []rps.Throw{rps.Rock, rps.Scissors, rps.Paper} {
			parts = append(parts, p.Say("score.used", p.Throw(t), counts[t]))
		}
		return strings.Join(parts, "  ")
	}
	return []Fact{
		{p.Say("score.win_rate"), p.Say("score.rate", Percent(s.Wins, s.Rounds()), s.Wins, s.Rounds())},
		{p.Say("score.streaks"), p.Say("score.longest", s.BestStreak, s.WorstStreak)},
		{player, used(s.PlayerThrows)},
		{opponent, used(s.OpponentThrows)},
	}
}

// Outcome names a round's outcome in a word.
func (p *Printer) Outcome(o rps.Outcome) string { return p.Say("outcome." + ID(o.String())) }
