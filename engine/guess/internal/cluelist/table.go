package cluelist

import (
	"slices"
	"strings"
)

// A table says in which of a row's cells its guess and its clue are.
type table struct {
	delimiter rune
	// width is the number of cells in the heading.
	width int
	guess int
	// clue holds the index of the clue's cell, or those of its two counts.
	clue []int
	// names are those of the two counts, if each has a cell.
	names []name
	// plain is set if the guess and its clue are the only columns, in that order, apart from a row's number.
	plain bool
}

//nolint:gochecknoglobals // They are read-only.
var (
	// A spreadsheet may put a separator in a guess, or decimals after it.
	guessCellPattern = lazyPattern(`^[ '="]*(?:(\d{1,3}[,.' ]\d{3}|\d(?: \d){2,})|(\d{3,}))(?:[.,]0+)?[ "]*$`)
	countCellPattern = lazyPattern(`^ *(\d)(?:[.,]0+)? *$`)
)

// tableOver returns the table that a heading makes with the first row under it, if it makes one.
func (h heading) tableOver(firstRow string) (table, bool) {
	t := table{delimiter: h.delimiter, width: len(h.columns), clue: h.indexes(countColumn), names: h.names}
	if len(t.clue) != 2 || len(t.names) != 2 {
		t.clue, t.names = h.indexes(clueColumn), nil
	}
	if len(t.clue) == 0 || t.names == nil && len(t.clue) > 1 {
		return table{}, false
	}
	// Headings such as "try" or "number" may be over a row's number, so the row itself shows which is the guess.
	cells := splitCells(firstRow, h.delimiter)
	guesses := h.indexes(guessColumn)
	if guesses == nil {
		guesses = h.indexes(otherColumn)
	}
	if len(guesses) > 1 {
		guesses = slices.DeleteFunc(guesses, func(i int) bool { return i >= len(cells) || !guessCellPattern().MatchString(cells[i]) })
	}
	if len(guesses) != 1 || len(cells) <= min(guesses[0], t.clue[0])+1 {
		return table{}, false
	}
	t.guess = guesses[0]
	t.plain = t.clue[0] == t.guess+1 && t.clue[len(t.clue)-1] == t.guess+len(t.clue) && t.width <= t.guess+len(t.clue)+1
	return t, true
}

// readTable reads a row from each line.
func (s *scanner) readTable(t table) (rows []row, fault *Error) {
	for len(rows) <= s.mostRows && s.skipBlankLines() {
		source := s.source(s.at, s.at+len(s.line()))
		r, how := t.readRow(splitCells(s.line(), t.delimiter), s.words)
		switch how {
		case notUnderstood:
			return nil, &Error{Unreadable, source}
		case placesUnsaid:
			return nil, &Error{Unplaced, source}
		case understood:
		}
		r.source, r.interpreted = source, true
		rows = append(rows, r)
		s.nextLine()
	}
	return rows, nil
}

func (t table) readRow(cells []string, words *lexicon) (r row, how understanding) {
	if len(cells) <= max(t.guess, slices.Max(t.clue)) {
		return row{}, notUnderstood
	}
	guess := guessCellPattern().FindStringSubmatch(cells[t.guess])
	if guess == nil {
		return row{}, notUnderstood
	}
	r.digits = digitsOf(guess[1] + guess[2])
	r.reply, how = t.readClue(cells, len(r.digits), words)

	// Cells past the heading's last are a note, unless they could be the rest of the clue, or another row.
	extra := strings.Join(cells[min(t.width, len(cells)):], " ")
	clueIsWhole := t.names != nil || r.reply.isPlain() && len(r.reply.counts) == 2
	if !isBlank(extra) && (!clueIsWhole || strings.ContainsFunc(extra, isDigit)) {
		return row{}, notUnderstood
	}
	return r, how
}

func (t table) readClue(cells []string, digits int, words *lexicon) (reply, understanding) {
	if t.names == nil {
		cell := cells[t.clue[0]]
		r, length, how := words.readReply(cell, digits, []notation{readCountsFirst, readBare})
		if !isBlank(cell[length:]) {
			return reply{}, notUnderstood
		}
		return r, how
	}
	r := reply{form: wordForm}
	for i, column := range t.clue {
		match := countCellPattern().FindStringSubmatch(cells[column])
		if match == nil {
			return reply{}, notUnderstood
		}
		r.counts = append(r.counts, count{int(match[1][0] - '0'), t.names[i]})
	}
	return r, understood
}
