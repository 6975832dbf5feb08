package views

import (
	"cmp"
	"time"

	"github.com/charmbracelet/x/ansi"

	"caicai/engine/store"
	"caicai/views/layout"
)

// History draws the list of games round the chosen one, which must be loaded.
func (l *Look) History(h store.History, chosen int, zone *time.Location) Page {
	p := Page{title: l.Text.Say("title.history")}
	if h.Folded > 0 {
		p.footnote = l.Text.Count("history.folded", h.Folded)
	}
	if h.Total == 0 {
		p.body = l.say(l.muted, cmp.Or(p.footnote, l.Text.Say("history.empty")))
		p.footnote = ""
		return p
	}
	p.status = l.Text.Say("history.position", chosen+1, h.Total)
	wide := l.width >= 64
	dateForm := "01-02"
	gap := " "
	if wide {
		dateForm = "2006-01-02 15:04"
		gap = "  "
	}
	const standingWidth = 12
	gameWidth := l.width - len(dateForm) - standingWidth - 2*len(gap) - 3
	columns := func(when, game, standing string) string {
		game = cmp.Or(l.shortened(game, gameWidth), ansi.Truncate(game, gameWidth, l.more))
		return layout.PadRight(when, len(dateForm)) + gap + layout.PadRight(game, gameWidth) + gap + standing
	}
	p.head = []string{l.muted.paint("  " + columns(l.Text.Say("history.when"), l.Text.Say("history.game"), l.Text.Say("history.result")))}

	p.foot = []string{""}
	height := l.height - 2
	first := max(around(chosen, h.Total, height), h.Offset)
	var rows []string
	for i := first; i < min(first+height, h.Offset+len(h.Entries)); i++ {
		e := h.Entries[i-h.Offset]
		when := e.Updated.In(zone).Format(dateForm)
		if e.Unreadable {
			rows = append(rows, l.pointed(columns(when, l.Text.Say("history.unreadable"), ""), i == chosen))
			continue
		}
		game := l.Dotted(l.Text.Details(e)...)
		standing := l.Text.Standing(e)
		if i == chosen {
			p.foot = []string{"  " + l.muted.paint(l.shortened(l.Dotted(l.Text.Title(e), game), l.width-2))}
		}
		// The setup gives way to the marks, and the game's title to both.
		marks := l.Dotted(l.Text.Marks(e)...)
		game = l.Dotted(l.Text.Setup(e)...)
		if wide && layout.Width(l.Dotted(l.Text.Title(e), game, marks)) <= gameWidth {
			game = l.Dotted(l.Text.Title(e), game)
		}
		if marks != "" {
			game = l.Dotted(l.shortened(game, max(gameWidth-layout.Width(marks)-3, 0)), marks)
		}
		if !e.Decided() {
			standing = l.Text.Say("history.unfinished")
		}
		rows = append(rows, l.pointed(columns(when, game, standing), i == chosen))
	}
	l.markMore(rows, first > 0, first+len(rows) < h.Total)
	p.body = layout.AtLeast(height, rows)
	return p
}
