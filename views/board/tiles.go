package board

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"caicai/views"
	"caicai/views/layout"
)

const (
	TileWidth, TileLines = 5, 3
	// LabelWidth holds a pointer, a row's number and a gap.
	LabelWidth = 6
	// ClueWidth holds a gap and a clue such as 1A2B.
	ClueWidth = 7
	// minTileRows is the least that is worth scrolling through.
	minTileRows = 5
)

// tilesWidth is the width of a sheet in tiles.
func (s History) tilesWidth() int {
	width := LabelWidth + s.Digits*TileWidth + ClueWidth
	if s.credited {
		return width
	}
	return width + len("  ") + s.Digits
}

// tileForm returns the form with tiles, and whether it suits a space.
func (s History) tileForm(l *views.Look, width, height int) (Form, bool) {
	rows := min(height/TileLines, s.Slots)
	enoughRows := rows == s.Slots || !s.whole && rows >= minTileRows
	return Form{tiled: true, rows: rows, columns: 1}, l.Large && enoughRows && s.tilesWidth() <= width
}

// drawTiles draws a sheet with a tile for each digit, and at most so many rows.
func (s History) drawTiles(l *views.Look, rows, back int) (lines []string) {
	first, end := s.visible(rows, back)
	for i := first; i < end; i++ {
		lines = append(lines, s.TileRow(l, i, s.rowNumber(l, i, first, end))...)
	}
	return lines
}

func (s History) TileRow(l *views.Look, row int, number string) []string {
	pointer := " "
	if slices.Contains(s.Cited, row) {
		pointer = l.Accent.Paint(l.Glyphs.Pointer)
	}
	label := layout.PadRight(pointer+layout.PadLeft(number, 3), LabelWidth)
	var beside string
	if _, clue, pegs := s.cells(l, row, ""); clue != "" {
		beside = layout.PadLeft(clue, ClueWidth)
		if pegs != "" {
			beside += "  " + pegs
		}
	}
	lines := layout.Beside(0, []string{"", label}, s.guessTiles(l, row), []string{"", beside})
	return layout.Each(lines, func(line string) string { return layout.PadRight(line, s.tilesWidth()) })
}

// guessTiles draws the guess of a row. The next one is typed where it will stand.
func (s History) guessTiles(l *views.Look, row int) []string {
	isNext := row == len(s.Turns)
	if isNext && s.entry != nil {
		room := s.tilesWidth() - LabelWidth
		const boxed = true
		if utf8.RuneCountInString(s.entry.Value)*TileWidth > room {
			return l.EntryLine(*s.entry, room, boxed)
		}
		return l.EntryCells(*s.entry, s.Digits, room, boxed)
	}
	tiles := make([][]string, s.Digits)
	for place := range tiles {
		switch {
		case row < len(s.Turns):
			tiles[place] = s.playedTile(l, row, place)
		case isNext && s.Proposed.Len() > 0:
			tiles[place] = l.Boxed(l.Accent, " "+l.Accent.Paint(strconv.Itoa(s.Proposed.Digit(place)))+" ")
		default:
			tiles[place] = l.Boxed(l.Line, "   ")
		}
	}
	return layout.Beside(0, tiles...)
}

func (s History) playedTile(l *views.Look, row, place int) []string {
	played := s.Turns[row].Guess
	tone, mark := s.digitStyle(l, row, played, place)
	if tone == l.Plain {
		tone = l.Strong
	}
	edge := l.Muted
	if s.credited || tone == l.Accent {
		edge = tone
	}
	face := " " + tone.Paint(strconv.Itoa(played.Digit(place))+mark)
	return l.Boxed(edge, layout.PadRight(face, TileWidth-2))
}
