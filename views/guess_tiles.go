package views

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"caicai/views/layout"
)

const (
	tileWidth, tileLines = 5, 3
	// labelWidth holds a pointer, a row's number and a gap.
	labelWidth = 6
	// clueWidth holds a gap and a clue such as 1A2B.
	clueWidth = 7
	// minTileRows is the least that is worth scrolling through.
	minTileRows = 5
)

// tilesWidth is the width of a sheet in tiles.
func (s sheet) tilesWidth() int {
	width := labelWidth + s.digits*tileWidth + clueWidth
	if s.credited {
		return width
	}
	return width + len("  ") + s.digits
}

// tileForm returns the form with tiles, and whether it suits a space.
func (l *Look) tileForm(s sheet, width, height int) (historyForm, bool) {
	rows := min(height/tileLines, s.slots)
	enoughRows := rows == s.slots || !s.whole && rows >= minTileRows
	return historyForm{tiled: true, rows: rows, columns: 1}, l.large && enoughRows && s.tilesWidth() <= width
}

// tiles draws a sheet with a tile for each digit, and at most so many rows.
func (l *Look) tiles(s sheet, rows, back int) (lines []string) {
	first, end := s.visible(rows, back)
	for i := first; i < end; i++ {
		lines = append(lines, l.tileRow(s, i, l.rowNumber(s, i, first, end))...)
	}
	return lines
}

func (l *Look) tileRow(s sheet, row int, number string) []string {
	pointer := " "
	if slices.Contains(s.cited, row) {
		pointer = l.accent.paint(l.pointer)
	}
	label := layout.PadRight(pointer+layout.PadLeft(number, 3), labelWidth)
	var beside string
	if _, clue, pegs := l.cellsOf(s, row, ""); clue != "" {
		beside = layout.PadLeft(clue, clueWidth)
		if pegs != "" {
			beside += "  " + pegs
		}
	}
	lines := layout.Beside(0, []string{"", label}, l.guessTiles(s, row), []string{"", beside})
	return each(lines, func(line string) string { return layout.PadRight(line, s.tilesWidth()) })
}

// guessTiles draws the guess of a row. The next one is typed where it will stand.
func (l *Look) guessTiles(s sheet, row int) []string {
	isNext := row == len(s.Turns)
	if isNext && s.entry != nil {
		room := s.tilesWidth() - labelWidth
		const boxed = true
		if utf8.RuneCountInString(s.entry.Value)*tileWidth > room {
			return l.entryLine(*s.entry, room, boxed)
		}
		return l.entry(*s.entry, s.digits, room, boxed)
	}
	tiles := make([][]string, s.digits)
	for place := range tiles {
		switch {
		case row < len(s.Turns):
			tiles[place] = l.playedTile(s, row, place)
		case isNext && s.Proposed.Len() > 0:
			tiles[place] = l.boxed(l.accent, " "+l.accent.paint(strconv.Itoa(s.Proposed.Digit(place)))+" ")
		default:
			tiles[place] = l.boxed(l.line, "   ")
		}
	}
	return layout.Beside(0, tiles...)
}

func (l *Look) playedTile(s sheet, row, place int) []string {
	played := s.Turns[row].Guess
	tone, mark := l.digitStyle(s, row, played, place)
	if tone == l.plain {
		tone = l.strong
	}
	edge := l.muted
	if s.credited || tone == l.accent {
		edge = tone
	}
	face := " " + tone.paint(strconv.Itoa(played.Digit(place))+mark)
	return l.boxed(edge, layout.PadRight(face, tileWidth-2))
}
