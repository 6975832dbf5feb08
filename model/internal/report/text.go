package report

import (
	"slices"
	"strconv"
	"strings"

	"caicai/views"
	"caicai/views/text"
)

// Heading says which room a summary is of.
func (s Summary) Heading(t *text.Printer) string {
	return t.Say("report.heading", s.Code, s.Opened.Format("2006-01-02 15:04"))
}

// Extent says how much was played.
func (s Summary) Extent(t *text.Printer) string {
	return t.Count("report.games", s.Played) + t.Say("join.clause") + t.Count("report.players", s.Players)
}

// Sections returns the report for reading: what the class found hardest, the totals, and then each game.
func (r Report) Sections(t *text.Printer) []views.Section {
	sections := []views.Section{{Heading: t.Say("report.hardest"), Text: r.hardest(t)}, {Heading: t.Say("room.overall"), Table: r.totals(t)}}
	for _, game := range r.Games {
		heading := t.Say("report.game", game.Number, t.Say("room_title."+text.ID(game.Kind)))
		sections = append(sections, views.Section{Heading: heading, Table: table(t, r.RowsOf(game)), Text: puzzleLines(t, game)})
	}
	return sections
}

func (r Report) hardest(t *text.Printer) (lines []string) {
	for _, d := range r.Difficulties() {
		lines = append(lines, t.Say("report.technique", t.Say("technique."+text.ID(d.Technique)), d.Missed, d.Tried))
	}
	for _, game := range r.Games {
		rows := r.RowsOf(game)
		failed := slices.DeleteFunc(slices.Clone(rows), func(row Row) bool { return row.Guesses == nil || row.Place != nil })
		if len(failed) > 0 {
			lines = append(lines, t.Say("report.not_found", game.Number, len(failed), len(rows)))
		}
	}
	if lines == nil {
		return []string{t.Say("report.nothing_missed")}
	}
	return lines
}

func (r Report) totals(t *text.Printer) [][]string {
	points := map[string]int{}
	var names []string
	for _, row := range r.Rows {
		if _, isListed := points[row.Name]; !isListed {
			names = append(names, row.Name)
		}
		points[row.Name] += row.Points
	}
	slices.SortStableFunc(names, func(a, b string) int { return points[b] - points[a] })
	cells := [][]string{{t.Say("column.name"), t.Say("column.points")}}
	for _, name := range names {
		cells = append(cells, []string{name, strconv.Itoa(points[name])})
	}
	return cells
}

// table leaves out the columns that are empty in every row.
func table(t *text.Printer, rows []Row) [][]string {
	columns := []struct {
		heading text.ID
		cell    func(Row) string
	}{
		{"column.name", func(r Row) string { return r.Name }},
		{"column.place", func(r Row) string { return figure(r.Place) }},
		{"column.points", func(r Row) string { return strconv.Itoa(r.Points) }},
		{"column.guesses", func(r Row) string { return figure(r.Guesses) }},
		{"column.solved", func(r Row) string { return figure(r.Solved) }},
		{"column.answers", func(r Row) string { return figure(r.Answers) }},
		{"column.hints", func(r Row) string { return strings.TrimPrefix(strconv.Itoa(r.Hints), "0") }},
		{"column.time", clock},
		{"column.skill", func(r Row) string { return figure(r.Skill) }},
		{"column.missed", missedNumbers},
	}
	cells := make([][]string, 1+len(rows))
	for _, column := range columns {
		if slices.ContainsFunc(rows, func(r Row) bool { return column.cell(r) != "" }) {
			cells[0] = append(cells[0], t.Say(column.heading))
			for i, row := range rows {
				cells[i+1] = append(cells[i+1], column.cell(row))
			}
		}
	}
	return cells
}

func clock(r Row) string {
	if r.Seconds == nil {
		return ""
	}
	return text.Clock(*r.Seconds)
}

func missedNumbers(r Row) string {
	var numbers []string
	for _, p := range r.Missed {
		numbers = append(numbers, strconv.Itoa(p.Number))
	}
	return strings.Join(numbers, " ")
}

func puzzleLines(t *text.Printer, game Game) (lines []string) {
	for _, p := range game.Puzzles {
		lines = append(lines, t.Say("report.puzzle", p.Number, p.Rating, t.Techniques(p.Techniques)))
	}
	return lines
}
