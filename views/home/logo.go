package home

import (
	"caicai/views"
)

const logoPicture = `
................##..................##
................##..................##
......................................
.#####..#####...##...#####..#####...##
###.........##..##..###.........##..##
##.......#####..##..##.......#####..##
###.....##..##..##..###.....##..##..##
.#####...#####..##...#####...#####..##`

func drawLogo(l *views.Look) []string {
	if l.Glyphs.ASCII {
		return l.Boxed(l.Accent, l.Accent.Paint("  c a i c a i  "))
	}
	return l.Accent.PaintAll(l.Picture(logoPicture, views.Unmirrored))
}
