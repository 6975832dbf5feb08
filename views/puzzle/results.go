package puzzle

import (
	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/store"
	"caicai/views"
	"caicai/views/board"
	"caicai/views/layout"
	"caicai/views/text"
)

// Results draws a finished puzzle. The total is nil unless the puzzle was dealt at a level, and counts.
func Results(
	l *views.Look, g store.Game, summary text.PuzzleSummary, total *store.PuzzleTotal, c views.Choices,
) views.Page {
	p := puzzlePage(l, g.Puzzle, g.Origin, l.Text.Say("title.results"))
	tone := l.Strong
	if summary.Clean() || summary.Outcome == puzzle.Solved && !summary.Counts {
		tone = l.Good
	}
	headline := l.CentredText(tone, l.Text.PuzzleEnding(summary))
	for _, note := range l.Text.MissNote(summary) {
		headline = append(headline, l.CentredText(l.Plain, note)...)
	}

	var figures []string
	if change := summary.RatingChange; change != nil {
		figures = l.CentredText(l.Strong, l.Text.RatingChange(*change))
	}
	if change := summary.RatingChange; change != nil && l.Tall() {
		for _, reason := range l.Text.RatingReason(*change) {
			figures = append(figures, l.CentredText(l.Muted, reason)...)
		}
	}
	if parts := l.Text.SummaryParts(summary); parts != nil {
		figures = append(figures, l.CentredParts(l.Plain, parts...)...)
	}
	if total != nil && total.Streak > 0 {
		figures = append(figures, l.CentredText(l.Plain, l.Text.PuzzleStreak(*total))...)
	}

	p.Foot = l.ButtonRow(c.Labels, c.Chosen)
	height := l.Height - len(p.Foot)
	histories := []board.History{board.ClueHistory(g.Puzzle.Setup().Rules, g.Puzzle.Clues(), guess.Grid{})}
	history := board.DrawCentred(l, histories, nil, height-len(headline)-len(figures), 0)
	p.Body = layout.Fit(height,
		layout.Required(headline...),
		layout.Gap(1),
		layout.Required(figures...),
		layout.Gap(1),
		layout.Required(history...),
	)
	return p
}
