package views

import (
	"strings"

	"caicai/views/layout"
)

// A figure is a digit, or one of two stages of a card that turns over to show one.
type figure int

const (
	faceDown figure = 10 + iota
	edgeOn
)

// The size of a figure in cells, before any scaling.
const (
	figureWidth = 5
	figureLines = 3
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

// figure draws a figure, at twice the size if asked.
func (l *Look) figure(f figure, doubled bool) []string {
	const perRow = int(edgeOn) + 1
	column := func(sheet string) (rows []string) {
		for cells, i := strings.Fields(sheet), int(f); i < len(cells); i += perRow {
			rows = append(rows, cells[i])
		}
		return rows
	}
	switch {
	case doubled:
		return each(column(figurePictures)[:5], strings.NewReplacer("#", l.full+l.full, ".", "  ").Replace)
	case l.ascii:
		return each(column(figureStrokes), func(row string) string { return strings.ReplaceAll(row, ".", " ") })
	}
	return l.picture(strings.Join(column(figurePictures), " "), false)
}

// figures draws a run of digits in one tone.
func (l *Look) figures(tone style, digits string) []string {
	var blocks [][]string
	for _, digit := range digits {
		blocks = append(blocks, l.figure(figure(digit-'0'), false))
	}
	return tone.paintAll(layout.Beside(2, blocks...))
}
