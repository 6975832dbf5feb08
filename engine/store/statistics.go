package store

import (
	"errors"
	"slices"

	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/solver"
)

// Statistics is the player's record. Its JSON is the output of caicai stats.
type Statistics struct {
	Guess []GuessRecord `json:"guess"`
	Daily Streak        `json:"daily"`
	RPS   []MatchTotal  `json:"rps"`
	// Habits are found in Tendencies, which sums all rounds against the computer.
	Habits     []rps.Finding  `json:"habits"`
	Tendencies rps.Tendencies `json:"-"`
	// Patterns is Tendencies with the longer counts.
	Patterns rps.Patterns `json:"-"`
	// LastHabits are those that the last finished match against the computer named.
	LastHabits []rps.Finding `json:"-"`
	// LastCounts says whether that match is part of these statistics.
	LastCounts bool `json:"-"`
	MatchBests
	Puzzles []PuzzleTotal `json:"puzzles,omitempty"`
	PuzzleProgress
	// Skills is filled in only by StatisticsWithSkills.
	Skills []int `json:"skills,omitempty"`
	// Draws counts, by a record's setup, the duels that neither side won.
	Draws map[guess.Setup]int `json:"-"`
}

// GuessRecord is a total with the figures that follow from it.
type GuessRecord struct {
	GuessTotal
	WinRate float64 `json:"win_rate"`
	// Mean is the guesses per win. Perfect is the same for perfect play, where that is known.
	Mean    *float64 `json:"mean"`
	Perfect *float64 `json:"perfect_mean"`
}

// Statistics returns the record as of a day.
func (s *Store) Statistics(today guess.Day) (Statistics, error) {
	return read(s, func(tx *transaction) (Statistics, error) {
		games, gamesErr := totalsOf[savedGuessTotal](tx, GuessKind)
		matches, matchesErr := totalsOf[savedMatchTotal](tx, MatchKind)
		streak, streakErr := dailyStreak(tx, today)

		stats := Statistics{
			Guess:  []GuessRecord{},
			Daily:  streak,
			RPS:    []MatchTotal{},
			Habits: []rps.Finding{},
			Draws:  map[guess.Setup]int{},
		}
		slices.SortStableFunc(games, func(a, b savedGuessTotal) int { return b.Games - a.Games })
		for _, total := range games {
			stats.Guess = append(stats.Guess, recordOf(total.GuessTotal))
			stats.Draws[total.Setup] = total.Draws
		}
		for _, total := range matches {
			if total.Rounds.Sum()+total.Matches.Sum() > 0 {
				stats.RPS = append(stats.RPS, total.MatchTotal)
			}
			if total.Opponent.IsComputer() {
				stats.Patterns.Add(patternsOf(total.Tendencies, total.Longer), 1)
			}
		}
		stats.Tendencies = stats.Patterns.Tendencies
		stats.MatchBests = bestsOf(matches)
		const againstComputer = `WHERE finished = 1 AND kind = ? AND NOT instr(entry, '"friend"')`
		last, lastErr := first(tx, againstComputer+" ORDER BY updated DESC, id DESC", MatchKind)
		if last != nil && last.Kind() == MatchKind {
			stats.LastHabits, _ = patternsOf(last.Match.Tendencies, last.Match.Longer).Findings()
			stats.LastCounts = last.Origin == Dealt
		}
		findings, _ := stats.Patterns.Findings()
		stats.Habits = append(stats.Habits, findings...)
		var puzzlesErr, progressErr error
		stats.PuzzleProgress, progressErr = puzzleProgress(tx, today)
		stats.Puzzles, puzzlesErr = puzzleTotals(tx)
		return stats, errors.Join(gamesErr, matchesErr, streakErr, lastErr, puzzlesErr, progressErr)
	})
}

// StatisticsWithSkills is Statistics with the Skills, which may have to wait for the solver.
func (s *Store) StatisticsWithSkills(today guess.Day, queue solver.Queue) (Statistics, error) {
	stats, err := s.Statistics(today)
	if err != nil {
		return stats, err
	}
	stats.Skills, err = s.Skills(queue)
	return stats, err
}

func recordOf(total GuessTotal) GuessRecord {
	r := GuessRecord{GuessTotal: total, WinRate: float64(total.Wins) / float64(max(total.Games, 1))}
	if total.Wins == 0 {
		r.Histogram = []int{}
		r.Trend = []int{}
	} else {
		guesses := 0
		for i, wins := range total.Histogram {
			guesses += (i + 1) * wins
		}
		r.Mean = new(float64(guesses) / float64(total.Wins))
	}
	// The proof is for a secret drawn at random and a free choice of guesses.
	if s := total.Setup; !s.Hard && s.Mode != guess.EvilMode {
		if mean, known := solver.PerfectMean(s.Rules); known {
			r.Perfect = &mean
		}
	}
	return r
}

// RecordFor returns the record that a result goes into, if there is one yet.
func (s Statistics) RecordFor(r guess.Result) (GuessRecord, bool) {
	i := slices.IndexFunc(s.Guess, func(record GuessRecord) bool { return record.Setup == r.Category() })
	if i < 0 {
		return GuessRecord{}, false
	}
	return s.Guess[i], true
}

// IsBest reports whether a win in so many guesses, which the total holds, beat every other.
func (t GuessTotal) IsBest(guesses int) bool {
	fewest := slices.IndexFunc(t.Histogram, func(wins int) bool { return wins > 0 })
	return t.Wins > 1 && fewest == guesses-1 && t.Histogram[fewest] == 1
}
