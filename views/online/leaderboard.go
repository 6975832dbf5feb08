package online

import (
	"cmp"
	"fmt"
	"strconv"

	"caicai/engine"
	"caicai/engine/leaderboard"
	"caicai/views"
	"caicai/views/layout"
)

// Leaderboard is the state of the page with the best players of the daily numbers.
type Leaderboard struct {
	Tables leaderboard.Tables
	// ShowsRecent is set for the table of the last days, in place of today's.
	ShowsRecent bool
	// Ranked says whether the reader can be in the tables.
	Ranked bool
}

// Page draws one of the tables, under a tab for each.
func (b Leaderboard) Page(l *views.Look) views.Page {
	todayTab := l.Pointed(l.Text.Say("menu.today"), !b.ShowsRecent)
	recentTab := l.Pointed(l.Text.Say("leaderboard.recent", leaderboard.Days), b.ShowsRecent)
	p := views.Page{
		Title:    l.Text.Say("title.leaderboard"),
		Head:     l.CentredLines(todayTab + "  " + recentTab),
		Footnote: l.Text.Say("leaderboard.rule"),
	}
	if l.Tall() {
		p.Head = append(p.Head, "")
	}
	if !b.Ranked {
		p.Footnote = l.Text.Say("leaderboard.guest")
	}
	ranks := b.Tables.Today
	if b.ShowsRecent {
		ranks = b.Tables.Recent
	}
	if len(ranks) == 0 {
		p.Body = l.CentredText(l.Muted, l.Text.Say("leaderboard.empty"))
		return p
	}
	say := l.Text.Say
	heading := b.drawCells(l, "#", "  "+say("name.title"), say("leaderboard.days"), say("leaderboard.guesses"))
	p.Head = append(p.Head, l.Muted.Paint(heading))
	rows := layout.Each(ranks, func(r leaderboard.Rank) string { return b.drawRank(l, r) })
	p.Body = layout.AtLeast(l.Height-len(p.Head), rows)
	return p
}

func (b Leaderboard) drawRank(l *views.Look, r leaderboard.Rank) string {
	name, _ := engine.CleanName(r.Name)
	name = cmp.Or(name, l.Text.Say("leaderboard.nameless"))
	guesses := strconv.Itoa(r.Guesses)
	if b.ShowsRecent {
		guesses = fmt.Sprintf("%.2f", float64(r.Guesses)/float64(r.Found))
	}
	return b.drawCells(l, strconv.Itoa(r.Place), l.Pointed(name, r.You), strconv.Itoa(r.Found), guesses)
}

// drawCells lines up a row. Today's table has no column for the days.
func (b Leaderboard) drawCells(l *views.Look, place, name, days, guesses string) string {
	const placeWidth, daysWidth, guessesWidth = 4, 6, 10
	row := layout.PadLeft(place, placeWidth) + " " + layout.PadRight(name, listedNameWidth)
	if b.ShowsRecent {
		row += layout.PadLeft(days, daysWidth)
	}
	row += layout.PadLeft(guesses, guessesWidth)
	return layout.Centre(row, l.Width-1)
}
