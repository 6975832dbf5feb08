package store

import (
	"cmp"
	"slices"

	"caicai/engine/rps"
)

// MatchEntry sums up a match.
type MatchEntry struct {
	Setup      rps.Setup      `json:"setup"`
	Rounds     Tally          `json:"rounds"`
	Tendencies rps.Tendencies `json:"tendencies"`
	Abandoned  bool           `json:"abandoned,omitempty"`
}

// Result returns how a finished match ended for the player, if it has a result.
func (e MatchEntry) Result() (result rps.Outcome, has bool) {
	return e.Setup.Result(e.Rounds.Outcome(), e.Abandoned)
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
}

func matchTable() kindTable {
	return kindTable{
		kind:        MatchKind,
		inGame:      func(g Game) bool { return g.Match != nil },
		inEntry:     func(e Entry) bool { return e.Match != nil },
		events:      func(g Game) eventList { return listEvents(g.Match.Record().Events) },
		begun:       func(g Game) bool { return len(g.Match.Rounds()) > 0 },
		abandon:     func(g Game) { g.Match.End() },
		summarise:   summariseMatch,
		inherit:     func(*Entry, Entry) {},
		restore:     restoreMatch,
		export:      exportMatch,
		validate:    func(e Entry) error { return e.Match.Setup.Validate() },
		binding:     func(e Entry) bool { return e.Match.Setup.Binding(e.Match.Rounds.Sum()) },
		retotal:     retotalMatch,
		checkTotals: checkTotalsOf[savedMatchTotal](MatchKind),
	}
}

func summariseMatch(g Game, e *Entry) {
	m, s := g.Match, g.Match.Score()
	e.Finished = m.Over()
	e.Match = &MatchEntry{Setup: m.Setup(), Rounds: Tally{s.Wins, s.Losses, s.Ties}, Tendencies: m.Tendencies(), Abandoned: m.Abandoned()}
}

func restoreMatch(g *Game, e Entry, encoded [][]byte) error {
	events, err := decodeEvents[rps.Event](encoded)
	if err == nil {
		g.Match, err = rps.Restore(rps.Record{Setup: e.Match.Setup, Events: events})
	}
	return err
}

func exportMatch(g Game) Export {
	outcome := "abandoned"
	if result, has := g.Entry().Match.Result(); has {
		outcome = result.String()
	}
	e := newExport(outcome, g.Match.Setup(), g.Match.Record().Events)
	e.Abandoned = g.Match.Abandoned()
	return e
}

// retotalMatch counts rounds as they are played, and a match once it is over.
func retotalMatch(tx *transaction, before, after Entry) error {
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
	result, has := e.Match.Result()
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
	return string(t.Opponent), slices.Contains(rps.Rivals(), t.Opponent) && t.Matches.Sum() <= t.Rounds.Sum()
}
