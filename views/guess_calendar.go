package views

import (
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/views/layout"
	"caicai/views/text"
)

// Calendar is the state of the screen that shows the daily numbers of a month.
type Calendar struct {
	Chosen, Today guess.Day
	Attempts      map[guess.Day]store.Entry
	// Puzzles says that the attempts are at the daily puzzle.
	Puzzles bool
}

// Calendar draws the chosen day's month, in weeks from Monday.
func (l *Look) Calendar(c Calendar) Page {
	date := c.Chosen.Date()
	first := date.AddDate(0, 0, 1-date.Day())
	cell := min(l.width/7, 9)
	weeks := []string{l.muted.paint(strings.Join(each(l.Text.Lines("calendar.weekdays"), func(name string) string {
		return layout.Centre(layout.PadLeft(name, 3)+"  ", cell)
	}), "")), layout.Spaces(cell * ((int(first.Weekday()) + 6) % 7))}
	for day := first; day.Month() == first.Month(); day = day.AddDate(0, 0, 1) {
		if layout.Width(weeks[len(weeks)-1]) == 7*cell {
			weeks = append(weeks, "")
		}
		weeks[len(weeks)-1] += layout.Centre(l.calendarDay(c, guess.DayOf(day)), cell)
	}
	weeks = layout.AtLeast(7, weeks)
	if l.tall() {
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
	return Page{title: title, status: l.Text.Say("title.calendar"), body: layout.Fit(l.height,
		layout.Required(l.say(l.strong, month)...),
		layout.Gap(3),
		layout.Required(l.block(weeks)...),
		layout.Gap(2),
		layout.Required(l.say(l.strong, l.Text.Say("join.label", c.Chosen, standing))...),
		layout.Optional(1, l.sayDotted(l.muted, l.Text.Lines(legend, l.inPlace, l.misplaced, l.out, l.more)...)),
	)}
}

func (l *Look) calendarDay(c Calendar, day guess.Day) string {
	tone := l.plain
	mark := " "
	e, played := c.Attempts[day]
	switch {
	case day > c.Today:
		tone = l.line
	case !played:
	case e.DailyResult().Outcome == guess.Undecided:
		tone = l.near
		mark = l.more
	case e.DailyResult().Outcome != guess.Won:
		tone = l.bad
		mark = l.out
	case e.Origin == store.Archive || !e.DailyResult().FoundInTime():
		tone = l.near
		mark = l.misplaced
	default:
		tone = l.good
		mark = l.inPlace
	}
	label := tone.paint(layout.PadLeft(strconv.Itoa(day.Date().Day()), 2) + mark)
	if day == c.Chosen {
		return l.accent.paint("[") + label + l.accent.paint("]")
	}
	return " " + label + " "
}
