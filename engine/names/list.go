package names

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"caicai/engine"
)

// A Reading is a pasted list of names, as it was understood.
type Reading struct {
	// Names are clean, and no two are alike.
	Names []string
	// Shortened counts those that were too long, and have been cut.
	Shortened int
}

// Headings are the words that head a register's columns, in lower case and without spaces.
type Headings struct{ Name, Surname []string }

// Read takes a name from each line or, if there is only one line, from between its commas, semicolons and tabs.
// It drops the numbers and bullets of a list. Under a line with some of the headings, it reads only their columns.
func Read(pasted string, headings Headings) (r Reading) {
	narrow := strings.NewReplacer("，", ",", "；", ";", "、", ",").Replace(strings.TrimSpace(pasted))
	lines := strings.FieldsFunc(narrow, func(c rune) bool { return strings.ContainsRune("\r\n\v\u2028", c) })
	if len(lines) == 1 {
		lines = strings.FieldsFunc(lines[0], func(c rune) bool { return strings.ContainsRune(separators, c) })
	}
	separator := separatorOf(lines)
	lines, columns := headings.find(lines, separator)
	// A bare number is a name, as 007 may be. One that has a name after it only numbers the list.
	marker := regexp.MustCompile(`^\s*(?:[0-9０-９]+\s*[.．)）,;:\t]|[0-9０-９]{1,3}\s|[-*•])\s*(\pL|[0-9]+$)`)
	for _, line := range lines {
		if columns == nil {
			line = marker.ReplaceAllString(line, "$1")
		}
		name := strings.Join(nameCells(cellsOf(line, separator), columns), " ")
		if surname, given, isReversed := strings.Cut(name, ","); isReversed {
			name = given + " " + surname
		}
		r.add(name)
	}
	return r
}

// separators are in order of rank. Where tabs divide the columns, a comma is part of a name.
const separators = "\t;,"

func separatorOf(lines []string) rune {
	for _, separator := range separators {
		if strings.ContainsRune(strings.Join(lines, ""), separator) {
			return separator
		}
	}
	return ','
}

func cellsOf(line string, separator rune) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma = separator
	reader.LazyQuotes = true
	cells, err := reader.Read()
	if err != nil {
		return []string{line}
	}
	return cells
}

// find returns the lines under the headings, without any titles above them, and the columns that have a name.
func (h Headings) find(lines []string, separator rune) (rows []string, columns []int) {
	const maxTitles = 5
	for i, line := range lines[:max(min(len(lines)-1, maxTitles+1), 0)] {
		cells := cellsOf(line, separator)
		columns = append(headedBy(h.Name, cells), headedBy(h.Surname, cells)...)
		switch {
		case columns == nil:
		case len(cells) == 1: // Under a lone heading, "Li, Mei" is one name.
			return lines[i+1:], nil
		default:
			return lines[i+1:], columns
		}
	}
	return lines, nil
}

func headedBy(headings, cells []string) (columns []int) {
	for i, cell := range cells {
		if slices.Contains(headings, engine.Squeeze(cell)) {
			columns = append(columns, i)
		}
	}
	return columns
}

// nameCells returns a row's cells in the order of some columns. Without any, it leaves out those that hold a
// number, a form such as 7B or an address, unless there is nothing else.
func nameCells(cells []string, columns []int) (kept []string) {
	for _, column := range columns {
		if column < len(cells) {
			kept = append(kept, cells[column])
		}
	}
	if columns == nil {
		kept = slices.DeleteFunc(slices.Clone(cells), func(cell string) bool {
			return strings.TrimSpace(cell) == "" || strings.ContainsAny(engine.Fold(cell), "0123456789@")
		})
	}
	if len(kept) == 0 {
		return cells[:1]
	}
	return kept
}

func (r *Reading) add(typed string) {
	name, isWhole := engine.FitName(typed, engine.MaxFullNameWidth)
	if !strings.ContainsFunc(name, func(c rune) bool { return unicode.In(c, unicode.Letter, unicode.Digit) }) {
		return
	}
	if !isWhole {
		r.Shortened++
	}
	r.Names = append(r.Names, Unlike(name, engine.MaxFullNameWidth, r.has))
}

func (r *Reading) has(name string) bool {
	return slices.ContainsFunc(r.Names, func(other string) bool { return Alike(name, other) })
}
