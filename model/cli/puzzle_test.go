package cli

import (
	"encoding/json"
	"fmt"
	"regexp"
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
	run(t, "puzzle --count 2 --seed 1", "").prints("Puzzle 1 (easy)", clue, "Puzzle 2", "Answers", "1. "+p.Answer).
		omits("Goodbye")
	run(t, "puzzle --seed 1", p.Clues[0].Guess+" h h "+p.Answer+" 1").
		prints(
			clue,
			"does not fit clue 1",
			p.Steps[0].Text,
			p.Steps[1].Text,
			"Solved!",
			"1. "+p.Steps[0].Text,
			"solved 1 of 1",
		)
	run(t, "puzzle --digits 6", "").fails(2, "--digits", "3 to 5")
	run(t, "puzzle --count 1001", "").fails(2, "--count", "1 to 1000")
}

func TestSolveExplains(t *testing.T) {
	run(t, "solve --explain 1234=0A0B", "").
		prints("Clue 1: 1234 0A0B", "1. 1234 (clue 1) has no right digit. So 1, 2, 3 and 4 are out.", "300 numbers")
	run(t, "solve --explain 1234=1A1B", "").prints("Nothing is certain yet")
	run(t, "solve --explain --json 1234=1A1B 1237=1A2B", "").
		prints(
			`"technique":"swap"`,
			`"technique":"suppose","suppose":{"excludes":[`,
			`"then":[{"clues":[2]`,
			`"excludes":[],"requires":[],"technique":"places"}]`,
		)
	out := run(t, "solve --explain --json --digits 3 123=0A3B", "").
		prints(`"exact":true,"steps":[{"clues":[1],"text":`, `"requires":[1,2,3]`).out
	if strings.Contains(out, "null") {
		t.Errorf("a null in %s", out)
	}
	run(t, "solve --explain --json 1234=1A1B", "").prints(`"steps":[]`)
	run(t, "solve --explain --all", "").fails(2, "--explain", "--all")
}

func TestARatingDealsNearIt(t *testing.T) {
	for _, rating := range []int{500, 1400, 2100} {
		var puzzles []struct{ Rating int }
		out := run(t, fmt.Sprint("puzzle --json --count 3 --seed 2 --rating ", rating), "").out
		if err := json.Unmarshal([]byte(out), &puzzles); err != nil || len(puzzles) != 3 {
			t.Fatalf("puzzle printed %s (error %v), want three puzzles in JSON", out, err)
		}
		for _, p := range puzzles {
			if p.Rating < rating-100 || p.Rating > rating+100 {
				t.Errorf("dealt a puzzle rated %d, want within 100 of %d", p.Rating, rating)
			}
		}
	}
	run(t, "puzzle --rating 2600", "").fails(2, "--rating", "500 to 2500")
	run(t, "puzzle --rating 2400 --digits 3", "").fails(2, "--rating", "1900")
	run(t, "puzzle --rating 900 --level easy", "").fails(2, "--rating", "--level")
}

func TestTheDailyPuzzleIsPrintedUpToToday(t *testing.T) {
	run(t, "puzzle --day 2026-01-05 --json", "").prints(`"day":"2026-01-05"`)
	run(t, "puzzle --day TODAY --json", "").prints(`"day":"`)
	run(t, "puzzle --day 2999-01-01", "").fails(2, "--day", "earlier")
	run(t, "puzzle --day today --seed 1", "").fails(2, "--day", "--seed")
}

func TestGivenClues(t *testing.T) {
	const lock = "682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B"
	run(t, "puzzle --leading-zero "+lock, "h 042 0").prints("(clue ", "Solved! It is 042")
	run(t, "puzzle --leading-zero --steps "+lock, "").prints("Answers", "The number is 042")
	run(t, "puzzle - --leading-zero --json", lock).prints(`"answer":"042"`)
	run(t, "puzzle "+lock, "").fails(1, "--leading-zero")
	run(t, "puzzle 123=1A0B", "").fails(1, "numbers fit")
	run(t, "puzzle -", "").fails(2, "no clues")
	run(t, "puzzle 123=3A0B --level hard", "").fails(2, "--level")
}

func TestALessonInPlainMode(t *testing.T) {
	run(t, "--plain", "7 1 a a b nothing b 1a1b 1a2b 1 x9 x147 h x369 q q").prints(
		"1. A and B", "secret: 306", "What does the 3 earn?", "No. 6 is in the secret", "Three stars",
		"Do not cross out 9. The secret could be", "Type: x 3", "3 of 6")
}

func TestASeededLevelIsThatBandOfRatings(t *testing.T) {
	var puzzles []struct {
		Level  string
		Rating int
	}
	out := run(t, "puzzle --level easy --seed 1 --count 12 --json", "").out
	if err := json.Unmarshal([]byte(out), &puzzles); err != nil || len(puzzles) != 12 {
		t.Fatalf("got %d puzzles, %v; want 12", len(puzzles), err)
	}
	for i, p := range puzzles {
		if p.Level != "easy" || p.Rating >= 1100 {
			t.Errorf("puzzle %d is %s and rated %d, want easy and under 1100", i+1, p.Level, p.Rating)
		}
	}
}

func TestTheCommandAtTheFootOfAWorksheetMakesItAgain(t *testing.T) {
	for _, flags := range []string{
		"--count 3",
		"--rating 900 --leading-zero --count 2 --steps --lang zh",
		"--technique swap --digits 3 --count 2",
		"--day 2026-03-02",
		"682=1A0B 614=0A1B 206=0A2B 738=0A0B --leading-zero",
	} {
		first := run(t, "puzzle --format html "+flags, "").out
		command := regexp.MustCompile(`<code>caicai (.*) &gt; sheet.html</code>`).FindStringSubmatch(first)
		if command == nil || run(t, command[1], "").out != first {
			t.Errorf("the sheet of %q names the command %q, want one that prints the same sheet", flags, command)
		}
	}
}

func TestATechniqueAndAFormatAreChecked(t *testing.T) {
	run(t, "puzzle --technique swap --format json", "").prints(`"technique":"swap"`)
	run(t, "puzzle --technique try_all", "").fails(2, "--technique", "other_digits")
	run(t, "puzzle --technique swap --level easy", "").fails(2, "--technique", "--level")
	run(t, "puzzle --technique count --digits 5", "").fails(2, "--technique count", "at most 4")
	run(t, "puzzle --json --format html", "").fails(2, "--json", "--format html")
}
