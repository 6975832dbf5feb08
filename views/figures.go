package views

import (
	"strings"

	"caicai/views/layout"
)

// A Figure is a digit, or one of two stages of a card that turns over to show one.
type Figure int

const (
	// FaceDown is the back of the card.
	FaceDown Figure = 10 + iota
	// EdgeOn is the card half turned.
	EdgeOn
)

// The size of a figure in cells, before any scaling.
const (
	FigureWidth = 5
	FigureLines = 3
)

const figurePictures = `
.###. ..#.. ####. ####. #..#. ##### .###. ##### .###. .###. ##### .....
#...# .##.. ....# ....# #..#. #.... #.... ....# #...# #...# ##### .....
#...# ..#.. .###. .###. ##### ####. ####. ...#. .###. .#### ##### #####
#...# ..#.. #.... ....# ...#. ....# #...# ..#.. #...# ....# ##### .....
.###. .###. ##### ####. ...#. ####. .###. ..#.. .###. .###. ##### .....
..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... .....`

// ASCII has no half cells, so its small figures are made of strokes.
const figureStrokes = `
.___. ..... .___. .___. ..... .___. .___. .___. .___. .___. .___. .....
|...| ...|. .___| .___| |___| |___. |___. ....| |___| |___| |###| _____
|___| ...|. |___. .___| ....| .___| |___| ....| |___| .___| |###| .....`

// The values of the doubled argument of Figure.
const (
	NormalSize = false
	DoubleSize = true
)

// FigureGap is between the figures of a number.
const FigureGap = 2

// Figure draws a figure, at twice the size if asked.
func (l *Look) Figure(f Figure, doubled bool) []string {
	const perRow = int(EdgeOn) + 1
	column := func(pictures string) (rows []string) {
		for cells, i := strings.Fields(pictures), int(f); i < len(cells); i += perRow {
			rows = append(rows, cells[i])
		}
		return rows
	}
	switch {
	case doubled:
		const inkedRows = 5 // The last row of a picture is blank, and only fills out its half cells.
		widen := strings.NewReplacer("#", l.Glyphs.full+l.Glyphs.full, ".", "  ")
		return layout.Each(column(figurePictures)[:inkedRows], widen.Replace)
	case l.Glyphs.ASCII:
		return layout.Each(column(figureStrokes), func(row string) string { return strings.ReplaceAll(row, ".", " ") })
	}
	return l.Picture(strings.Join(column(figurePictures), " "), Unmirrored)
}

// Figures draws a run of digits in one tone.
func (l *Look) Figures(tone Style, digits string) []string {
	var blocks [][]string
	for _, digit := range digits {
		blocks = append(blocks, l.Figure(Figure(digit-'0'), NormalSize))
	}
	return tone.PaintAll(layout.Beside(FigureGap, blocks...))
}
