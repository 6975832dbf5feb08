package export

import (
	"fmt"
	"slices"
	"strconv"

	"caicai/engine/report"
	"caicai/views"
	"caicai/views/text"
)

const timeForm = "2006-01-02 15:04"

// ReportHeading says which room a summary is of.
func ReportHeading(t *text.Printer, s report.Summary) string {
	return t.Say("report.heading", s.Code, s.Opened.Format(timeForm))
}

// ReportExtent says how much was played.
func ReportExtent(t *text.Printer, s report.Summary) string {
	return t.Count("report.games", s.Played) + t.Say("join.clause") + t.Count("report.players", s.Players)
}

// ReportSections returns the report for reading: what the class found hardest, the totals, and then each game.
func ReportSections(t *text.Printer, r report.Report) []views.Section {
	sections := []views.Section{
		{Heading: t.Say("report.hardest"), Text: hardestLines(t, r)},
		{Heading: t.Say("room.overall"), Table: totalsTable(t, r)},
	}
	for _, game := range r.Games {
		heading := t.Say("report.game", game.Number, t.Say("room_title."+text.ID(game.Kind)))
		sections = append(sections, views.Section{
			Heading: heading,
			Table:   gameTable(t, r.RowsOf(game)),
			Text:    puzzleLines(t, game),
		})
	}
	return sections
}

// MarksSections returns a class's marks for reading: what it found hardest, each pupil, and its lessons.
func MarksSections(t *text.Printer, m report.Marks) []views.Section {
	pupils := [][]string{{
		t.Say("column.pupil"), t.Say("column.points"), t.Say("column.solved"),
		t.Say("course.title"), t.Say("column.rating"),
	}}
	mostPointsFirst := func(a, b report.PupilMarks) int { return b.Total - a.Total }
	for _, p := range slices.SortedStableFunc(slices.Values(m.Pupils), mostPointsFirst) {
		solved := fmt.Sprintf("%d/%d", p.Solved, p.Set)
		pupils = append(pupils, []string{p.Name, strconv.Itoa(p.Total), solved, figure(p.Course), figure(p.Rating)})
	}
	var lessons []string
	for _, lesson := range m.Lessons {
		heading := ReportHeading(t, lesson.Summary)
		lessons = append(lessons, t.Say("join.label", heading, ReportExtent(t, lesson.Summary)))
	}
	hardest := techniqueLines(t, m.Lessons...)
	if hardest == nil {
		hardest = []string{t.Say("report.no_puzzle_missed")}
	}
	return []views.Section{
		{Heading: t.Say("report.hardest"), Text: hardest},
		{Heading: t.Say("room.overall"), Table: pupils},
		{Heading: t.Say("report.lessons"), Text: lessons},
	}
}

func techniqueLines(t *text.Printer, reports ...report.Report) (lines []string) {
	for _, d := range report.Difficulties(reports...) {
		lines = append(lines, t.Say("report.technique", t.Say("technique."+text.ID(d.Technique)), d.Missed, d.Tried))
	}
	return lines
}

func hardestLines(t *text.Printer, r report.Report) []string {
	lines := techniqueLines(t, r)
	for _, game := range r.Games {
		rows := r.RowsOf(game)
		didNotFail := func(row report.Row) bool { return row.Guesses == nil || row.Place != nil }
		failed := slices.DeleteFunc(slices.Clone(rows), didNotFail)
		if len(failed) > 0 {
			lines = append(lines, t.Say("report.not_found", game.Number, len(failed), len(rows)))
		}
	}
	if lines == nil {
		return []string{t.Say("report.nothing_missed")}
	}
	return lines
}

func totalsTable(t *text.Printer, r report.Report) [][]string {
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

// gameTable leaves out the columns that are empty in every row.
func gameTable(t *text.Printer, rows []report.Row) [][]string {
	cells := make([][]string, 1+len(rows))
	for _, column := range readingColumns() {
		if !slices.ContainsFunc(rows, func(r report.Row) bool { return column.forReading(r) != "" }) {
			continue
		}
		cells[0] = append(cells[0], t.Say(column.heading))
		for i, row := range rows {
			cells[i+1] = append(cells[i+1], column.forReading(row))
		}
	}
	return cells
}

func puzzleLines(t *text.Printer, game report.Game) (lines []string) {
	for _, p := range game.Puzzles {
		lines = append(lines, t.Say("report.puzzle", p.Number, p.Rating, t.Techniques(p.Techniques)))
	}
	return lines
}
