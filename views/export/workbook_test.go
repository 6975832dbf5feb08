package export

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/report"
	"caicai/engine/solver"
	"caicai/engine/store"
	"caicai/views/text"
)

func opened(t *testing.T, write func(io.Writer) error) *excelize.File {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenReader(&out)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = book.Close() })
	return book
}

func wantRows(t *testing.T, book *excelize.File, sheet string, from int, want ...string) {
	t.Helper()
	rows, err := book.GetRows(sheet)
	var got []string
	for _, row := range rows[min(from, len(rows)):] {
		got = append(got, strings.Join(row, "|"))
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("the sheet %s has the rows %q (%v), want %q", sheet, got, err, want)
	}
}

func wantText(t *testing.T, book *excelize.File, sheet, cell string) {
	t.Helper()
	kind, _ := book.GetCellType(sheet, cell)
	if formula, _ := book.GetCellFormula(sheet, cell); kind != excelize.CellTypeInlineString || formula != "" {
		t.Errorf("%s!%s has the type %v and the formula %q, want text", sheet, cell, kind, formula)
	}
}

func TestTheMarksKeepNamesAndAnswersAsText(t *testing.T) {
	lesson := puzzleRace()
	lesson.Opened = time.Date(2026, time.March, 2, 9, 30, 0, 0, time.Local)
	lesson.Rows[1].Given = []report.Answer{
		{Puzzle: 2, Clues: "012=0A3B 120=0A3B", Number: "021", Hints: 3, Seconds: 40},
		{Puzzle: 2, Clues: "012=0A3B 120=0A3B", Number: "201", Right: true, Hints: 3, Seconds: 55},
		{Puzzle: 3, Clues: "345=0A3B", Skipped: true, Seconds: 5},
		{Puzzle: 4, Clues: "678=0A3B", Seconds: 70},
	}
	marks := report.MarksOf([]string{"007", "=1+1"}, lesson)
	marks.Class = "7B"
	marks.Pupils[1].Course = new(4)
	marks.Pupils[1].Stars = new(9)
	marks.Pupils[1].Rating = new(820)
	book := opened(t, func(to io.Writer) error { return WriteMarksWorkbook(to, text.New(text.English), marks) })

	wantRows(t, book, "Marks", 1, "007||0|0|0||0", "=1+1|1|1|1|2|50%|2|50%|4|9|820", "小明|2|2|2|2|100%|2|100%")
	wantRows(t, book, "Answers", 1,
		"2026-03-02 09:30|=1+1|1|2|012=0A3B 120=0A3B|021|wrong|3|40",
		"2026-03-02 09:30|=1+1|1|2|012=0A3B 120=0A3B|201|right|3|55",
		"2026-03-02 09:30|=1+1|1|3|345=0A3B||skipped|0|5",
		"2026-03-02 09:30|=1+1|1|4|678=0A3B||no answer|0|70")
	wantRows(t, book, "Hardest", 1,
		"Swap|2|1|50%|all lessons", "",
		"Swap|2|1|50%|2026-03-02 09:30|1|2|1200",
		"Count a clue|2|0|0%|2026-03-02 09:30|1|1|700")
	wantText(t, book, "Marks", "A2")
	wantText(t, book, "Marks", "A3")
	wantText(t, book, "Answers", "F2")
}

func TestTheGamesHaveColumnsForGuessesOnlyAfterARaceForANumber(t *testing.T) {
	race := report.Report{Rows: []report.Row{{Name: "Bo", Game: 1, Kind: "race", Guesses: new(6), Skill: new(90)}}}
	for want, lesson := range map[string]report.Report{"1|2|2|0|95": puzzleRace(), "|0||0||6|90": race} {
		book := opened(t, func(to io.Writer) error {
			return WriteMarksWorkbook(to, text.New(text.English), report.MarksOf(nil, lesson))
		})
		rows, _ := book.GetRows("Games")
		const firstFigure = 4
		if got := strings.Join(rows[1][firstFigure:], "|"); got != want || len(rows[0]) != len(rows[1]) {
			t.Errorf("the headings %q have the figures %q, want %q and no empty column", rows[0], got, want)
		}
	}
}

func TestAWorkbookHasItsHeadingsInTheReadersLanguage(t *testing.T) {
	for lang, want := range map[text.Language]string{text.Chinese: "学生", text.TraditionalChinese: "學生"} {
		book := opened(t, func(to io.Writer) error {
			return WriteMarksWorkbook(to, text.New(lang), report.MarksOf(nil, puzzleRace()))
		})
		if got, _ := book.GetCellValue(book.GetSheetName(0), "A1"); got != want {
			t.Errorf("in %s the first heading is %q, want %q", lang, got, want)
		}
	}
}

func TestAnExportedGuessKeepsItsLeadingZero(t *testing.T) {
	data := store.InMemory()
	t.Cleanup(data.Close)
	rules := guess.Rules{Digits: 3, LeadingZero: true}
	turns := []guess.Turn{
		{Guess: guess.Spell(1, 2, 0), Clue: guess.Clue{B: 3}},
		{Guess: guess.Spell(2, 0, 1), Clue: guess.Clue{B: 3}},
	}
	p, _ := puzzle.FromClues(rules, turns)
	if err := p.Enter("012"); err != nil {
		t.Fatal(err)
	}
	data.Save(store.Game{ID: store.NewID(time.Now()), Origin: store.Given, Puzzle: p}, time.Now(), false)
	book := opened(t, func(to io.Writer) error { return Write(to, data, XLSX, text.New(text.English), solver.AtOnce) })
	wantRows(t, book, "Moves", 1, "1|1|Clue|120|0A3B", "1|2|Clue|201|0A3B", "1|1|right answer|012")
	wantText(t, book, "Moves", "D4")
}
