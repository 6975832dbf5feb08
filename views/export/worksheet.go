package export

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/views"
	"caicai/views/text"
)

// A Worksheet is some puzzles to print, with their answers.
type Worksheet struct {
	Puzzles []*puzzle.Puzzle
	// Solutions is nil, or holds the steps of each.
	Solutions [][]reason.Step
	// Command is the line that makes the sheet again.
	Command string
}

// WriteText writes the sheet as plain text. One form feed starts a new page for the answers.
func (w Worksheet) WriteText(to io.Writer, t *text.Printer) error {
	const pageWidth = 76
	lines := views.Wrapped(w.rules(t), pageWidth)
	for i, p := range w.Puzzles {
		lines = append(lines, "", t.Say("puzzle.numbered", i+1, difficulty(t, p)))
		for row, clue := range p.Clues() {
			lines = append(lines, "  "+t.Say("plain.turn", row+1, clue.Guess, clue.Clue))
		}
		lines = append(lines, "     "+strings.Repeat("_ ", p.Setup().Digits-1)+"_")
	}

	lines = append(lines, "\f", t.Say("puzzle.answers"))
	for i, p := range w.Puzzles {
		if w.Solutions == nil {
			lines = append(lines, fmt.Sprintf("%4d. %v", i+1, p.Answer()))
			continue
		}
		lines = append(lines, "", t.Say("puzzle.answer_to", i+1, p.Answer()))
		lines = append(lines, views.Wrapped(t.Solution(w.Solutions[i]), pageWidth)...)
	}
	_, err := io.WriteString(to, strings.Join(lines, "\n")+"\n")
	return err
}

func (w Worksheet) rules(t *text.Printer) []string {
	return append(t.PuzzleRules(w.Puzzles[0].Setup()),
		t.Say("join.label", "A", t.Say("guess.legend_a")),
		t.Say("join.label", "B", t.Say("guess.legend_b")),
	)
}

// difficulty names a puzzle's level or, for a daily, its day.
func difficulty(t *text.Printer, p *puzzle.Puzzle) string {
	return cmp.Or(string(p.Setup().Day), t.Level(p.Setup().Level))
}
