package report

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// byteOrderMark is how Excel knows a file to be UTF-8.
const byteOrderMark = "\ufeff"

// WriteCSV writes the rows for a spreadsheet.
func (r Report) WriteCSV(to io.Writer) error {
	records := [][]string{{"name", "game", "kind", "place", "points", "guesses", "answers", "solved", "hints", "seconds", "skill", "missed"}}
	for _, row := range r.Rows {
		records = append(records, []string{
			asText(row.Name), strconv.Itoa(row.Game), row.Kind, figure(row.Place), strconv.Itoa(row.Points), figure(row.Guesses),
			figure(row.Answers), figure(row.Solved), strconv.Itoa(row.Hints), figure(row.Seconds), figure(row.Skill), missedCell(row.Missed),
		})
	}
	if _, err := io.WriteString(to, byteOrderMark); err != nil {
		return err
	}
	return csv.NewWriter(to).WriteAll(records)
}

// asText puts an apostrophe before anything in a name that a spreadsheet would take for a formula.
// Some split cells at semicolons too, so what follows one could start a cell.
func asText(name string) string {
	parts := strings.Split(name, ";")
	for i, part := range parts {
		if strings.IndexAny(strings.TrimLeft(norm.NFKC.String(part), ` "`), "=+-@") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

func figure(value *int) string {
	if value == nil {
		return ""
	}
	return strconv.Itoa(*value)
}

// missedCell lists puzzles as in "2: count swap / 3: places".
func missedCell(missed []Puzzle) string {
	var each []string
	for _, p := range missed {
		words := []string{strconv.Itoa(p.Number) + ":"}
		for _, technique := range p.Techniques {
			words = append(words, string(technique))
		}
		each = append(each, strings.Join(words, " "))
	}
	return strings.Join(each, " / ")
}
