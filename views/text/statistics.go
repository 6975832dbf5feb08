package text

import (
	"fmt"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/store"
)

// RecordRules is Variant, with the limit where it is not the usual one.
func (p *Printer) RecordRules(s guess.Setup) []string {
	switch parts := p.Variant(s); s.Max {
	case guess.NewSetup(s.Mode, s.Rules).Max:
		return parts
	case 0:
		return append(parts, p.Say("variant.no_limit"))
	default:
		return append(parts, p.Say("variant.limit", s.Max))
	}
}

// GuessFacts words the record under one set of rules.
func (p *Printer) GuessFacts(r store.GuessRecord, daily store.Streak) []Fact {
	facts := []Fact{
		{p.Say("statistics.games"), fmt.Sprint(r.Games)},
		{p.Say("score.win_rate"), p.Say("statistics.rate", percent(r.Wins, r.Games), r.Wins, r.Games)},
		{p.Say("statistics.streak"), p.Say("statistics.now_and_best", r.Streak, r.BestStreak)},
	}
	if r.Setup.Mode == guess.DailyMode {
		facts[2] = Fact{p.Say("statistics.days"), p.Say("statistics.now_and_best", daily.Current, daily.Best)}
	}
	if r.Mean == nil {
		return facts
	}
	mean := fmt.Sprintf("%.2f", *r.Mean)
	if r.Perfect != nil {
		mean = p.Say("statistics.beside_perfect", mean, fmt.Sprintf("%.2f", *r.Perfect))
	}
	return append(facts, Fact{p.Say("statistics.mean"), mean}, Fact{p.Say("statistics.trend"), p.trend(r.Trend)})
}

// trend lists the latest wins and, given enough, sets their two halves side by side.
func (p *Printer) trend(guesses []int) string {
	list, half := strings.Trim(fmt.Sprint(guesses), "[]"), len(guesses)/2
	if half < 3 {
		return list
	}
	mean := func(part []int) string {
		sum := 0
		for _, n := range part {
			sum += n
		}
		return fmt.Sprintf("%.1f", float64(sum)/float64(half))
	}
	latest := guesses[len(guesses)-2*half:]
	return list + "\n" + p.Say("statistics.halves", half, mean(latest[half:]), mean(latest[:half]))
}

// RivalRecord words the record against one rival.
func (p *Printer) RivalRecord(r store.MatchTotal) Fact {
	record := p.Say("statistics.rounds", r.Rounds.Wins, r.Rounds.Losses, r.Rounds.Ties) +
		"\n" + p.Say("statistics.matches", r.Matches.Wins, r.Matches.Losses, r.Matches.Ties)
	if !r.Opponent.IsComputer() {
		record += "\n" + p.Say("statistics.for_left")
	}
	return Fact{p.Say("rival." + ID(r.Opponent)), record}
}
