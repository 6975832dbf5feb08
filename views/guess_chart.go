package views

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/store"
	"caicai/views/layout"
	"caicai/views/text"
)

// histogram draws a row for each count of guesses up to the limit, and points at one
// unless marked is 0. From the twelfth on they share a row.
func (l *Look) histogram(t store.GuessTotal, marked, width int) []string {
	const maxBars = 12
	if t.Wins == 0 {
		return nil
	}
	rows := max(len(t.Histogram), t.Setup.Max)
	bars := make([]int, min(rows, maxBars))
	for i, wins := range t.Histogram {
		bars[min(i, maxBars-1)] += wins
	}
	longest := slices.Max(bars)
	lines := []string{l.muted.paint(l.Say("statistics.histogram"))}
	for i, count := range bars {
		label := strconv.Itoa(i + 1)
		tone := l.accent
		pointed := i+1 == min(marked, maxBars)
		if i == maxBars-1 && rows > maxBars {
			label += "+"
		}
		if pointed {
			label = l.pointer + " " + label
			tone = l.good
		} else if marked > 0 {
			tone = l.muted
		}
		bar := tone.paint(strings.Repeat(l.slab, (min(width-12, 40)*count+longest-1)/longest)) + " " + strconv.Itoa(count)
		if count == 0 {
			bar = l.line.paint(l.miss)
		}
		lines = append(lines, layout.PadLeft(tone.paint(label), 4)+" "+bar)
	}
	return lines
}

// skillChart draws the skill in the latest games.
func (l *Look) skillChart(skills []int) []string {
	const highest, step = 100, 10
	return l.columnChart(skills, highest, step, "statistics.chart")
}

// ratingChart draws the latest ratings.
func (l *Look) ratingChart(ratings []int) []string {
	const step = 100
	return l.columnChart(ratings, (slices.Max(ratings)+step-1)/step*step, step, "statistics.rating_chart")
}

// columnChart draws a column for each of the latest values that there is room for. Its floor
// is a whole number of steps.
func (l *Look) columnChart(values []int, highest, step int, caption text.ID) (chart []string) {
	if len(values) < 2 {
		return nil
	}
	labelWidth := len(strconv.Itoa(highest))
	height := max(min(l.height-14, 14), 4)
	room := l.proseWidth() - labelWidth - 2
	values = values[max(len(values)-room, 0):]
	floor := max(slices.Min(values)/step*step-step, 0)
	cell := min(room/len(values), 4)
	for line := height - 1; line >= 0; line-- {
		columns := each(values, func(value int) string {
			halves := max(2*height*(value-floor)/(highest-floor), 1) - 2*line
			return layout.PadRight(strings.Repeat([...]string{" ", l.pixels[2], l.pixels[3]}[max(min(halves, 2), 0)], max(cell-1, 1)), cell)
		})
		label := ""
		switch line {
		case height - 1:
			label = strconv.Itoa(highest)
		case 0:
			label = strconv.Itoa(floor)
		}
		chart = append(chart, l.muted.paint(layout.PadLeft(label, labelWidth))+" "+l.line.paint(l.border.Left)+l.accent.paint(strings.Join(columns, "")))
	}
	return append(chart, l.muted.paint(layout.Spaces(labelWidth+2)+l.Say(caption, len(values))))
}
