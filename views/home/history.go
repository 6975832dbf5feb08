package home

import (
	"cmp"
	"time"

	"github.com/charmbracelet/x/ansi"

	"caicai/engine/store"
	"caicai/views"
	"caicai/views/layout"
	"caicai/views/text"
)

// History draws the list of games round the chosen one, which must be loaded.
func History(l *views.Look, h store.History, chosen int, zone *time.Location) views.Page {
	p := views.Page{Title: l.Text.Say("title.history")}
	if h.Folded > 0 {
		p.Footnote = l.Text.Count("history.folded", h.Folded)
	}
	if h.Total == 0 {
		p.Body = l.CentredText(l.Muted, cmp.Or(p.Footnote, l.Text.Say("history.empty")))
		p.Footnote = ""
		return p
	}
	p.Status = l.Text.Say("history.position", chosen+1, h.Total)
	const minWideWidth = 64 // From here up there is room for the year and the time.
	wide := l.Width >= minWideWidth
	dateForm := "01-02"
	gap := " "
	if wide {
		dateForm = "2006-01-02 15:04"
		gap = "  "
	}
	const standingWidth = 12
	const marginsWidth = views.PointerWidth + 1 // The last column is for the scroll marks.
	gameWidth := l.Width - len(dateForm) - standingWidth - 2*len(gap) - marginsWidth
	columns := func(when, game, standing string) string {
		game = cmp.Or(l.Shortened(game, gameWidth), ansi.Truncate(game, gameWidth, l.Glyphs.More))
		return layout.PadRight(when, len(dateForm)) + gap + layout.PadRight(game, gameWidth) + gap + standing
	}
	headings := columns(l.Text.Say("history.when"), l.Text.Say("history.game"), l.Text.Say("history.result"))
	p.Head = []string{l.Muted.Paint("  " + headings)}

	p.Foot = []string{""}
	height := l.Height - len(p.Head) - len(p.Foot)
	first := max(layout.FirstVisible(chosen, h.Total, height), h.Offset)
	var rows []string
	for i := first; i < min(first+height, h.Offset+len(h.Entries)); i++ {
		e := h.Entries[i-h.Offset]
		when := e.Updated.In(zone).Format(dateForm)
		if e.Unreadable {
			rows = append(rows, l.Pointed(columns(when, l.Text.Say("history.unreadable"), ""), i == chosen))
			continue
		}
		standing, details := describe(l, e)
		if i == chosen {
			p.Foot = []string{"  " + l.Muted.Paint(l.Shortened(details, l.Width-views.PointerWidth))}
		}
		// The setup gives way to the marks, and the game's title to both.
		marks := l.Dotted(l.Text.Marks(e)...)
		game := l.Dotted(l.Text.Setup(e)...)
		if e.Kind() == store.PuzzleKind && e.Finished && e.Puzzle.Graded() {
			game = l.Dotted(game, l.Text.Say("technique."+text.ID(e.Puzzle.Grade.Technique)))
		}
		if wide && layout.Width(l.Dotted(l.Text.Title(e), game, marks)) <= gameWidth {
			game = l.Dotted(l.Text.Title(e), game)
		}
		if marks != "" {
			game = l.Dotted(l.Shortened(game, max(gameWidth-layout.Width(marks)-len(" | "), 0)), marks)
		}
		rows = append(rows, l.Pointed(columns(when, game, standing), i == chosen))
	}
	l.MarkOverflow(rows, first > 0, first+len(rows) < h.Total)
	p.Body = layout.AtLeast(height, rows)
	return p
}

// describe returns a game's result, and the line that tells more of it while it is chosen.
func describe(l *views.Look, e store.Entry) (standing, details string) {
	details = l.Dotted(l.Text.Title(e), l.Dotted(l.Text.Details(e)...))
	switch {
	case e.Kind() == store.PuzzleKind:
		return l.Text.PuzzleVerdict(e), cmp.Or(l.Dotted(l.Text.PuzzleFacts(e)...), details)
	case !e.Decided():
		return l.Text.Say("history.unfinished"), details
	}
	return l.Text.Standing(e), details
}
