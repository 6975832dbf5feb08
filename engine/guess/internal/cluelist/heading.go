package cluelist

import (
	"encoding/csv"
	"slices"
	"strings"
)

// A heading is a line above the rows that names their columns. The zero value is no heading.
type heading struct {
	// delimiter is a space if only spaces stand between the columns.
	delimiter rune
	columns   []column
	// names are those of the counts, in the heading's order.
	names []name
	// doubtfulOrder is set if the heading hints that bare counts are not in the usual order, but does not settle it.
	doubtfulOrder bool
	// speaksOfBulls is set if any line above the rows does.
	speaksOfBulls bool
	// isUnread is set if there are lines above the rows, and none names a clue in words that are known.
	isUnread bool
}

// A column is what one cell of a heading says.
type column struct {
	kind  columnKind
	names []name
}

type columnKind uint8

const (
	otherColumn columnKind = iota
	guessColumn
	clueColumn
	countColumn
)

//nolint:gochecknoglobals // They are read-only.
var (
	longNamePattern   = lazyPattern(`\b(?:` + longNames + `)\b`)
	letterNamePattern = lazyPattern(`\b[abchsw]\b`)
	widePattern       = lazyPattern(`  +`)
)

func (l *lexicon) readHeading(line string) heading {
	h := heading{delimiter: ' '}
	if i := strings.IndexAny(line, "\t|│;,"); i >= 0 {
		h.delimiter = []rune(line[i:])[0]
	}
	cells := splitCells(line, h.delimiter)
	if wide := widePattern().Split(strings.TrimSpace(line), -1); h.delimiter == ' ' && len(wide) > 1 {
		cells = wide
	}
	for _, cell := range cells {
		c := l.readColumn(cell)
		h.columns, h.names = append(h.columns, c), append(h.names, c.names...)
	}
	h.speaksOfBulls = slices.Contains(h.names, nameOf("bull"))

	// Among words that name no column, as in "Cows and Bulls", names are more likely part of a title.
	isTitle := h.delimiter == ' ' && slices.ContainsFunc(h.columns[min(1, len(h.columns)):], column.isOther)
	switch {
	case isTitle:
		reversed := len(h.names) == 2 && h.names[0].role == misplacedRole && h.names[1].role == inPlaceRole
		return heading{doubtfulOrder: reversed, speaksOfBulls: h.speaksOfBulls}
	case len(h.names) == 1:
		h.doubtfulOrder = h.loneCountIsOutOfOrder()
	}
	return h
}

func (c column) isOther() bool { return c.kind == otherColumn }

func (h heading) namesAClue() bool {
	return len(h.names) > 0 || h.doubtfulOrder || len(h.indexes(clueColumn)) > 0
}

// loneCountIsOutOfOrder reports whether the one count that a heading names is
// not where it would be in "guess, in place, misplaced".
func (h heading) loneCountIsOutOfOrder() bool {
	guesses, counts := h.indexes(guessColumn), h.indexes(countColumn)
	if len(guesses) == 0 {
		return false
	}
	followsGuess := counts[0] == guesses[len(guesses)-1]+1
	return h.names[0].role == misplacedRole && followsGuess || h.names[0].role == inPlaceRole && !followsGuess
}

// indexes returns those of the columns of a kind.
func (h heading) indexes(kind columnKind) (found []int) {
	for i, c := range h.columns {
		if c.kind == kind {
			found = append(found, i)
		}
	}
	return found
}

func (l *lexicon) readColumn(cell string) column {
	cell = withoutPunctuation(cell)
	names := l.namesIn(cell)
	switch {
	case len(names) == 1:
		return column{countColumn, names}
	case len(names) == 2:
		return column{clueColumn, names}
	case l.clue.occurIn(cell):
		return column{kind: clueColumn}
	case l.guess.occurIn(cell):
		return column{kind: guessColumn}
	}
	return column{kind: otherColumn}
}

// namesIn returns the counts that a heading's cell names, by the clearest words that it has.
func (l *lexicon) namesIn(cell string) (names []name) {
	shape, _ := shapeOf(l.split(cell), 0)
	words := longNamePattern().FindAllString(cell, -1)
	switch {
	case words != nil:
	case strings.ContainsRune(shape, rune(misplaced)):
		return []name{{role: misplacedRole}}
	case strings.ContainsRune(shape, rune(inPlace)):
		return []name{{role: inPlaceRole}}
	case shape == string(right):
		return []name{{role: rightRole}}
	case len(strings.Fields(cell)) <= 2: // In a longer cell, "a" is more likely the article.
		words = letterNamePattern().FindAllString(cell, -1)
	}
	for _, word := range words {
		names = append(names, nameOf(word))
	}
	return names
}

func splitCells(line string, delimiter rune) []string {
	if delimiter == ' ' {
		return strings.Fields(line)
	}
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma = delimiter
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = delimiter != '\t'
	cells, _ := reader.Read() // With lazy quotes, only an empty line fails, and that has no cells.
	return cells
}
