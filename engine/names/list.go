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

// Read takes a name from each line or, if there is only one line, from between its commas, semicolons and tabs.
// It drops the numbers and bullets of a list, and a first line that is one of some headings.
func Read(pasted string, headings []string) (r Reading) {
	isBreak := func(c rune) bool { return strings.ContainsRune("\r\n\v\u2028", c) }
	isSeparator := func(c rune) bool { return strings.ContainsRune(",;\t，；、", c) }
	entries := strings.FieldsFunc(strings.TrimSpace(pasted), isBreak)
	if len(entries) == 1 {
		entries = strings.FieldsFunc(entries[0], isSeparator)
	}
	// A bare number is a name, as 007 may be. One that has a name after it only numbers the list.
	marker := regexp.MustCompile(`^\s*(?:[0-9０-９]+\s*[.．)）、,，;:\t]|[0-9０-９]{1,3}\s|[-*•])\s*(\S)`)
	for i, entry := range entries {
		cells := strings.FieldsFunc(marker.ReplaceAllString(entry, "$1"), isSeparator)
		isHeading := func(cell string) bool { return slices.Contains(headings, engine.Squeeze(cell)) }
		unquoted := strings.ReplaceAll(strings.Join(cells, " "), `"`, "")
		name, isWhole := engine.FitName(unquoted, engine.MaxFullNameWidth)
		if name == "" || i == 0 && len(entries) > 1 && slices.ContainsFunc(cells, isHeading) {
			continue
		}
		if !isWhole {
			r.Shortened++
		}
		r.Names = append(r.Names, Unlike(name, engine.MaxFullNameWidth, r.has))
	}
	return r
}

func (r *Reading) has(name string) bool {
	return slices.ContainsFunc(r.Names, func(other string) bool { return Alike(name, other) })
}
