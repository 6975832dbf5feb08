package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"caicai/engine/guess"
)

type printedPuzzle struct {
	Level, Answer string
	Clues         []struct{ Guess, Clue string }
	Steps         []struct {
		Clues    []int
		Text     string
		Excludes []struct{ Digit, Place int }
	}
}

func printedPuzzles(t *testing.T, flags string) (puzzles []printedPuzzle) {
	t.Helper()
	if err := json.Unmarshal([]byte(run(t, "puzzle --json --seed 1 "+flags, "").out), &puzzles); err != nil {
		t.Fatal(err)
	}
	return puzzles
}

func TestThePrintedStepsLeadToTheAnswer(t *testing.T) {
	puzzles := printedPuzzles(t, "--count 5 --level medium")
	for _, p := range puzzles {
		known := guess.Classic().Grid()
		for _, step := range p.Steps {
			for _, cell := range step.Excludes {
				known.Struck[cell.Place-1] |= guess.DigitsOf(cell.Digit)
			}
		}
		if n, _ := known.Number(4); n.String() != p.Answer || p.Level != "medium" || len(puzzles) != 5 {
			t.Errorf("the steps of %+v lead to %q", p, n)
		}
	}
}

func TestWorksheetAndPlainPuzzle(t *testing.T) {
	p := printedPuzzles(t, "")[0]
	clue := p.Clues[0].Guess + " " + p.Clues[0].Clue
	run(t, "puzzle --count 2 --seed 1", "").prints("Puzzle 1 (easy)", clue, "Puzzle 2", "Answers", "1. "+p.Answer).omits("Goodbye")
	run(t, "puzzle --seed 1", p.Clues[0].Guess+" h h "+p.Answer+" 1").
		prints(clue, "does not fit clue 1", p.Steps[0].Text, p.Steps[1].Text, "Solved!", "1. "+p.Steps[0].Text, "solved 1 of 1")
	run(t, "puzzle --digits 6", "").fails(2, "--digits", "3 to 5")
	run(t, "puzzle --count 1001", "").fails(2, "--count", "1 to 1000")
}

func TestSolveExplains(t *testing.T) {
	run(t, "solve --explain 1234=0A0B", "").prints("Clue 1: 1234 0A0B", "1. 1234 (clue 1) has no right digit. So 1, 2, 3 and 4 are out.", "300 numbers")
	run(t, "solve --explain 1234=1A1B", "").prints("Nothing is certain yet")
	run(t, "solve --explain --json 1234=1A1B 1237=1A2B", "").prints(`"technique":"swap"`, `"technique":"suppose","suppose":{"excludes":[`, `"then":[{"clues":[2]`, `"excludes":[],"requires":[],"technique":"places"}]`)
	out := run(t, "solve --explain --json --digits 3 123=0A3B", "").prints(`"exact":true,"steps":[{"clues":[1],"text":`, `"requires":[1,2,3]`).out
	if strings.Contains(out, "null") {
		t.Errorf("a null in %s", out)
	}
	run(t, "solve --explain --json 1234=1A1B", "").prints(`"steps":[]`)
	run(t, "solve --explain --all", "").fails(2, "--explain", "--all")
}
