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

	var rating, figures []string
	if change := summary.RatingChange; change != nil {
		rating = l.CentredText(l.Strong, l.Text.RatingChange(*change))
	}
	var outlook []string
	if summary.Rating != nil && summary.Rating.Provisional() {
		// The statistics have the rest.
		outlook = l.CentredText(l.Muted, l.Text.RatingOutlook(*summary.Rating)[0])
	}
	if parts := l.Text.SummaryParts(summary); parts != nil {
		figures = append(figures, l.CentredParts(l.Plain, parts...)...)
	}
	if total != nil && total.Streak > 0 {
		figures = append(figures, l.CentredText(l.Plain, l.Text.PuzzleStreak(*total))...)
	}

	var lesson []string
	if summary.Lesson != "" {
		lesson = l.CentredText(l.Muted, l.Text.Say("misses.lesson", l.Text.Say(summary.Lesson)))
	}

	p.Foot = l.ButtonRow(c.Labels, c.Chosen)
	height := l.Height - len(p.Foot)
	histories := []board.History{board.ClueHistory(g.Puzzle.Setup().Rules, g.Puzzle.Clues(), guess.Grid{})}
	history := board.DrawCentred(l, histories, nil, height-len(headline)-len(rating)-len(figures), 0)
	p.Body = layout.Fit(height,
		layout.Required(headline...),
		layout.Gap(2),
		layout.Required(rating...),
		layout.Optional(1, outlook),
		layout.Gap(3),
		layout.Required(figures...),
		layout.Required(history...),
		layout.Optional(1, lesson),
	)
	return p
}
