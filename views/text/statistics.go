package text

import (
	"fmt"
	"math"

	"caicai/engine/guess"
	"caicai/engine/store"
)

// RecordRules is Variant, with the limit where it is not the usual one.
func (p *Printer) RecordRules(s guess.Setup) []string {
	parts := p.Variant(s)
	switch s.Max {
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
	winRate := Fact{p.Say("score.win_rate"), p.Say("statistics.rate", percent(r.Wins, r.Games), r.Wins, r.Games)}
	return p.recordFacts(r, winRate, daily)
}

// recordFacts takes the fact that says how many games were won.
func (p *Printer) recordFacts(r store.GuessRecord, wins Fact, daily store.Streak) []Fact {
	streak := Fact{p.Say("statistics.streak"), p.Say("statistics.now_and_best", r.Streak, r.BestStreak)}
	if r.Setup.Mode == guess.DailyMode {
		streak = Fact{p.Say("statistics.days"), p.Say("statistics.now_and_best", daily.Current, daily.Best)}
	}
	facts := []Fact{{p.Say("statistics.games"), fmt.Sprint(r.Games)}, wins, streak}
	if r.Mean == nil {
		return facts
	}
	mean := fmt.Sprintf("%.2f", *r.Mean)
	if r.Perfect != nil {
		mean = p.Say("statistics.beside_perfect", mean, fmt.Sprintf("%.2f", *r.Perfect))
	}
	facts = append(facts, Fact{p.Say("statistics.mean"), mean})
	if count, latest, before := halves(r.Trend); count > 0 {
		facts = append(facts, Fact{p.Say("statistics.trend"), p.guessHalves(count, latest, before)})
	}
	return facts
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

// RecordFacts is GuessFacts for one record of some statistics. It tells a duel's draws from its losses.
func (p *Printer) RecordFacts(s store.Statistics, r store.GuessRecord) []Fact {
	if r.Setup.Mode != guess.DuelMode {
		return p.GuessFacts(r, s.Daily)
	}
	draws := s.Draws[r.Setup]
	losses := r.Games - r.Wins - draws
	return p.recordFacts(r, Fact{p.Say("statistics.record"), p.Say("statistics.duels", r.Wins, draws, losses)}, s.Daily)
}

// halves returns the means of the latest few values and of as many before them. The
// count is 0 if there are too few to compare.
func halves(values []int) (count int, latest, before float64) {
	const fewest, most = 3, 10
	count = min(len(values)/2, most)
	if count < fewest {
		return 0, 0, 0
	}
	return count, meanOf(values[len(values)-count:]), meanOf(values[len(values)-2*count : len(values)-count])
}

func meanOf(values []int) float64 {
	sum := 0
	for _, value := range values {
		sum += value
	}
	return float64(sum) / float64(len(values))
}

// A change in the mean number of guesses, or in the mean skill, that is smaller than these is taken for chance.
const (
	guessesNoise = 0.3
	skillNoise   = 3
)

// Progression answers whether the player is getting better. It goes by skill, or by the
// guesses in the most played game while too few games have a rating.
func (p *Printer) Progression(s store.Statistics) string {
	if rated, _, _ := halves(s.Skills); rated == 0 && len(s.Guess) > 0 {
		if count, latest, before := halves(s.Guess[0].Trend); count > 0 {
			verdict := p.verdict(before-latest, guessesNoise)
			return p.sentences(verdict, p.Sentence([]string{p.guessHalves(count, latest, before)}))
		}
	}
	return p.skillTrend(s.Skills)
}

// verdict words a gain, which within the noise is none.
func (p *Printer) verdict(gain, noise float64) string {
	switch {
	case gain >= noise:
		return p.Say("statistics.rising")
	case gain <= -noise:
		return p.Say("statistics.falling")
	}
	return p.Say("statistics.steady")
}

func (p *Printer) guessHalves(count int, latest, before float64) string {
	return p.Say("statistics.halves", count, fmt.Sprintf("%.1f", latest), fmt.Sprintf("%.1f", before))
}

func (p *Printer) skillTrend(skills []int) string {
	count, latest, before := halves(skills)
	switch {
	case len(skills) == 0:
		return p.Say("statistics.no_skill")
	case count == 0:
		return p.Say("statistics.too_soon", math.Round(meanOf(skills)))
	}
	verdict := p.verdict(latest-before, skillNoise)
	return p.sentences(verdict, p.Say("statistics.skills", count, math.Round(latest), math.Round(before)))
}

// Summary gives a line to each game that has a record.
func (p *Printer) Summary(s store.Statistics) (facts []Fact) {
	var games, wins, solved, clean, days int
	for _, r := range s.Guess {
		if r.Setup.Mode == guess.DailyMode {
			days = r.Games
		} else {
			games += r.Games
			wins += r.Wins
		}
	}
	for _, t := range s.Puzzles {
		solved += t.Solved
		clean += t.Clean
	}
	var rounds store.Tally
	for _, r := range s.RPS {
		rounds.Add(r.Rounds, 1)
	}
	add := func(has bool, title ID, value string) {
		if has {
			facts = append(facts, Fact{p.Say(title), value})
		}
	}
	add(games > 0, "tab.numbers", p.Say("statistics.won_games", wins, games))
	add(days > 0, "tab.daily", p.Say("daily.streak", s.Daily.Current, s.Daily.Best))
	add(len(s.Puzzles) > 0, "tab.puzzles", p.Say("statistics.solved", clean, solved-clean))
	add(s.Rating.Played > 0, "puzzle.for_you", p.ShortRating(s.Rating))
	add(rounds.Sum() > 0, "tab.rps", p.Say("statistics.won_rounds", rounds.Wins, rounds.Sum()))
	return facts
}
