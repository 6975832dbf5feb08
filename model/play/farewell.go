package play

import (
	"strings"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/room"
	"caicai/engine/store"
	guessview "caicai/views/guess"
	"caicai/views/text"
)

// Farewell returns the tally and a goodbye.
func (p *Player) Farewell(t *text.Printer) (lines []string) {
	var rounds, games, puzzles store.Tally
	for _, played := range p.played {
		rounds.Add(played.rounds, 1)
		games.Add(played.games, 1)
		puzzles.Add(played.puzzles, 1)
	}
	if p.daily != nil {
		lines = append(lines, guessview.ShareDaily(t, *p.daily, p.Settings.ASCII == store.On), "")
	}
	// A daily's text may have gained its skill since it was shared, so the two are compared by their headings.
	heading, _, _ := strings.Cut(p.LastShared, "\n")
	isDailyResult := p.daily != nil && strings.HasPrefix(lines[0], heading)
	if p.LastShared != "" && !isDailyResult {
		lines = append(lines, p.LastShared, "")
	}
	if rounds.Sum() > 0 {
		lines = append(lines, t.Say("tally.rps", rounds.Wins, rounds.Losses, rounds.Ties, rounds.Sum()))
	}
	if games.Sum() > 0 {
		lines = append(lines, t.Say("tally.guess", games.Wins, games.Sum()))
	}
	if puzzles.Sum() > 0 {
		lines = append(lines, t.Say("tally.puzzle", puzzles.Wins+puzzles.Ties, puzzles.Sum(), puzzles.Wins))
	}
	if v := p.Visit; v != nil && v.Kept.AsHost {
		lines = append(lines, t.Say("room.kept_as_host", int(room.EmptyTimeout.Minutes())), v.Invitation(v.Kept.Code))
	} else if v != nil && v.Kept.Code != "" {
		lines = append(lines, t.Say("room.kept", int(room.GracePeriod.Seconds())), v.Invitation(v.Kept.Code))
	}
	if p.Visit.IsPupil() && p.Visit.Lost != "" {
		lines = append(lines, t.Say("room_refusal."+text.ID(p.Visit.Lost)))
	}
	return append(lines, t.Say("tally.goodbye"))
}

// tallyOf returns a game's tally. Unlike the records, it counts assisted games too.
func tallyOf(e store.Entry) (t tally) {
	switch e.Kind() {
	case store.MatchKind:
		t.rounds = e.Match.Rounds
	case store.PuzzleKind:
		switch {
		case e.Puzzle.Outcome == puzzle.GaveUp:
			t.puzzles.Losses++
		case e.Puzzle.Outcome == puzzle.Solved && e.Puzzle.Missed():
			t.puzzles.Ties++
		case e.Puzzle.Outcome == puzzle.Solved:
			t.puzzles.Wins++
		}
	case store.GuessKind:
		g := e.Guess
		switch {
		case g.Outcome == guess.Undecided || !g.Setup.Mode.AgainstComputer():
		case g.Outcome == guess.Won:
			t.games.Wins++
		default:
			t.games.Losses++
		}
	}
	return t
}

// A tally is a game's part in the goodbye. A puzzle that was solved after a miss is a tie.
type tally struct{ rounds, games, puzzles store.Tally }
