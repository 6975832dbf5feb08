package export

import (
	_ "embed"
	"html/template"
	"io"
	"slices"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/views/text"
)

//go:embed worksheet.html
var worksheetPage string

// A sheetPage is all that the template shows.
type sheetPage struct {
	Language text.Language
	Rules    []string
	Example  sheetPuzzle
	Puzzles  []sheetPuzzle
	Command  string
}

type sheetPuzzle struct {
	Title string
	Clues []guess.Turn
	// Grid has a row of notes for each place.
	Grid []sheetRow
	// Answer holds the digits. Only the example shows them on the pupil's pages.
	Answer   []string
	IsWorked bool
	// About gives the teacher its rating and what it needs.
	About string
	// Steps holds the lines of each step.
	Steps [][]string
}

type sheetRow struct {
	Place string
	Cells []sheetCell
}

type sheetCell struct {
	Digit int
	// A cell that is Barred cannot be used under the rules. Only the example has cells Struck, or Found.
	Barred, Struck, Found bool
}

// WriteHTML writes the sheet as one page that needs no other file. It prints on A4 and on Letter.
func (w Worksheet) WriteHTML(to io.Writer, t *text.Printer) error {
	say := func(id text.ID) string { return t.Say(id) }
	count := func(index int) int { return index + 1 }
	layout, err := template.New("").Funcs(template.FuncMap{"say": say, "count": count}).Parse(worksheetPage)
	if err != nil {
		return err
	}
	page := sheetPage{
		Language: t.Language(),
		Rules:    w.rules(t),
		Example:  workedExample(t, w.Puzzles[0].Setup().Rules),
		Command:  w.Command,
	}
	for i, p := range w.Puzzles {
		shown := onSheet(t, p)
		shown.Title = t.Say("puzzle_race.puzzle", i+1)
		if w.Solutions != nil {
			shown.Steps = stepLines(t, w.Solutions[i])
		}
		page.Puzzles = append(page.Puzzles, shown)
	}
	return layout.Execute(to, page)
}

func onSheet(t *text.Printer, p *puzzle.Puzzle) sheetPuzzle {
	rules := p.Setup().Rules
	shown := sheetPuzzle{
		Clues:  p.Clues(),
		Answer: strings.Split(p.Answer().String(), ""),
		About:  strings.Join(t.SummaryParts(text.SummaryOf(p)), t.Say("join.clause")),
	}
	for place := range rules.Digits {
		row := sheetRow{Place: t.Ordinal(place)}
		for _, digit := range guess.AllDigits.List() {
			row.Cells = append(row.Cells, sheetCell{Digit: digit, Barred: !rules.Grid().Open(place).Has(digit)})
		}
		shown.Grid = append(shown.Grid, row)
	}
	return shown
}

func stepLines(t *text.Printer, steps []reason.Step) (lines [][]string) {
	for _, step := range steps {
		lines = append(lines, t.ReasonLines(step))
	}
	return lines
}

// workedExample returns a short puzzle under a sheet's rules, with its notes filled in and its reasons.
func workedExample(t *text.Printer, rules guess.Rules) sheetPuzzle {
	// Each has one answer whether or not 0 may come first.
	examples := map[int]struct {
		secret  guess.Number
		guesses []guess.Number
	}{
		3: {guess.Spell(5, 7, 2), []guess.Number{guess.Spell(7, 2, 5), guess.Spell(5, 4, 1)}},
		4: {guess.Spell(5, 7, 2, 8), []guess.Number{guess.Spell(7, 2, 8, 5), guess.Spell(5, 7, 4, 1)}},
		5: {guess.Spell(5, 7, 2, 8, 6), []guess.Number{guess.Spell(7, 2, 8, 6, 5), guess.Spell(5, 7, 2, 4, 1)}},
	}
	example := examples[rules.Digits]
	var clues []guess.Turn
	for _, g := range example.guesses {
		clues = append(clues, guess.Turn{Guess: g, Clue: guess.Score(example.secret, g)})
	}
	p, _ := puzzle.FromClues(rules, clues)

	shown := onSheet(t, p)
	shown.Title = t.Say("worksheet.example")
	shown.IsWorked = true
	shown.Steps = stepLines(t, slices.Collect(reason.Steps(rules, clues)))
	for place, row := range shown.Grid {
		for digit := range row.Cells {
			row.Cells[digit].Found = digit == example.secret.Digit(place)
			row.Cells[digit].Struck = !row.Cells[digit].Found
		}
	}
	return shown
}
