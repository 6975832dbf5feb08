package views

import (
	"caicai/engine/guess"
	"caicai/engine/guess/solver"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/views/text"
)

// Frame is FrameWithCursor without the cursor.
// the last lines. The result is never larger than the window.
//
// Deprecated: Use FrameWithCursor.
func (l *Look) Frame(p Page, scroll int, notice, help string) string {
	frame, _ := l.FrameWithCursor(p, scroll, notice, help)
	return frame
}

// GuessResults is Results for a game that the store has nothing to add to.
//
// Deprecated: Use Results.
func (l *Look) GuessResults(g *guess.Game, daily store.Streak, c Choices) Page {
	return l.Results(Ending{Game: g, Entry: store.Game{Origin: store.Dealt, Guess: g}.Entry(), Streak: daily, Choices: c})
}

// Review draws the verdicts on the first board, which are nil until they are ready.
//
// Deprecated: Use Inspect.
func (l *Look) Review(g *guess.Game, boards [][]solver.Verdict) Page {
	in := Inspection{Game: g, Chosen: -1}
	for _, verdicts := range boards[:min(len(boards), 1)] {
		for _, v := range verdicts {
			in.Rows = append(in.Rows, solver.Row{Verdict: v})
		}
	}
	return l.Inspect(in)
}

// Share is ShareDaily for a game alone.
//
// Deprecated: Use ShareDaily.
func Share(t *text.Printer, g *guess.Game, ascii bool) string {
	return ShareDaily(t, DailyResult{Game: g}, ascii)
}

// Menu is Home for items that have no ways.
//
// Deprecated: Use Home.
func (l *Look) Menu(items []Item, chosen int) Page { return l.Home(Home{Items: items, Chosen: chosen}) }

// Statistics draws the first tab of the player's record.
//
// Deprecated: Use StatisticsTab.
func (l *Look) Statistics(s store.Statistics) Page { return l.StatisticsTab(s, OverviewTab) }

// MatchResults is MatchEnding for a match on its own.
//
// Deprecated: Use MatchEnding.
func (l *Look) MatchResults(m *rps.Match, c Choices) Page {
	return l.MatchEnding(MatchEnding{Match: m, Habits: l.MatchHabits(m), Choices: c})
}

// PuzzleResults draws a finished puzzle, without the player's rating.
//
// Deprecated: Use PuzzleOutcome.
func (l *Look) PuzzleResults(g store.Game, total *store.PuzzleTotal, c Choices) Page {
	return l.PuzzleOutcome(g, text.PuzzleSummary{Result: g.Puzzle.Result()}, total, c)
}
