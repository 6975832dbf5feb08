package cluelist

import (
	"encoding/csv"
	"slices"
	"strings"
)

// A spreadsheet may put a separator in a guess, or decimals after a number.
//
//nolint:gochecknoglobals // They are read-only.
var (
	guessCellPattern = lazyPattern(`^\W*?(\d{1,3}[,.' ]\d{3}|\d(?:[ -]\d){2,}|\d{3,})(?:[.,]0+)?[ "'*` + "`" + `]*$`)
	countCellPattern = lazyPattern(`^[ "]*(\d)(?:[.,]0+)?[ "]*$`)
)

// splitRecord returns the cells of the record that starts a span, with their quotes. Only a
// well-formed record may run over several lines, so that a stray quote cannot swallow the rows below it.
func (t text) splitRecord(s span, delimiter rune) []span {
	newReader := func(to int) *csv.Reader {
		reader := csv.NewReader(strings.NewReader(t.folded[s.from:to]))
		reader.Comma = delimiter
		reader.TrimLeadingSpace = delimiter != '\t'
		return reader
	}
	reader := newReader(s.to)
	record, err := reader.Read()
	if err != nil {
		reader = newReader(t.lineAt(s.from).to)
		reader.LazyQuotes = true
		record, _ = reader.Read() // With lazy quotes, only an empty line fails, and that has no cells.
	}
	whole := strings.TrimSuffix(t.folded[s.from:s.from+int(reader.InputOffset())], "\n")
	lines := strings.SplitAfter(whole, "\n")
	cells := make([]span, len(record))
	for i := range cells {
		line, column := reader.FieldPos(i)
		from := s.from + min(len(strings.Join(lines[:line-1], ""))+column-1, len(whole))
		cells[i] = span{from, s.from + len(whole)}
		if i > 0 {
			previous := strings.TrimRight(t.folded[cells[i-1].from:from], " ")
			cells[i-1].to = cells[i-1].from + len(strings.TrimSuffix(previous, string(delimiter)))
		}
	}
	return cells
}

func spanOfCells(cells []span) span { return span{cells[0].from, cells[len(cells)-1].to} }

// readRecord reads the record at an offset by its columns, and returns where it ends. It returns 0 for one
// that does not keep to them, or has more than they account for. That is then read like any other line.
func (r *reader) readRecord(from int) (end int, err *Error) {
	cells := r.splitRecord(span{from, len(r.folded)}, r.heading.delimiter)
	record := span{from, cells[len(cells)-1].to}
	if r.isUnusedRecord(cells) {
		r.interpreted = true
		return record.to, nil
	}
	guess, digits := r.findGuessCell(cells)
	if !r.keepsToColumns(cells) {
		return 0, nil
	}
	if digits == "" {
		return 0, r.checkMissingGuess(cells)
	}
	replies, err := r.repliesIn(cells, guess, len(digits))
	if len(replies) == 0 {
		return 0, err
	}
	// The later records have their guess where the first had, even under an unknown heading.
	r.heading.columns[guess].kind = guessColumn
	r.interpreted = true
	r.rows = append(r.rows, row{span: record, digits: digits, replies: replies})
	return record.to, nil
}

// isUnusedRecord reports whether a record has nothing but the number of its row, as the last rows of a form do.
func (r *reader) isUnusedRecord(cells []span) bool {
	tokens := r.tokens(spanOfCells(cells))
	guesses := r.heading.indexes(guessColumn)
	if len(tokens) != 1 || len(guesses) == 0 || len(cells) != len(r.heading.columns) {
		return false
	}
	return tokens[0].isSmallNumber() && tokens[0].to <= cells[guesses[len(guesses)-1]].from
}

// findGuessCell returns the index and the digits of a record's one guess. Headings such as "try" or "number"
// may be over a row's number, so the cells decide among them. The digits are empty unless there is just one.
func (r *reader) findGuessCell(cells []span) (index int, digits string) {
	candidates := r.heading.indexes(guessColumn)
	if len(candidates) == 0 {
		candidates = r.heading.indexes(otherColumn)
	}
	for _, i := range candidates {
		if i >= len(cells) {
			break
		}
		match := guessCellPattern().FindStringSubmatch(r.folded[cells[i].from:cells[i].to])
		if match == nil {
			continue
		}
		if digits != "" {
			return 0, ""
		}
		index = i
		digits = strings.NewReplacer(",", "", ".", "", "'", "", " ", "", "-", "").Replace(match[1])
	}
	return index, digits
}

