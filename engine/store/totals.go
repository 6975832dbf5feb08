package store

import (
	"cmp"
	"database/sql"

	"caicai/engine/guess"
	"caicai/engine/rps"
)

// trendLength is how many of the latest wins are kept.
const trendLength = 20

// GuessTotal is the record under one set of rules.
type GuessTotal struct {
	// Setup has no reminder and no day, which do not change the game.
	Setup      guess.Setup `json:"setup"`
	Games      int         `json:"games"`
	Wins       int         `json:"wins"`
	Streak     int         `json:"streak"`
	BestStreak int         `json:"best_streak"`
	// Histogram[i] counts the wins in i+1 guesses.
	Histogram []int `json:"histogram"`
	// Trend holds the guesses of the latest wins, oldest first.
	Trend []int `json:"trend"`
}

// MatchTotal is the record against one rival.
type MatchTotal struct {
	Opponent rps.Rival `json:"opponent"`
	Matches  Tally     `json:"matches"`
	Rounds   Tally     `json:"rounds"`
}

type matchTotal struct {
	MatchTotal
	Tendencies rps.Tendencies `json:"tendencies"`
}

// retotal moves the totals from one state of a game to the next. An empty
// entry is no game.
func retotal(tx *sql.Tx, before, after Entry) error {
	if cmp.Or(after.Origin, before.Origin) != Dealt {
		return nil
	}
	if m := cmp.Or(after.Match, before.Match); m != nil {
		return update(tx, kindRPS, string(m.Setup.Opponent), func(t *matchTotal) {
			t.Opponent = m.Setup.Opponent
			t.add(before, -1)
			t.add(after, 1)
		})
	}
	// A game counts as soon as it is decided, whether or not its answer is then looked at.
	g := after.Guess
	if g == nil || g.Outcome == guess.Undecided || before.Guess != nil && before.Guess.Outcome != guess.Undecided ||
		g.Assisted || !g.Setup.Mode.AgainstComputer() {
		return nil
	}
	rules := g.Setup
	rules.Remind, rules.Day = 0, ""
	return update(tx, kindGuess, encode(rules), func(t *GuessTotal) {
		t.Setup = rules
		t.add(g)
	})
}

func update[Total GuessTotal | matchTotal](tx *sql.Tx, kind, rules string, change func(*Total)) error {
	found, err := collect(tx, scanJSON[Total], "SELECT total FROM totals WHERE kind = ? AND rules = ?", kind, rules)
	if err != nil {
		return err
	}
	total := &append(found, *new(Total))[0]
	change(total)
	_, err = tx.Exec("INSERT OR REPLACE INTO totals (kind, rules, total) VALUES (?, ?, ?)", kind, rules, encode(total))
	return err
}

func (t *matchTotal) add(e Entry, times int) {
	if e.Match == nil {
		return
	}
	rounds := e.Match.Rounds
	t.Rounds.Add(rounds, times)
	t.Tendencies.Add(e.Match.Tendencies, times)
	if !e.Finished {
		return
	}
	switch rounds.Outcome() {
	case rps.Win:
		t.Matches.Wins += times
	case rps.Loss:
		t.Matches.Losses += times
	case rps.Tie:
		t.Matches.Ties += times
	}
}

func (t *GuessTotal) add(g *GuessEntry) {
	t.Games++
	if g.Outcome != guess.Won {
		t.Streak = 0
		return
	}
	t.Wins++
	t.Streak++
	t.BestStreak = max(t.BestStreak, t.Streak)
	for len(t.Histogram) < g.Guesses {
		t.Histogram = append(t.Histogram, 0)
	}
	t.Histogram[g.Guesses-1]++
	t.Trend = append(t.Trend[max(len(t.Trend)-trendLength+1, 0):], g.Guesses)
}
