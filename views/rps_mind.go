package views

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/rps"
	"caicai/engine/rps/opponent"
	"caicai/views/layout"
)

// mind is what the reader has to say after a round.
func (l *Look) mind(r Round) []layout.Part {
	forecast := []string{""}
	news := []string(nil)
	if r.Count == 0 {
		forecast = l.say(l.accent, l.Text.Forecast(r.Match))
		if r.News != "" {
			news = l.block(l.explain(l.width, r.News))
		}
	}
	return []layout.Part{layout.Required(forecast...), layout.Optional(4, l.centred(l.meter(r.shown()))), layout.Optional(1, news)}
}

// meter shows how often the reader has won lately, with a tick where chance would be.
func (l *Look) meter(rounds []rps.Round) string {
	read, of := rps.ReadLately(rounds)
	percent, _ := rps.Readability(read, of)
	label := l.Text.Say("reader.meter") + " "
	figure := layout.PadLeft(strconv.Itoa(percent)+"%", 5)
	chance := "  " + l.tick + " " + l.Text.Say("reader.chance")
	width := min(l.width, 64) - layout.Width(label+figure+chance)
	if width < 12 {
		width = width + layout.Width(chance)
		chance = ""
	}
	filled := width * read / max(of, 1)
	tick := width / 3
	tone := l.good
	if 3*read > of {
		tone = l.bad
	}
	cells := func(from, to int) string {
		full := max(min(filled, to)-from, 0)
		return tone.paint(strings.Repeat(l.bar, full)) + l.line.paint(strings.Repeat(l.track, to-from-full))
	}
	return l.muted.paint(label) + cells(0, tick) + l.strong.paint(l.tick) + cells(tick+1, width) + l.strong.paint(figure) + l.muted.paint(chance)
}

func (l *Look) habitFootnote(r Round) []layout.Part {
	strip := l.throwStrip(r.Match, r.shown())
	if r.Match.RoundsToNextTry() > 0 { // What is said of a wrong try names rounds by their numbers.
		return []layout.Part{layout.Required(strip...), layout.Optional(1, l.block(l.explain(l.width, l.Text.WrongTry(r.Match))))}
	}
	return []layout.Part{layout.Optional(5, strip[:1]), layout.Required(strip[1:]...), layout.Optional(7, l.say(l.muted, l.Text.Say("crack.invite")))}
}

// throwStrip lines up both sides' latest throws under their rounds' numbers. While
// a wrong try bars another, the rounds that speak against it are marked.
func (l *Look) throwStrip(m *rps.Match, rounds []rps.Round) []string {
	const column = 4
	player, computer := l.Text.Sides(m)
	labels := []string{"", player, computer}
	margin := layout.Widest(labels)
	var against []int
	try := m.LastTry()
	if m.RoundsToNextTry() > 0 {
		against, _ = opponent.Against(try.Habit, m.Rounds()[:try.Rounds])
	}
	rows := make([][]string, 3)
	letters := l.Text.Lines("crack.letters")
	room := (l.width - margin - 2) / column
	for i := max(len(rounds)-room, 0); i < len(rounds); i++ {
		theirs := l.throwStyle(rounds[i].Opponent).paint(letters[rounds[i].Opponent])
		if slices.Contains(against, i) {
			theirs = l.bad.paint(l.out + letters[rounds[i].Opponent])
		}
		for row, cell := range []string{l.muted.paint(strconv.Itoa((i + 1) % 100)), l.throwStyle(rounds[i].Player).paint(letters[rounds[i].Player]), theirs} {
			rows[row] = append(rows[row], layout.PadLeft(cell, column))
		}
	}
	for row, label := range labels {
		labels[row] = layout.PadRight(layout.PadLeft(l.muted.paint(label), margin)+strings.Join(rows[row], ""), margin+room*column)
	}
	return l.block(labels)
}

// throwStyle gives each throw a look of its own, so that a pattern shows at a glance.
func (l *Look) throwStyle(t rps.Throw) style { return [...]style{l.strong, l.accent, l.near}[t] }

// NameHabit draws the list from which the hidden habit is named, under the throws so far.
func (l *Look) NameHabit(m *rps.Match, items []Item, chosen int) Page {
	p := l.matchPage(m, l.Text.Say("crack.title"))
	p.head = l.throwStrip(m, m.Rounds())
	p.body = l.part(l.width, l.height-len(p.head)).Form("", items, chosen).body
	return p
}
