package views

import (
	"slices"
	"strconv"
	"strings"

	"caicai/views/layout"
	"caicai/views/text"
)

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
	return append(chart, l.muted.paint(layout.Spaces(labelWidth+2)+l.Text.Say(caption, len(values))))
}
