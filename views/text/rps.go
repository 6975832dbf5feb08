package text

import (
	"cmp"
	"strings"

	"caicai/engine/rps"
)

// ThrowKeys holds the key that makes each throw, indexed by rps.Throw.
type ThrowKeys [3]string

// String lists the keys: h/s/c, or r/p/s.
func (k ThrowKeys) String() string {
	if k.TakeP() {
		return strings.Join(k[:], "/")
	}
	return k[rps.Rock] + "/" + k[rps.Scissors] + "/" + k[rps.Paper]
}

// TakeP reports whether p throws paper, so that the key help is on ? alone.
func (k ThrowKeys) TakeP() bool { return k[rps.Paper] == "p" }

// Help returns the key that explains the keys.
func (k ThrowKeys) Help() string {
	if k.TakeP() {
		return "?"
	}
	return "p"
}

// Throw names a throw.
func (p *Printer) Throw(t rps.Throw) string {
	return p.Say([...]ID{rps.Rock: "throw.rock", rps.Paper: "throw.paper", rps.Scissors: "throw.scissors"}[t])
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
	return p.Say([...]ID{rps.Rock: "why.rock", rps.Paper: "why.paper", rps.Scissors: "why.scissors"}[winner])
}

func friends(m *rps.Match) bool { return !m.Setup().Opponent.IsComputer() }

// MatchVariant names a match's rival and length.
func (p *Printer) MatchVariant(s rps.Setup) []string {
	versus := []string{p.Say("variant.versus", p.Say("rival."+ID(s.Opponent)))}
	if s.Format() == rps.Endless {
		return versus
	}
	return append(versus, p.MatchLength(s)...)
}

// MatchLength names a match's length.
func (p *Printer) MatchLength(s rps.Setup) []string {
	switch format := s.Format(); format {
	case rps.Endless:
		return []string{p.Say("format." + ID(format))}
	case rps.FixedRounds:
		return []string{p.Count("variant.rounds", s.Rounds)}
	case rps.FirstTo:
		return []string{p.Say("variant.first_to", s.FirstTo)}
	default:
		return []string{p.Say("format." + ID(format))}
	}
}

// Sides names the two sides of a match.
func (p *Printer) Sides(m *rps.Match) (player, opponent string) {
	if friends(m) {
		return cmp.Or(m.Names()[rps.Left], p.Say("side.left")), cmp.Or(m.Names()[rps.Right], p.Say("side.right"))
	}
	return p.Say("side.you"), p.Say("side.computer")
}

func (p *Printer) winner(m *rps.Match, o rps.Outcome) string {
	player, opponent := p.Sides(m)
	if o == rps.Win {
		return player
	}
	return opponent
}

// Verdict says who won a round.
func (p *Printer) Verdict(m *rps.Match, o rps.Outcome) string {
	if friends(m) && o != rps.Tie {
		return p.Say("verdict.friend", p.winner(m, o))
	}
	return p.Say("verdict." + ID(o.String()))
}

// MatchVerdict says who won a match.
func (p *Printer) MatchVerdict(m *rps.Match) string {
	s := m.Score()
	high := max(s.Wins, s.Losses)
	low := min(s.Wins, s.Losses)
	switch {
	case m.Cracked():
		return p.Count("crack.cracked", s.Rounds())
	case m.Forfeiter() != nil:
		leaver, winner := p.Sides(m)
		if *m.Forfeiter() == rps.Right {
			leaver, winner = winner, leaver
		}
		return p.Say("match.forfeited", leaver, winner)
	case s.Rounds() == 0:
		return p.Say("match.empty")
	case m.Abandoned() && friends(m):
		return p.Say("match.no_result", s.Wins, s.Losses)
	case m.Abandoned():
		return p.Say("match.abandoned", s.Wins, s.Losses)
	case high == 0:
		return p.Count("match.all_ties", s.Ties)
	case friends(m) && high > low:
		return p.Say("match.friend", p.winner(m, s.Outcome()), high, low)
	}
	return p.Say("match."+ID(s.Outcome().String()), high, low)
}

// MatchPoint says who could take the match with the next round, if anyone.
func (p *Printer) MatchPoint(m *rps.Match, s rps.Score) string {
	player, opponent := m.Setup().MatchPoint(s)
	switch {
	case player && opponent:
		return p.Say("match.point_both")
	case player:
		return p.Say("match.point", p.winner(m, rps.Win))
	case opponent:
		return p.Say("match.point", p.winner(m, rps.Loss))
	}
	return ""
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
func (p *Printer) WrongKey(m *rps.Match, keys ThrowKeys) string {
	if friends(m) {
		return p.Say("rps.wrong_key") + "\n" + p.Say("rps.friend_keys")
	}
	return p.Say("rps.wrong_key") + "\n" + p.ThrowKeys(keys)
}

// PaperKey answers a player who pressed p for paper. Only a reader of English would.
func (p *Printer) PaperKey(keys ThrowKeys) []string {
	if p.lang != English {
		return nil
	}
	return []string{p.Say("rps.paper_is", keys[rps.Paper])}
}

// KeyMeanings says what each key of a match does.
func (p *Printer) KeyMeanings(keys ThrowKeys) []Fact {
	labels := []string{keys[rps.Rock], keys[rps.Scissors], keys[rps.Paper], "g", keys.Help(), "i", "q"}
	var facts []Fact
	for i, meaning := range p.Lines("rps.key_meanings") {
		facts = append(facts, Fact{labels[i], meaning})
	}
	return facts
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
		return strings.Join(parts, p.Say("join.list"))
	}
	rate := p.Say("score.rate", percent(s.Wins, s.Rounds()), s.Wins, s.Rounds())
	streaks := p.Say("score.longest", s.BestStreak, s.WorstStreak)
	if friends(m) {
		rate = p.Say("score.both_sides", player, percent(s.Wins, s.Rounds()), opponent, percent(s.Losses, s.Rounds()))
		streaks = p.Say("score.both_sides", player, s.BestStreak, opponent, s.WorstStreak)
	}
	return []Fact{
		{p.Say("score.win_rate"), rate},
		{p.Say("score.streaks"), streaks},
		{player, used(s.PlayerThrows)},
		{opponent, used(s.OpponentThrows)},
	}
}

// Outcome names a round's outcome in a word.
func (p *Printer) Outcome(o rps.Outcome) string { return p.Say("outcome." + ID(o.String())) }
