package rps

import (
	"fmt"
	"strings"

	"caicai/engine/rps"
	"caicai/views"
	"caicai/views/layout"
)

// drawLeadChart draws wins less losses from the first round to the last, as an
// area above and below a zero line.
func drawLeadChart(l *views.Look, rounds []rps.Round, width int) []string {
	const lines = 4
	leads := make([]int, len(rounds))
	lead := 0
	top := 0
	bottom := 0
	for i, r := range rounds {
		lead += r.Outcome().Net()
		leads[i] = lead
		top = max(top, lead)
		bottom = min(bottom, lead)
	}
	// Each side of the line gets its share of the height, and a line if it is used at all.
	span := max(top-bottom, 1)
	above := min(max((lines*top+span/2)/span, min(top, 1)), lines-min(-bottom, 1))
	above = min(above, (top+1)/2) // A lead of one is half a line at most.
	below := min(lines-above, (1-bottom)/2)
	margin := len(fmt.Sprint(max(top, -bottom))) + 1
	columns := width - margin - 1

	// row draws the line that is so many from the zero line, on the side of sign.
	row := func(sign, distance, height, extreme int, tone views.Style, partial string) string {
		var out strings.Builder
		scale := max(extreme, 2*height)
		for x := range columns {
			reach := sign * leads[((x+1)*len(leads)-1)/columns]
			pixels := (2*height*reach+scale-1)/scale - 2*distance
			out.WriteString([...]string{" ", partial, l.Glyphs.Pixels[3]}[max(min(pixels, 2), 0)])
		}
		label := ""
		if distance == height-1 {
			label = fmt.Sprintf("%+d", sign*extreme)
		}
		return l.Muted.Paint(layout.PadLeft(label, margin)) + " " + tone.Paint(out.String())
	}
	var chart []string
	for distance := above - 1; distance >= 0; distance-- {
		chart = append(chart, row(1, distance, above, top, l.Good, l.Glyphs.Pixels[2]))
	}
	zeroLine := l.Line.Paint(strings.Repeat(l.Glyphs.Border.Top, columns))
	chart = append(chart, l.Muted.Paint(layout.PadLeft("0", margin))+" "+zeroLine)
	for distance := range below {
		chart = append(chart, row(-1, distance, below, -bottom, l.Bad, l.Glyphs.Pixels[1]))
	}
	return chart
}
