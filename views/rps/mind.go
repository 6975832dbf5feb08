package rps

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/rps"
	"caicai/engine/rps/opponent"
	"caicai/views"
	"caicai/views/layout"
)

// mindParts is what the reader has to say after a round.
func (r Round) mindParts(l *views.Look) []layout.Part {
	forecast := []string{""}
	var news []string
	if r.Count == 0 {
		forecast = l.CentredText(l.Accent, l.Text.Forecast(r.Match))
		if r.News != "" {
			news = l.CentredBlock(l.Explain(l.Width, r.News))
		}
	}
	return []layout.Part{
		layout.Required(forecast...),
		layout.Optional(dropRecent, l.CentredLines(drawMeter(l, r.shown()))),
		layout.Optional(dropNews, news),
	}
}

// drawMeter shows how often the reader has won lately, with a tick where chance would be.
func drawMeter(l *views.Look, rounds []rps.Round) string {
	const minBarWidth = 12
	read, of := rps.RecentLosses(rounds)
	percent, _ := rps.Readability(read, of)
	label := l.Text.Say("reader.meter") + " "
	figure := layout.PadLeft(strconv.Itoa(percent)+"%", len(" 100%"))
	chance := "  " + l.Glyphs.Tick + " " + l.Text.Say("reader.chance")
	width := min(l.Width, maxScoreboardWidth) - layout.Width(label+figure+chance)
	if width < minBarWidth {
		width += layout.Width(chance)
		chance = ""
	}
	filled := width * read / max(of, 1)
	tick := width / 3 // Chance wins one round in three.
	tone := l.Good
	if 3*read > of {
		tone = l.Bad
	}
	cells := func(from, to int) string {
		full := max(min(filled, to)-from, 0)
		return tone.Paint(strings.Repeat(l.Glyphs.Bar, full)) +
			l.Line.Paint(strings.Repeat(l.Glyphs.Track, to-from-full))
	}
	bar := cells(0, tick) + l.Strong.Paint(l.Glyphs.Tick) + cells(tick+1, width)
	return l.Muted.Paint(label) + bar + l.Strong.Paint(figure) + l.Muted.Paint(chance)
}

func (r Round) habitParts(l *views.Look) []layout.Part {
	strip := drawThrowStrip(l, r.Match, r.shown())
	if r.Match.RoundsToNextTry() > 0 { // What is said of a wrong try names rounds by their numbers.
		wrongTry := l.CentredBlock(l.Explain(l.Width, l.Text.WrongTry(r.Match)))
		return []layout.Part{layout.Required(strip...), layout.Optional(dropNews, wrongTry)}
	}
	return []layout.Part{
		layout.Optional(dropRoundNumbers, strip[:1]),
		layout.Required(strip[1:]...),
		layout.Optional(dropInvitation, l.CentredText(l.Muted, l.Text.Say("crack.invite"))),
	}
}

// drawThrowStrip lines up both sides' latest throws under their rounds' numbers. While
// a wrong try bars another, the rounds that speak against it are marked.
func drawThrowStrip(l *views.Look, m *rps.Match, rounds []rps.Round) []string {
	const column = 4
	player, computer := l.Text.Sides(m)
	labels := []string{"", player, computer}
	margin := layout.Widest(labels)
	var against []int
	try := m.LastTry()
	if m.RoundsToNextTry() > 0 {
		against, _ = opponent.Against(try.Habit, m.Rounds()[:try.Rounds])
	}
	rows := make([][]string, len(labels))
	letters := l.Text.Lines("crack.letters")
	room := (l.Width - margin - views.ScrollMargins) / column
	for i := max(len(rounds)-room, 0); i < len(rounds); i++ {
		theirs := throwStyle(l, rounds[i].Opponent).Paint(letters[rounds[i].Opponent])
		if slices.Contains(against, i) {
			theirs = l.Bad.Paint(l.Glyphs.Out + letters[rounds[i].Opponent])
		}
		number := l.Muted.Paint(strconv.Itoa((i + 1) % 100)) // A column has room for two digits.
		ours := throwStyle(l, rounds[i].Player).Paint(letters[rounds[i].Player])
		for row, cell := range []string{number, ours, theirs} {
			rows[row] = append(rows[row], layout.PadLeft(cell, column))
		}
	}
	for row, label := range labels {
		line := layout.PadLeft(l.Muted.Paint(label), margin) + strings.Join(rows[row], "")
		labels[row] = layout.PadRight(line, margin+room*column)
	}
	return l.CentredBlock(labels)
}

// throwStyle gives each throw a look of its own, so that a pattern shows at a glance.
func throwStyle(l *views.Look, t rps.Throw) views.Style {
	return [...]views.Style{l.Strong, l.Accent, l.Near}[t]
}

// NameHabit draws the list from which the hidden habit is named, under the throws so far.
func NameHabit(l *views.Look, m *rps.Match, items []views.Item, chosen int) views.Page {
	p := matchPage(l, m, l.Text.Say("crack.title"))
	p.Head = drawThrowStrip(l, m, m.Rounds())
	p.Body = l.Part(l.Width, l.Height-len(p.Head)).Form("", items, chosen).Body
	return p
}
