package cluelist

import (
	"slices"
	"strings"
)

// A heading is a line that names the columns under it. The zero value is no heading.
type heading struct {
	// delimiter is a space if only spaces stand between the columns.
	delimiter rune
	// isAligned is set if the line shows where its columns are, with a delimiter or with wide gaps.
	isAligned bool
	columns   []column
	// unknown is the part, if any, that leaves open which of two bare counts is which.
	unknown *span
}

// A column is what one cell of a heading says. Its span is empty if the cell is.
type column struct {
	span
	kind columnKind
	// names has one name for a count's column, and two for a clue's that is headed like Cows/Bulls.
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
	wideGapPattern     = lazyPattern(`[^ ,]  +[^ ,]`)
	alignedCellPattern = lazyPattern(`[^ ]+(?: [^ ]+)*`)
)

func (r *reader) parseHeading(tokens []token) heading {
	line := r.lineAt(tokens[0].from)
	h := heading{delimiter: delimiterOf(r.folded[line.from:line.to]), isAligned: true}
	var cells []span
	if h.delimiter == ' ' {
		for _, match := range alignedCellPattern().FindAllStringIndex(r.folded[line.from:line.to], -1) {
			cells = append(cells, span{line.from + match[0], line.from + match[1]})
		}
	} else {
		cells = r.splitRecord(line, h.delimiter)
	}
	// Two lists side by side have the same headings twice. Their rows are too long for a record, and are read freely.
	half := len(cells) / 2
	isSame := func(a, b span) bool { return r.original(a) == r.original(b) }
	if half > 1 && slices.EqualFunc(cells[:half], cells[half:], isSame) {
		cells = cells[:half]
	}
	for _, cell := range cells {
		h.columns = append(h.columns, parseColumn(r.tokens(cell)))
	}
	if h.delimiter == ' ' && len(cells) == 1 {
		h.isAligned = false
		h.columns = nil
		if tokens[0].hasHash {
			h.columns = []column{{}}
		}
		for i := range tokens {
			h.columns = append(h.columns, parseColumn(tokens[i:i+1]))
		}
	}
	h.unknown = h.findUnknown()
	return h
}

// delimiterOf prefers the characters that are least likely to be part of a heading.
func delimiterOf(line string) rune {
	for _, delimiter := range "\t│|;" {
		if strings.ContainsRune(line, delimiter) {
			return delimiter
		}
	}
	if strings.Contains(line, ",") && !wideGapPattern().MatchString(line) {
		return ','
	}
	return ' '
}

// parseColumn takes a cell for a clue's or a count's only if it knows every word of it.
func parseColumn(cell []token) column {
	if len(cell) == 0 {
		return column{}
	}
	c := column{span: spanOf(cell)}
	isKnown := !slices.ContainsFunc(cell, func(t token) bool {
		return headingName(t) == name{} && !t.isKnownLabel() && t.meaning != not
	})
	has := func(l label) bool { return slices.ContainsFunc(cell, func(t token) bool { return t.has(l) }) }
	if isKnown {
		c.names = namesIn(cell)
	}
	switch {
	case len(c.names) == 1:
		c.kind = countColumn
	case len(c.names) == 2, isKnown && has(clueLabel) && !has(guessLabel):
		c.kind = clueColumn
	case has(guessLabel):
		c.kind = guessColumn
	}
	return c
}

// namesIn returns the counts that a cell names, by the clearest words that it has.
// So "A (right digit, right place)" names one, and "Cows/Bulls" two.
func namesIn(cell []token) []name {
	var named, placed, right []name
	for i, t := range cell {
		n := headingName(t)
		isNegated := slices.ContainsFunc(cell[:i], func(t token) bool { return t.meaning == not })
		isArticle := t.text == "a" && t.after == " " && i > 0
		switch {
		case n == name{} || isArticle:
		case isNegated && t.meaning == inPlace:
			placed = append(placed, name{role: misplacedRole})
		case isNegated:
			return nil
		case t.isName() || t.kind == pegsToken:
			named = append(named, n)
		case t.namesCount():
			placed = append(placed, n)
		default:
			right = append(right, n)
		}
	}
	switch {
	case len(named) == 1 && len(placed) == 1: // "B (right place)" says which B it means.
		return placed
	case len(named) > 0:
		return named
	case len(placed) == 1 && len(right) == 1 && isSlashed(cell):
		return []name{headingName(cell[0]), headingName(cell[len(cell)-1])}
	case len(placed) > 0:
		return placed
	}
	return right[:min(len(right), 1)]
}

// isSlashed reports whether a cell is two names with a slash between them, as "correct/placed" is.
func isSlashed(cell []token) bool { return len(cell) == 2 && strings.Contains(cell[0].after, "/") }

// headingName returns the count that a word names when it is a heading, or the zero name.
func headingName(t token) name {
	isPeg := func(pegs string) bool { return t.kind == pegsToken && strings.Contains(pegs, t.text) }
	switch {
	case t.meaning == inPlace, isPeg(fullPegs):
		return name{role: inPlaceRole}
	case t.meaning == misplaced, isPeg(hollowPegs):
		return name{role: misplacedRole}
	case t.meaning == right:
		return name{role: rightRole}
	case t.has(totalLabel):
		return name{role: totalRole}
	}
	return t.name
}

// findUnknown returns the first column that could be a count's, but is not known to be.
func (h heading) findUnknown() *span {
	for _, c := range h.columns[min(h.guessIndex()+1, len(h.columns)):] {
		if c.isFilled() && c.kind == otherColumn || c.kind == guessColumn && h.isAligned {
			return &c.span
		}
	}
	if counts := h.indexes(countColumn); len(h.names()) != 2 && len(counts) > 0 {
		return &h.columns[counts[0]].span
	}
	return nil
}

// guessIndex returns the column that the guess is likeliest to be in: the last with such a
// heading before the clue, as in "try, guess, clue". If no heading says, the guess comes first.
func (h heading) guessIndex() int {
	guesses := h.indexes(guessColumn)
	if len(guesses) == 0 {
		return max(0, slices.IndexFunc(h.columns, column.isFilled))
	}
	clue := slices.IndexFunc(h.columns, column.isReply)
	before, _ := slices.BinarySearch(guesses, clue)
	return guesses[max(0, before-1)]
}

func (c column) isReply() bool { return c.kind == clueColumn || c.kind == countColumn }

func (c column) isFilled() bool { return c.from < c.to }

// names returns those of the counts, in the heading's order.
func (h heading) names() (names []name) {
	for _, c := range h.columns {
		names = append(names, c.names...)
	}
	return names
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

// isTable reports whether enough of a heading is known for its other columns to be passed over.
func (h heading) isTable() bool {
	return slices.ContainsFunc(h.columns, column.isReply) || h.isAligned && len(h.indexes(guessColumn)) > 0
}
