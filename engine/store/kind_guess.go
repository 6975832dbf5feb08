package store

import (
	"cmp"
	"slices"

	"caicai/engine/guess"
	"caicai/engine/solver"
)

// GuessEntry sums up a game of guess the number.
type GuessEntry struct {
	Setup    guess.Setup   `json:"setup"`
	Guesses  int           `json:"guesses"`
	Outcome  guess.Outcome `json:"outcome"`
	Assisted bool          `json:"assisted"`
	// DecidedOn is the player's date when a daily game was decided.
	DecidedOn guess.Day `json:"decided_on,omitempty"`
	// Spoiled is set on a game whose answer a fork showed before it was decided.
	Spoiled bool `json:"spoiled,omitempty"`
	// Rating is nil until the game has been reviewed.
	Rating *solver.Rating `json:"rating,omitempty"`
	// RatedBy is the ratingMethod that made the rating. Before version 4 there was none.
	RatedBy int `json:"rated_by,omitempty"`

	answerKnown bool
}

// Result returns the entry in the form that the rules judge.
func (e GuessEntry) Result() guess.Result {
	return guess.Result{
		Setup:     e.Setup,
		Guesses:   e.Guesses,
		Outcome:   e.Outcome,
		Assisted:  e.Assisted || e.Spoiled,
		DecidedOn: e.DecidedOn,
	}
}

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

// savedGuessTotal is a GuessTotal with what version 2 added.
type savedGuessTotal struct {
	GuessTotal
	Draws int `json:"draws,omitempty"`
}

// guessHandler is the handler of GuessKind.
type guessHandler struct{}

// These abilities are found by type assertion, so a missing method would otherwise go unnoticed.
var (
	_ dailyHandler = guessHandler{}
	_ inheritor    = guessHandler{}
	_ spoiler      = guessHandler{}
)

func (guessHandler) kind() Kind { return GuessKind }

func (guessHandler) inGame(g Game) bool { return g.Guess != nil }

func (guessHandler) inEntry(e Entry) bool { return e.Guess != nil }

func (guessHandler) events(g Game) eventList { return listEvents(g.Guess.Record().Events) }

func (guessHandler) begun(g Game) bool { return g.Guess.Begun() }

func (guessHandler) binding(e Entry) bool { return e.Guess.Result().Binding() }

func (guessHandler) decided(e Entry) bool { return e.Finished || e.Guess.Outcome != guess.Undecided }

func (guessHandler) day(e Entry) guess.Day { return e.Guess.Setup.Day }

func (guessHandler) dayKey(day guess.Day) guess.Day { return day }

func (guessHandler) dailyResult(e Entry) guess.Result { return e.Guess.Result() }

func (guessHandler) spoiled(e Entry) bool { return e.Guess.Spoiled }

func (guessHandler) checkTotals(tx *transaction) error {
	return checkTotalsOf[savedGuessTotal](tx, GuessKind)
}

func (guessHandler) abandon(g Game) {
	g.Guess.GiveUp()
	g.Guess.Reply(false)
}

func (guessHandler) summarise(g Game, e *Entry) {
	r := g.Guess.Result()
	e.Finished = g.Guess.Phase() == guess.Over
	e.Guess = &GuessEntry{
		Setup: r.Setup, Guesses: r.Guesses, Outcome: r.Outcome, Assisted: r.Assisted,
		answerKnown: g.Guess.Boards()[0].Answer.Len() > 0,
	}
}

func (guessHandler) inherit(e *Entry, before Entry) {
	g := *e.Guess // This is a copy, because the job may be run again.
	if before.Guess != nil {
		g.DecidedOn = before.Guess.DecidedOn
		g.Spoiled = before.Guess.Spoiled
		g.Rating = before.Guess.Rating
		g.RatedBy = before.Guess.RatedBy
	}
	if g.Setup.Mode == guess.DailyMode && g.Outcome != guess.Undecided {
		g.DecidedOn = cmp.Or(g.DecidedOn, guess.DayOf(e.Updated))
	}
	e.Guess = &g
}

func (guessHandler) spoil(original *Entry, fork Entry) bool {
	spoils := fork.Guess.answerKnown && original.Guess.Outcome == guess.Undecided
	if spoils {
		original.Guess.Spoiled = true
	}
	return spoils
}

func (guessHandler) validate(e Entry) error {
	g := e.Guess
	known := []guess.Outcome{
		guess.Undecided, guess.Won, guess.Lost, guess.Drawn, guess.UsedUp, guess.GaveUp, guess.Walkover,
		guess.Found, guess.Misscored,
	}
	if !slices.Contains(known, g.Outcome) || g.Guesses < 0 || g.Outcome == guess.Won && g.Guesses == 0 {
		return ErrUnreadable
	}
	return g.Setup.Validate()
}

func (t savedGuessTotal) rules() (string, bool) {
	wins := 0
	for _, count := range t.Histogram {
		if count < 0 {
			return "", false
		}
		wins += count
	}
	winsAgree := wins == t.Wins && len(t.Trend) == min(t.Wins, trendLength)
	streaksFit := t.Streak <= t.BestStreak && t.BestStreak <= t.Wins
	gamesSuffice := t.Draws >= 0 && t.Wins+t.Draws <= t.Games
	return encode(t.Setup), t.Setup.Digits > 0 && winsAgree && streaksFit && gamesSuffice
}

func (guessHandler) restore(g *Game, e Entry, encoded [][]byte) error {
	events, err := decodeEvents[guess.Event](encoded)
	if err == nil {
		g.Guess, err = guess.Restore(guess.Record{Setup: e.Guess.Setup, Events: events})
	}
	return err
}

// export leaves out an answer that the player chose not to see. An
// unfinished game may have the same one.
func (guessHandler) export(g Game) Export {
	boards := g.Guess.Boards()
	shown := slices.DeleteFunc(slices.Clone(g.Guess.Record().Events), func(e guess.Event) bool {
		return e.Kind == guess.SecretSet && !boards[e.Seat].Computer && boards[e.Seat].Answer.Len() == 0
	})
	e := newExport(string(g.Guess.Outcome()), g.Guess.Setup(), shown)
	e.Assisted = g.Guess.Assisted()
	return e
}

// retotal counts a game on the move that decides it.
func (guessHandler) retotal(tx *transaction, before, after Entry) error {
	wasDecided := before.Guess != nil && before.Guess.Outcome != guess.Undecided
	if wasDecided || after.Guess == nil || !after.Guess.Result().Counts() {
		return nil
	}
	category := after.Guess.Result().Category()
	return updateTotal(tx, GuessKind, encode(category), func(t *savedGuessTotal) {
		t.Setup = category
		t.add(after.Guess)
	})
}

func (t *savedGuessTotal) add(g *GuessEntry) {
	t.Games++
	if g.Outcome == guess.Drawn {
		t.Draws++
	}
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
