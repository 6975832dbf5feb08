package guess

import (
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/views"
	"caicai/views/layout"
	"caicai/views/text"
)

const (
	daysInWeek = 7
	// maxDayWidth keeps the days together in a wide window.
	maxDayWidth = 9
	// monthLines holds the names of the weekdays, and the six weeks that a month can touch.
	monthLines = 1 + 6
)

// Calendar is the state of the screen that shows the daily numbers of a month.
type Calendar struct {
	Chosen, Today guess.Day
	Attempts      map[guess.Day]store.Entry
	// Puzzles says that the attempts are at the daily puzzle.
	Puzzles bool
}

// Page draws the chosen day's month, in weeks from Monday.
func (c Calendar) Page(l *views.Look) views.Page {
	date := c.Chosen.Date()
	first := date.AddDate(0, 0, 1-date.Day())
	cell := min(l.Width/daysInWeek, maxDayWidth)
	weekdays := layout.Each(l.Text.Lines("calendar.weekdays"), func(name string) string {
		return layout.Centre(layout.PadLeft(name, len("[31"))+"  ", cell) // It ends over the last digit of a day.
	})
	daysSinceMonday := (int(first.Weekday()) + daysInWeek - 1) % daysInWeek
	weeks := []string{l.Muted.Paint(strings.Join(weekdays, "")), layout.Spaces(cell * daysSinceMonday)}
	for day := first; day.Month() == first.Month(); day = day.AddDate(0, 0, 1) {
		if layout.Width(weeks[len(weeks)-1]) == daysInWeek*cell {
			weeks = append(weeks, "")
		}
		weeks[len(weeks)-1] += layout.Centre(c.drawDay(l, guess.DayOf(day)), cell)
	}
	weeks = layout.AtLeast(monthLines, weeks)
	if l.Tall() {
		weeks = strings.Split(strings.Join(weeks, "\n\n"), "\n")
	}
	standing := l.Text.Say("calendar.outside")
	if e, played := c.Attempts[c.Chosen]; played {
		standing = l.Dotted(append([]string{l.Text.Standing(e)}, l.Text.Marks(e)...)...)
	} else if c.Chosen == c.Today {
		standing = l.Text.Say("daily.new")
	}
	legend := text.ID("calendar.legend")
	if c.Puzzles {
		legend = "calendar.puzzle_legend"
	}
	month := l.Text.Say("calendar.month", l.Text.Lines("calendar.months")[date.Month()-1], date.Year())
	title := l.Text.Say("title.daily")
	if c.Puzzles {
		title = l.Text.Say("title.daily_puzzle")
	}
	const (
		dropLegend = iota + 1
		dropLowerGap
		dropUpperGap
	)
	marks := l.Text.Lines(legend, l.Glyphs.InPlace, l.Glyphs.Misplaced, l.Glyphs.Out, l.Glyphs.More)
	return views.Page{Title: title, Status: l.Text.Say("title.calendar"), Body: layout.Fit(l.Height,
		layout.Required(l.CentredText(l.Strong, month)...),
		layout.Gap(dropUpperGap),
		layout.Required(l.CentredBlock(weeks)...),
		layout.Gap(dropLowerGap),
		layout.Required(l.CentredText(l.Strong, l.Text.Say("join.label", c.Chosen, standing))...),
		layout.Optional(dropLegend, l.CentredParts(l.Muted, marks...)),
	)}
}

func (c Calendar) drawDay(l *views.Look, day guess.Day) string {
	tone := l.Plain
	mark := " "
	e, played := c.Attempts[day]
	switch {
	case day > c.Today:
		tone = l.Line
	case !played:
	case e.DailyResult().Outcome == guess.Undecided:
		tone = l.Near
		mark = l.Glyphs.More
	case e.DailyResult().Outcome != guess.Won:
		tone = l.Bad
		mark = l.Glyphs.Out
	case e.Origin == store.Archive || !e.DailyResult().FoundInTime():
		tone = l.Near
		mark = l.Glyphs.Misplaced
	default:
		tone = l.Good
		mark = l.Glyphs.InPlace
	}
	label := tone.Paint(layout.PadLeft(strconv.Itoa(day.Date().Day()), 2) + mark)
	if day == c.Chosen {
		return l.Accent.Paint("[") + label + l.Accent.Paint("]")
	}
	return " " + label + " "
}
