package play

import (
	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/views"
	"caicai/views/text"
)

// Share returns a finished daily game's result. The latest day's is also printed on exit.
func (p *Player) Share(t *text.Printer, daily *guess.Game) string {
	if p.daily == nil || daily.Setup().Day >= p.daily.Setup().Day {
		p.daily = daily
	}
	return views.Share(t, daily, p.Settings.ASCII)
}

// Farewell returns the tally and a goodbye.
func (p *Player) Farewell(t *text.Printer) (lines []string) {
	var rounds, games store.Tally
	for _, g := range p.played {
		switch e := g.Entry(); e.Kind() {
		case store.MatchKind:
			rounds.Add(e.Match.Rounds, 1)
		case store.GuessKind:
			games.Add(tallyOf(e.Guess.Result()), 1)
		}
	}
	if p.daily != nil {
		lines = append(lines, p.Share(t, p.daily), "")
	}
	if rounds.Sum() > 0 {
		lines = append(lines, t.Say("tally.rps", rounds.Wins, rounds.Losses, rounds.Ties, rounds.Sum()))
	}
	if games.Sum() > 0 {
		lines = append(lines, t.Say("tally.guess", games.Wins, games.Sum()))
	}
	return append(lines, t.Say("tally.goodbye"))
}

// tallyOf counts a game for the goodbye, which, unlike the records, takes assisted ones too.
func tallyOf(r guess.Result) store.Tally {
	switch {
	case r.Outcome == guess.Undecided || !r.Setup.Mode.AgainstComputer():
		return store.Tally{}
	case r.Outcome == guess.Won:
		return store.Tally{Wins: 1}
	}
	return store.Tally{Losses: 1}
}
