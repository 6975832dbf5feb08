package export

import (
	"io"
	"slices"

	"github.com/xuri/excelize/v2"

	"caicai/engine"
	"caicai/engine/reason"
	"caicai/engine/report"
	"caicai/views/text"
)

const (
	nameWidth  = engine.MaxFullNameWidth + 1
	timeWidth  = 22
	cluesWidth = 52
)

// WriteMarksWorkbook writes a class's marks, or a room's, as a workbook in a teacher's language.
func WriteMarksWorkbook(to io.Writer, t *text.Printer, m report.Marks) error {
	w := newWorkbook(t)
	w.addMarks(m)
	w.addAnswers(m.Lessons)
	w.addHardest(m.Lessons)
	w.addResults(m.Lessons)
	return w.writeTo(to)
}

// addMarks has a row for each pupil, and a column for each lesson.
func (w *workbook) addMarks(m report.Marks) {
	columns := []sheetColumn{w.column("column.pupil", nameWidth)}
	for _, lesson := range m.Lessons {
		heading := w.t.Say("column.lesson_points", lesson.Opened.Format(timeForm))
		columns = append(columns, sheetColumn{heading, timeWidth})
	}
	columns = append(columns,
		w.column("column.total", 10),
		w.column("column.solved_at_once", 16),
		w.column("column.reached", 12),
		w.column("column.share_right", 14),
		w.column("column.set", 12),
		w.column("column.share_of_set", 14),
	)
	if m.Class != "" {
		columns = append(columns, w.column("column.course", 12), w.column("column.stars", 14))
		columns = append(columns, w.column("column.rating", 10))
	}
	s := w.addSheet("sheet.marks", columns...)
	for _, p := range m.Pupils {
		cells := []excelize.Cell{w.text(p.Name)}
		for _, points := range p.Points {
			cells = append(cells, optionalCell(points))
		}
		cells = append(cells, numberCell(p.Total), numberCell(p.Solved), numberCell(p.Reached))
		cells = append(cells, w.share(p.Solved, p.Reached), numberCell(p.Set), w.share(p.Solved, p.Set))
		s.add(append(cells, optionalCell(p.Course), optionalCell(p.Stars), optionalCell(p.Rating))...)
	}
}

func (w *workbook) addAnswers(lessons []report.Report) {
	s := w.addSheet("sheet.answers",
		w.column("column.date", timeWidth),
		w.column("column.pupil", nameWidth),
		w.column("column.game", 7),
		w.column("column.puzzle", 7),
		w.column("column.clues", cluesWidth),
		w.column("column.answered", 10),
		w.column("column.verdict", 12),
		w.column("column.hints", 7),
		w.column("column.seconds", 9),
	)
	for _, lesson := range lessons {
		for _, row := range lesson.Rows {
			for _, answer := range row.Given {
				var number *int
				if answer.Puzzle > 0 {
					number = &answer.Puzzle
				}
				s.add(
					w.time(lesson.Opened),
					w.text(row.Name),
					numberCell(row.Game),
					optionalCell(number),
					w.text(answer.Clues),
					w.text(answer.Number),
					w.text(w.t.Say(verdict(answer))),
					numberCell(answer.Hints),
					numberCell(answer.Seconds),
				)
			}
		}
	}
}

func verdict(a report.Answer) text.ID {
	switch {
	case a.Right:
		return "sheet.right"
	case a.Skipped:
		return "sheet.skipped"
	case a.Number == "":
		return "sheet.unanswered"
	case a.Puzzle == 0:
		return "move.guess"
	}
	return "sheet.wrong"
}

// addHardest has the techniques first, and under them each puzzle.
func (w *workbook) addHardest(lessons []report.Report) {
	tallies := []sheetColumn{
		w.column("column.technique", 20),
		w.column("column.tried", 12),
		w.column("column.missed", 10),
		w.column("column.share", 12),
	}
	puzzles := []sheetColumn{
		w.column("column.date", timeWidth),
		w.column("column.game", 7),
		w.column("column.puzzle", 7),
		w.column("column.puzzle_rating", 10),
		w.column("column.clues", cluesWidth),
	}
	s := w.addSheet("sheet.hardest", slices.Concat(tallies, puzzles)...)
	tally := func(technique reason.Technique, t report.Tally) []excelize.Cell {
		name := w.text(w.t.Say("technique." + text.ID(technique)))
		return []excelize.Cell{name, numberCell(t.Tried), numberCell(t.Missed), w.share(t.Missed, t.Tried)}
	}
	for _, d := range report.Difficulties(lessons...) {
		s.add(append(tally(d.Technique, d.Tally), w.text(w.t.Say("sheet.all_puzzles")))...)
	}
	s.add()
	for _, p := range report.PuzzleTallies(lessons...) {
		s.add(append(tally(p.Hardest(), p.Tally),
			w.time(p.Opened), numberCell(p.Game), numberCell(p.Number), numberCell(p.Rating), w.text(p.Clues))...)
	}
}

// addResults has a row for each pupil and game. Only a race for a number has guesses and a skill.
func (w *workbook) addResults(lessons []report.Report) {
	columns := []sheetColumn{
		w.column("column.date", timeWidth),
		w.column("column.game", 7),
		w.column("column.kind", 22),
		w.column("column.pupil", nameWidth),
		w.column("column.place", 8),
		w.column("column.points", 8),
		w.column("column.solved_at_once", 16),
		w.column("column.hints", 7),
		w.column("column.tie_seconds", 12),
	}
	hasRace := slices.ContainsFunc(lessons, hasGuesses)
	if hasRace {
		columns = append(columns, w.column("column.guesses", 9), w.column("column.skill", 8))
	}
	s := w.addSheet("sheet.games", columns...)
	for _, lesson := range lessons {
		for _, row := range lesson.Rows {
			kind := w.t.Say("room_title." + text.ID(row.Kind))
			if lesson.GameOf(row).Unfinished {
				kind = w.t.Say("sheet.cut_off", kind)
			}
			cells := []excelize.Cell{
				w.time(lesson.Opened),
				numberCell(row.Game),
				w.text(kind),
				w.text(row.Name),
				optionalCell(row.Place),
				numberCell(row.Points),
				optionalCell(row.Solved),
				numberCell(row.Hints),
				optionalCell(row.Seconds),
			}
			if hasRace {
				cells = append(cells, optionalCell(row.Guesses), optionalCell(row.Skill))
			}
			s.add(cells...)
		}
	}
}

func hasGuesses(lesson report.Report) bool {
	return slices.ContainsFunc(lesson.Rows, func(row report.Row) bool { return row.Guesses != nil })
}
