package views

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/store"
	"caicai/views/layout"
)

// Histogram draws a row for each count of guesses up to the limit, and points at one
// unless marked is 0. From the twelfth on they share a row.
func (l *Look) Histogram(t store.GuessTotal, marked, width int) []string {
	const (
		maxBars    = 12
		labelWidth = 4
		// textWidth is kept for the label before a bar and the count after it.
		textWidth   = 12
		maxBarWidth = 40
	)
	if t.Wins == 0 {
		return nil
	}
	rows := max(len(t.Histogram), t.Setup.Max)
	bars := make([]int, min(rows, maxBars))
	for i, wins := range t.Histogram {
		bars[min(i, maxBars-1)] += wins
	}
	longest := slices.Max(bars)
	lines := []string{l.Muted.Paint(l.Text.Say("statistics.histogram"))}
	for i, count := range bars {
		label := strconv.Itoa(i + 1)
		tone := l.Accent
		pointed := i+1 == min(marked, maxBars)
		if i == maxBars-1 && rows > maxBars {
			label += "+"
		}
		if pointed {
			label = l.Glyphs.Pointer + " " + label
			tone = l.Good
		} else if marked > 0 {
			tone = l.Muted
		}
		// The length is rounded up, so that a single win shows.
		length := (min(width-textWidth, maxBarWidth)*count + longest - 1) / longest
		bar := tone.Paint(strings.Repeat(l.Glyphs.Slab, length)) + " " + strconv.Itoa(count)
		if count == 0 {
			bar = l.Line.Paint(l.Glyphs.Miss)
		}
		lines = append(lines, layout.PadLeft(tone.Paint(label), labelWidth)+" "+bar)
	}
	return lines
}
