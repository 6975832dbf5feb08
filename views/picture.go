package views

import (
	"slices"
	"strings"
)

// The values of the mirrored argument of Picture.
const (
	Unmirrored = false
	Mirrored   = true
)

// Picture draws pixels as text, mirrored if asked. Each word of pixels is a row, in which # is ink.
// A character holds two rows: bit 1 of its shape is the upper pixel, and bit 2 the lower.
func (l *Look) Picture(pixels string, mirrored bool) []string {
	rows := strings.Fields(pixels)
	lines := make([]string, len(rows)/2)
	for i := range lines {
		upper := rows[2*i]
		lower := rows[2*i+1]
		drawn := make([]string, len(upper))
		for x := range drawn {
			shape := 0
			if upper[x] == '#' {
				shape |= 1
			}
			if lower[x] == '#' {
				shape |= 2
			}
			drawn[x] = l.Glyphs.Pixels[shape]
		}
		if mirrored {
			slices.Reverse(drawn)
		}
		lines[i] = strings.Join(drawn, "")
	}
	return lines
}
