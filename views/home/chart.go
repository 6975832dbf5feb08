package home

import (
	"slices"
	"strconv"
	"strings"

	"caicai/views"
	"caicai/views/layout"
	"caicai/views/text"
)

const (
	// linesRoundChart is what a chart leaves for the tabs, the headings and the facts on its page.
	linesRoundChart = 14
	minChartLines   = 4
	maxChartLines   = 14
	// axisWidth holds a space and the axis, between the labels and the columns.
	axisWidth = 2
	// maxColumnWidth includes the space after a column.
	maxColumnWidth = 4
)

// drawSkillChart draws the skill in the latest games.
func drawSkillChart(l *views.Look, skills []int) []string {
	const (
		highest = 100
		step    = 10
	)
	return drawColumnChart(l, skills, highest, step, "statistics.chart")
}

// drawRatingChart draws the latest ratings.
func drawRatingChart(l *views.Look, ratings []int) []string {
	const step = 100
	return drawColumnChart(l, ratings, (slices.Max(ratings)+step-1)/step*step, step, "statistics.rating_chart")
}

// drawColumnChart draws a column for each of the latest values that there is room for. Its floor
// is a whole number of steps.
func drawColumnChart(l *views.Look, values []int, highest, step int, caption text.ID) (chart []string) {
	if len(values) < 2 {
		return nil
	}
	labelWidth := len(strconv.Itoa(highest))
	height := max(min(l.Height-linesRoundChart, maxChartLines), minChartLines)
	room := l.ProseWidth() - labelWidth - axisWidth
	values = values[max(len(values)-room, 0):]
	floor := max(slices.Min(values)/step*step-step, 0)
	cell := min(room/len(values), maxColumnWidth)
	byHalves := [...]string{" ", l.Glyphs.Pixels[2], l.Glyphs.Pixels[3]} // Empty, the lower half, and full.
	for line := height - 1; line >= 0; line-- {
		columns := layout.Each(values, func(value int) string {
			halves := max(2*height*(value-floor)/(highest-floor), 1) - 2*line
			glyph := byHalves[max(min(halves, 2), 0)]
			return layout.PadRight(strings.Repeat(glyph, max(cell-1, 1)), cell)
		})
		label := ""
		switch line {
		case height - 1:
			label = strconv.Itoa(highest)
		case 0:
			label = strconv.Itoa(floor)
		}
		axis := l.Muted.Paint(layout.PadLeft(label, labelWidth)) + " " + l.Line.Paint(l.Glyphs.Border.Left)
		chart = append(chart, axis+l.Accent.Paint(strings.Join(columns, "")))
	}
	return append(chart, l.Muted.Paint(layout.Spaces(labelWidth+axisWidth)+l.Text.Say(caption, len(values))))
}
