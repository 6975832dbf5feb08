package online

import (
	"cmp"
	"fmt"
	"strconv"

	"caicai/engine"
	"caicai/views"
	"caicai/views/layout"
)

// Rank is one row of a leaderboard.
type Rank struct {
	Place int
	Name  string
	// Guesses is the total over the days Found.
	Found, Guesses int
	You            bool
}

// Leaderboard draws the best players of today or, if days is more than 1, of the last so many.
// ranked says whether the reader can be among them.
func Leaderboard(l *views.Look, ranks []Rank, days, longest int, ranked bool) views.Page {
	tabs := l.Pointed(l.Text.Say("menu.today"), days == 1) + "  " + l.Pointed(l.Text.Say("leaderboard.recent", longest), days > 1)
	p := views.Page{Title: l.Text.Say("title.leaderboard"), Head: l.CentredLines(tabs), Footnote: l.Text.Say("leaderboard.rule")}
	if l.Tall() {
		p.Head = append(p.Head, "")
	}
	if !ranked {
		p.Footnote = l.Text.Say("leaderboard.guest")
	}
	if len(ranks) == 0 {
		p.Body = l.CentredText(l.Muted, l.Text.Say("leaderboard.empty"))
		return p
	}
	row := func(place, name, found, guesses string) string {
		if days > 1 {
			guesses = layout.PadLeft(found, 6) + layout.PadLeft(guesses, 10)
		}
		return layout.Centre(layout.PadLeft(place, 4)+" "+layout.PadRight(name, engine.MaxNameWidth+3)+layout.PadLeft(guesses, 10), l.Width-1)
	}
	p.Head = append(p.Head, l.Muted.Paint(row("#", "  "+l.Text.Say("name.title"), l.Text.Say("leaderboard.days"), l.Text.Say("leaderboard.guesses"))))
	p.Body = layout.AtLeast(l.Height-len(p.Head), layout.Each(ranks, func(r Rank) string {
		name, _ := engine.CleanName(r.Name)
		guesses := strconv.Itoa(r.Guesses)
		if days > 1 {
			guesses = fmt.Sprintf("%.2f", float64(r.Guesses)/float64(r.Found))
		}
		return row(strconv.Itoa(r.Place), l.Pointed(cmp.Or(name, l.Text.Say("leaderboard.nameless")), r.You), strconv.Itoa(r.Found), guesses)
	}))
	return p
}
