package store

import (
	"cmp"
	"maps"
	"slices"

	"caicai/engine/rps"
)

// MatchEntry sums up a match.
type MatchEntry struct {
	Setup      rps.Setup      `json:"setup"`
	Rounds     Tally          `json:"rounds"`
	Tendencies rps.Tendencies `json:"tendencies"`
	// Longer holds the rest of the match's patterns. Version 1 did not keep them.
	Longer    rps.Patterns `json:"longer,omitzero"`
	Abandoned bool         `json:"abandoned,omitempty"`
	// Cracked is the habit, if the player named it.
	Cracked rps.Habit `json:"cracked,omitempty"`
	// Forfeiter is the friend who forfeited, if one did.
	Forfeiter *rps.Side `json:"forfeiter,omitempty"`
}

// result returns how a finished match ended for the player, if it has a result.
func (e MatchEntry) result() (result rps.Outcome, has bool) {
	if e.Forfeiter != nil {
		return e.Forfeiter.Forfeits(), true
	}
	return e.Setup.Result(e.Rounds.Outcome(), e.Abandoned, e.Cracked != "")
}

func patternsOf(t rps.Tendencies, longer rps.Patterns) rps.Patterns {
	longer.Tendencies = t
	return longer
}

// MatchTotal is the record against one rival.
type MatchTotal struct {
	Opponent rps.Rival `json:"opponent"`
	Matches  Tally     `json:"matches"`
	Rounds   Tally     `json:"rounds"`
}

// savedMatchTotal is a MatchTotal as the file has it.
type savedMatchTotal struct {
	MatchTotal
	Tendencies rps.Tendencies `json:"tendencies"`
	Longer     rps.Patterns   `json:"longer,omitzero"`
	MatchBests
}

// MatchBests are the player's best efforts.
type MatchBests struct {
	// Cracked holds the fewest rounds in which each habit has been cracked.
	Cracked map[rps.Habit]int `json:"cracked,omitempty"`
	// LeastRead is the lowest rps.Readability in a finished match against the reader.
	LeastRead *int `json:"least_read,omitempty"`
	// ReaderRounds is how many rounds have been played against the reader. It is worked out, and not saved.
	ReaderRounds int `json:"-"`
}

func (b *MatchBests) add(m *MatchEntry) {
	if best, again := b.Cracked[m.Cracked]; m.Cracked != "" && (!again || m.Rounds.Sum() < best) {
		b.Cracked = maps.Collect(maps.All(b.Cracked))
		b.Cracked[m.Cracked] = m.Rounds.Sum()
	}
	read, enough := rps.Readability(m.Rounds.Losses, m.Rounds.Sum())
	if m.Setup.Opponent == rps.ReaderRival && enough && (b.LeastRead == nil || read < *b.LeastRead) {
		b.LeastRead = &read
	}
}

// Bests returns the player's best efforts at rock-paper-scissors.
func (s *Store) Bests() (MatchBests, error) {
	return read(s, func(tx *transaction) (MatchBests, error) {
		totals, err := totalsOf[savedMatchTotal](tx, MatchKind)
		return bestsOf(totals), err
	})
}

func bestsOf(totals []savedMatchTotal) (b MatchBests) {
	for _, t := range totals {
		b.LeastRead = cmp.Or(b.LeastRead, t.LeastRead)
		if t.Opponent == rps.ReaderRival {
			b.ReaderRounds = t.Rounds.Sum()
		}
		if t.Cracked != nil {
			b.Cracked = t.Cracked
		}
	}
	return b
}

// matchHandler is the handler of MatchKind.
type matchHandler struct{}

func (matchHandler) kind() Kind { return MatchKind }

func (matchHandler) inGame(g Game) bool { return g.Match != nil }

func (matchHandler) inEntry(e Entry) bool { return e.Match != nil }

func (matchHandler) events(g Game) eventList { return listEvents(g.Match.Record().Events) }

func (matchHandler) begun(g Game) bool {
	return len(g.Match.Rounds()) > 0 || g.Match.LastTry().Habit != ""
}

func (matchHandler) abandon(g Game) { g.Match.End() }

func (matchHandler) validate(e Entry) error { return e.Match.Setup.Validate() }

func (matchHandler) binding(e Entry) bool { return e.Match.Setup.Binding(e.Match.Rounds.Sum()) }

func (matchHandler) decided(e Entry) bool { return e.Finished }

func (matchHandler) checkTotals(tx *transaction) error {
	return checkTotalsOf[savedMatchTotal](tx, MatchKind)
}

func (matchHandler) summarise(g Game, e *Entry) {
	m := g.Match
	s := g.Match.Score()
	e.Finished = m.Over()
	e.Match = &MatchEntry{
		Setup: m.Setup(), Rounds: Tally{s.Wins, s.Losses, s.Ties}, Abandoned: m.Abandoned(), Forfeiter: m.Forfeiter(),
		Tendencies: m.Tendencies(), Longer: patternsOf(rps.Tendencies{}, m.Patterns()),
	}
	if m.Cracked() {
		e.Match.Cracked = m.Habit()
	}
}

func (matchHandler) restore(g *Game, e Entry, encoded [][]byte) error {
	events, err := decodeEvents[rps.Event](encoded)
	if err == nil {
		g.Match, err = rps.Restore(rps.Record{Setup: e.Match.Setup, Events: events})
	}
	return err
}

func (matchHandler) export(g Game) Export {
	outcome := "abandoned"
	if result, has := g.Entry().Match.result(); has {
		outcome = result.String()
	}
	e := newExport(outcome, g.Match.Setup(), g.Match.Record().Events)
	e.Abandoned = g.Match.Abandoned()
	return e
}

// retotal counts rounds as they are played, and a match once it is over.
func (matchHandler) retotal(tx *transaction, before, after Entry) error {
	rival := cmp.Or(after.Match, before.Match).Setup.Opponent
	return updateTotal(tx, MatchKind, string(rival), func(t *savedMatchTotal) {
		t.Opponent = rival
		t.add(before, -1)
		t.add(after, 1)
	})
}

func (t *savedMatchTotal) add(e Entry, times int) {
	if e.Match == nil {
		return
	}
	rounds := e.Match.Rounds
	t.Rounds.Add(rounds, times)
	t.Tendencies.Add(e.Match.Tendencies, times)
	t.Longer.Add(e.Match.Longer, times)
	if e.Finished && times > 0 {
		t.MatchBests.add(e.Match)
	}
	result, has := e.Match.result()
	if !e.Finished || !has {
		return
	}
	switch result {
	case rps.Win:
		t.Matches.Wins += times
	case rps.Loss:
		t.Matches.Losses += times
	case rps.Tie:
		t.Matches.Ties += times
	}
}

func (t savedMatchTotal) rules() (string, bool) {
	return string(t.Opponent), slices.Contains(rps.Rivals(), t.Opponent)
}
