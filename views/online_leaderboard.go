package views

import (
	"cmp"
	"fmt"
	"strconv"

	"caicai/engine"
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
func (l *Look) Leaderboard(ranks []Rank, days, longest int, ranked bool) Page {
	tabs := l.pointed(l.Text.Say("menu.today"), days == 1) + "  " + l.pointed(l.Text.Say("leaderboard.recent", longest), days > 1)
	p := Page{title: l.Text.Say("title.leaderboard"), head: l.centred(tabs), footnote: l.Text.Say("leaderboard.rule")}
	if l.tall() {
		p.head = append(p.head, "")
	}
	if !ranked {
		p.footnote = l.Text.Say("leaderboard.guest")
	}
	if len(ranks) == 0 {
		p.body = l.say(l.muted, l.Text.Say("leaderboard.empty"))
		return p
	}
	row := func(place, name, found, guesses string) string {
		if days > 1 {
			guesses = layout.PadLeft(found, 6) + layout.PadLeft(guesses, 10)
		}
		return layout.Centre(layout.PadLeft(place, 4)+" "+layout.PadRight(name, engine.MaxNameWidth+3)+layout.PadLeft(guesses, 10), l.width-1)
	}
	p.head = append(p.head, l.muted.paint(row("#", "  "+l.Text.Say("name.title"), l.Text.Say("leaderboard.days"), l.Text.Say("leaderboard.guesses"))))
	p.body = layout.AtLeast(l.height-len(p.head), each(ranks, func(r Rank) string {
		name, _ := engine.CleanName(r.Name)
		guesses := strconv.Itoa(r.Guesses)
		if days > 1 {
			guesses = fmt.Sprintf("%.2f", float64(r.Guesses)/float64(r.Found))
		}
		return row(strconv.Itoa(r.Place), l.pointed(cmp.Or(name, l.Text.Say("leaderboard.nameless")), r.You), strconv.Itoa(r.Found), guesses)
	}))
	return p
}