// checkMissingGuess refuses a record that has its clue where the headings say, but no guess.
func (r *reader) checkMissingGuess(cells []span) *Error {
	guess := r.heading.guessIndex()
	if len(cells) != len(r.heading.columns) || r.heading.columns[guess].kind != guessColumn {
		return nil
	}
	tokens := r.tokens(cells[guess])
	if guessIndex(tokens) < len(tokens) { // It has more than the guess, which may be a label.
		return nil
	}
	if replies, _ := r.repliesIn(cells, guess, minDigits); len(replies) == 0 {
		return nil
	}
	return r.badCell(cells, r.heading.columns[guess])
}

// badCell quotes a record, and names the column that is at fault in it.
func (r *reader) badCell(cells []span, c column) *Error {
	err := r.fault(BadCell, spanOfCells(cells))
	err.Source.Part = r.original(c.span)
	return err
}

// keepsToColumns reports whether each cell is under a heading. Only counts with a
// column each may have a note beyond the last, since a clue's cell could run on into it.
func (r *reader) keepsToColumns(cells []span) bool {
	width := len(r.heading.columns)
	if len(cells) <= width {
		return len(cells) == width || r.heading.delimiter != ' '
	}
	beyond := r.tokens(spanOfCells(cells[width:]))
	mayHaveNote := len(r.heading.indexes(countColumn)) > 1
	return len(beyond) == 0 || mayHaveNote && !slices.ContainsFunc(beyond, token.isCountLike)
}

// repliesIn returns every reply in a record, or none if its columns do not account for them.
func (r *reader) repliesIn(cells []span, guess, digits int) ([]reply, *Error) {
	replies, err := r.countsIn(cells)
	if err != nil {
		return nil, err
	}
	var bare []reply
	hasOtherGuess := false
	for i, c := range r.heading.columns[:min(len(cells), len(r.heading.columns))] {
		if i == guess || c.kind == countColumn && len(replies) > 0 {
			continue
		}
		tokens := r.tokens(cells[i])
		reply, isReply := wholeReply(tokens, digits)
		_, holdsReply := findReply(tokens)
		switch {
		case isReply && reply.form == bareForm && len(c.names) == 2:
			replies = append(replies, reply.withNames(c.names))
		case isReply && reply.form == bareForm && c.kind == clueColumn:
			bare = append(bare, reply)
		case isReply && (c.kind == clueColumn || reply.isComplete() || reply.form == pegForm):
			replies = append(replies, reply)
		case holdsReply, startsLikeRow(tokens), c.kind == countColumn:
			return nil, nil
		case guessIndex(tokens) < len(tokens):
			hasOtherGuess = true
		}
	}
	switch {
	case hasOtherGuess && len(replies)+len(bare) > 1: // There may be two rows side by side.
		return nil, nil
	case len(replies) == 0 && len(bare) == 1: // Beside a better reply, a number under "score" is something else.
		return bare, nil
	}
	clues := r.heading.indexes(clueColumn)
	if len(replies) == 0 && len(clues) == 1 && clues[0] < len(cells) && len(r.tokens(cells[clues[0]])) == 0 {
		return nil, r.badCell(cells, r.heading.columns[clues[0]])
	}
	return replies, nil
}

// countsIn returns the reply that a record has in the columns of its counts, if there are such columns.
func (r *reader) countsIn(cells []span) ([]reply, *Error) {
	indexes := r.heading.indexes(countColumn)
	if len(indexes) < 2 {
		return nil, nil
	}
	var counts []count
	for _, i := range indexes {
		var cell span
		if i < len(cells) {
			cell = cells[i]
		}
		column := r.heading.columns[i]
		if match := countCellPattern().FindStringSubmatch(r.folded[cell.from:cell.to]); match != nil {
			counts = append(counts, count{int(match[1][0] - '0'), column.names[0]})
			continue
		}
		if _, namesItself := findReply(r.tokens(cell)); namesItself {
			return nil, nil
		}
		return nil, r.badCell(cells, column)
	}
	all := span{cells[indexes[0]].from, cells[indexes[len(indexes)-1]].to}
	return []reply{{span: all, form: namedForm, counts: counts}}, nil
}
