package board

import (
	"strconv"
	"unicode/utf8"

	"caicai/views"
	"caicai/views/layout"
)

const (
	// TileWidth is the width of one digit's tile, with its border.
	TileWidth = 5
	// TileLines is the height of a tile, with its border.
	TileLines = 3
	// tileFaceWidth is what lies inside a tile's border.
	tileFaceWidth = TileWidth - 2
	// rowNumberWidth is the part of the label that holds the row's number.
	rowNumberWidth = 3
	// LabelWidth holds a pointer, a row's number and a gap.
	LabelWidth = 6
	// ClueWidth holds a gap and a clue such as 1A2B.
	ClueWidth = 7
	// minTileRows is the least that is worth scrolling through.
	minTileRows = 5
)

// tilesWidth is the width of a history in tiles.
func (h History) tilesWidth() int {
	width := LabelWidth + h.Digits*TileWidth + ClueWidth
	if h.credited {
		return width
	}
	return width + len("  ") + h.Digits
}

// tileForm returns the form with tiles, and whether it suits a space.
func (h History) tileForm(l *views.Look, width, height int) (Form, bool) {
	rows := min(height/TileLines, h.Slots)
	enoughRows := rows == h.Slots || !h.whole && rows >= minTileRows
	return Form{tiled: true, rows: rows, columns: 1}, l.Large && enoughRows && h.tilesWidth() <= width
}

// drawTiles draws a history with a tile for each digit, and at most so many rows.
func (h History) drawTiles(l *views.Look, rows, back int) (lines []string) {
	first, end := h.visibleRows(rows, back)
	for i := first; i < end; i++ {
		lines = append(lines, h.TileRow(l, i, h.drawRowNumber(l, i, first, end))...)
	}
	return lines
}

// TileRow draws one row in tiles: its number, its guess, and its clue if it has one.
func (h History) TileRow(l *views.Look, row int, number string) []string {
	pointer := " "
	if h.isPointedAt(row) {
		pointer = l.Accent.Paint(l.Glyphs.Pointer)
	}
	label := layout.PadRight(pointer+layout.PadLeft(number, rowNumberWidth), LabelWidth)
	var beside string
	if _, clue, pegs := h.drawCells(l, row, ""); clue != "" {
		beside = layout.PadLeft(clue, ClueWidth)
		if pegs != "" {
			beside += "  " + pegs
		}
	}
	lines := layout.Beside(0, []string{"", label}, h.drawGuessTiles(l, row), []string{"", beside})
	return layout.Each(lines, func(line string) string { return layout.PadRight(line, h.tilesWidth()) })
}

// drawGuessTiles draws the guess of a row. The next one is typed where it will stand.
func (h History) drawGuessTiles(l *views.Look, row int) []string {
	isNext := row == len(h.Turns)
	if isNext && h.entry != nil {
		room := h.tilesWidth() - LabelWidth
		if utf8.RuneCountInString(h.entry.Value)*TileWidth > room {
			return l.EntryLine(*h.entry, room, views.InBoxes)
		}
		return l.EntryCells(*h.entry, h.Digits, room, views.InBoxes)
	}
	tiles := make([][]string, h.Digits)
	for place := range tiles {
		switch {
		case row < len(h.Turns):
			tiles[place] = h.drawPlayedTile(l, row, place)
		case isNext && h.Proposed.Len() > 0:
			tiles[place] = l.Boxed(l.Accent, " "+l.Accent.Paint(strconv.Itoa(h.Proposed.Digit(place)))+" ")
		default:
			tiles[place] = l.Boxed(l.Line, layout.Spaces(tileFaceWidth))
		}
	}
	return layout.Beside(0, tiles...)
}

func (h History) drawPlayedTile(l *views.Look, row, place int) []string {
	played := h.Turns[row].Guess
	tone, mark := h.digitStyle(l, row, played, place)
	if tone == l.Plain {
		tone = l.Strong
	}
	edge := l.Muted
	if h.credited || tone == l.Accent || h.isFaded(row) {
		edge = tone
	}
	face := " " + tone.Paint(strconv.Itoa(played.Digit(place))+mark)
	return l.Boxed(edge, layout.PadRight(face, tileFaceWidth))
}
