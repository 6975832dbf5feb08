package export

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/report"
	"caicai/views/text"
)

// A reportColumn is one column of a report, in each form that a report takes.
type reportColumn struct {
	// name heads it in CSV.
	name string
	// heading heads it in a table for reading, where position is its place from the left.
	// A column without them is only in CSV.
	heading  text.ID
	position int
	value    func(report.Row) string
	// readable, if it is set, stands for value in a table for reading.
	readable func(report.Row) string
}

// reportColumns is the one list of the columns. Their order is that of the CSV, which programs rely on.
func reportColumns() []reportColumn {
	type row = report.Row
	return []reportColumn{
		{"name", "column.name", 1, func(r row) string { return r.Name }, nil},
		{"game", "", 0, func(r row) string { return strconv.Itoa(r.Game) }, nil},
		{"kind", "", 0, func(r row) string { return r.Kind }, nil},
		{"place", "column.place", 2, func(r row) string { return figure(r.Place) }, nil},
		{"points", "column.points", 3, func(r row) string { return strconv.Itoa(r.Points) }, nil},
		{"guesses", "column.guesses", 4, func(r row) string { return figure(r.Guesses) }, nil},
		{"answers", "column.answers", 6, func(r row) string { return figure(r.Answers) }, nil},
		{"solved", "column.solved", 5, func(r row) string { return figure(r.Solved) }, nil},
		{"hints", "column.hints", 7, func(r row) string { return strconv.Itoa(r.Hints) }, hintsIfAny},
		{"seconds", "column.time", 8, func(r row) string { return figure(r.Seconds) }, minutesAndSeconds},
		{"skill", "column.skill", 9, func(r row) string { return figure(r.Skill) }, nil},
		{"missed", "column.missed", 10, missedWithTechniques, missedNumbers},
	}
}

// readingColumns returns the columns of a table for reading, from the left.
func readingColumns() []reportColumn {
	columns := slices.DeleteFunc(reportColumns(), func(c reportColumn) bool { return c.heading == "" })
	slices.SortFunc(columns, func(a, b reportColumn) int { return a.position - b.position })
	return columns
}

func (c reportColumn) forReading(r report.Row) string {
	if c.readable != nil {
		return c.readable(r)
	}
	return c.value(r)
}

func figure(value *int) string {
	if value == nil {
		return ""
	}
	return strconv.Itoa(*value)
}

func hintsIfAny(r report.Row) string {
	if r.Hints == 0 {
		return ""
	}
	return strconv.Itoa(r.Hints)
}

func minutesAndSeconds(r report.Row) string {
	if r.Seconds == nil {
		return ""
	}
	return text.Clock(*r.Seconds)
}

// missedNumbers lists puzzles as in "2 3".
func missedNumbers(r report.Row) string {
	var numbers []string
	for _, p := range r.Missed {
		numbers = append(numbers, strconv.Itoa(p.Number))
	}
	return strings.Join(numbers, " ")
}

// missedWithTechniques lists puzzles as in "2: count swap / 3: places".
func missedWithTechniques(r report.Row) string {
	var puzzles []string
	for _, p := range r.Missed {
		words := []string{strconv.Itoa(p.Number) + ":"}
		for _, technique := range p.Techniques {
			words = append(words, string(technique))
		}
		puzzles = append(puzzles, strings.Join(words, " "))
	}
	return strings.Join(puzzles, " / ")
}
