package views

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/store"
	"caicai/views/internal/layout"
)

// histogram draws a row for each count of guesses up to the limit, and points at one
// unless marked is 0. From the twelfth on they share a row.
func (l *Look) histogram(t store.GuessTotal, marked, width int) []string {
	const mostBars = 12
	if t.Wins == 0 {
		return nil
	}
	rows := max(len(t.Histogram), t.Setup.Max)
	bars := make([]int, min(rows, mostBars))
	for i, wins := range t.Histogram {
		bars[min(i, mostBars-1)] += wins
	}
	longest := slices.Max(bars)
	lines := []string{l.muted.paint(l.Say("statistics.histogram"))}
	for i, count := range bars {
		label := strconv.Itoa(i + 1)
		tone := l.accent
		pointed := i+1 == min(marked, mostBars)
		if i == mostBars-1 && rows > mostBars {
			label += "+"
		}
		if pointed {
			label, tone = l.pointer+" "+label, l.good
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

// skillChart draws a column for each of the latest games that there is room for.
func (l *Look) skillChart(skills []int) (chart []string) {
	if len(skills) < 2 {
		return nil
	}
	height, room := max(min(l.height-14, 14), 4), l.proseWidth()-5
	skills = skills[max(len(skills)-room, 0):]
	floor := max(slices.Min(skills)/10*10-10, 0)
	cell := min(room/len(skills), 4)
	for line := height - 1; line >= 0; line-- {
		columns := each(skills, func(skill int) string {
			halves := max(2*height*(skill-floor)/(100-floor), 1) - 2*line
			return layout.PadRight(strings.Repeat([...]string{" ", l.pixels[2], l.pixels[3]}[max(min(halves, 2), 0)], max(cell-1, 1)), cell)
		})
		label := ""
		switch line {
		case height - 1:
			label = "100"
		case 0:
			label = strconv.Itoa(floor)
		}
		chart = append(chart, l.muted.paint(layout.PadLeft(label, 3))+" "+l.line.paint(l.border.Left)+l.accent.paint(strings.Join(columns, "")))
	}
	return append(chart, l.muted.paint(layout.Spaces(5)+l.Say("statistics.chart", len(skills))))
}
