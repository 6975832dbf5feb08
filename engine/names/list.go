package names

import (
	"regexp"
	"slices"
	"strings"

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
// It drops the numbers and bullets of a list. If the first line has some of the headings, it reads only their columns.
func Read(pasted string, headings Headings) (r Reading) {
	isBreak := func(c rune) bool { return strings.ContainsRune("\r\n\v\u2028", c) }
	separator := regexp.MustCompile("[,;\t，；、]")
	entries := strings.FieldsFunc(strings.ReplaceAll(strings.TrimSpace(pasted), `"`, ""), isBreak)
	if len(entries) == 1 {
		entries = separator.Split(entries[0], -1)
	}
	var columns []int
	if len(entries) > 1 {
		cells := separator.Split(entries[0], -1)
		columns = append(headedBy(headings.Name, cells), headedBy(headings.Surname, cells)...)
	}
	if columns != nil {
		if !separator.MatchString(entries[0]) { // Under a lone heading, "Li, Mei" is one name.
			columns = nil
		}
		entries = entries[1:]
	}
	// A bare number is a name, as 007 may be. One that has a name after it only numbers the list.
	marker := regexp.MustCompile(`^\s*(?:[0-9０-９]+\s*[.．)）、,，;:\t]|[0-9０-９]{1,3}\s|[-*•])\s*(\pL|[0-9]+$)`)
	for _, entry := range entries {
		if columns == nil {
			entry = marker.ReplaceAllString(entry, "$1")
		}
		r.add(strings.Join(nameCells(separator.Split(entry, -1), columns), " "))
	}
	return r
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
	if name == "" {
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
