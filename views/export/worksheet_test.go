package export

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/views/text"
)

func easySheet(rules guess.Rules) (sheet Worksheet) {
	source := engine.SeededSource(1)
	for range 20 {
		p := puzzle.Deal(puzzle.Setup{Level: puzzle.Easy, Rules: rules}.Spec(), source.Stream("puzzle"))
		sheet.Puzzles = append(sheet.Puzzles, p)
		sheet.Solutions = append(sheet.Solutions, slices.Collect(reason.Steps(rules, p.Clues())))
	}
	sheet.Command = "caicai puzzle --seed 1 > sheet.html"
	return sheet
}

func TestATextWorksheetHasOneFormFeedBeforeItsAnswers(t *testing.T) {
	sheet := easySheet(guess.Classic())
	var out strings.Builder
	if err := sheet.WriteText(&out, text.New(text.English)); err != nil {
		t.Fatal(err)
	}
	pages := strings.Split(out.String(), "\f")
	if len(pages) != 2 || strings.Count(pages[0], "_ _ _ _") != len(sheet.Puzzles) {
		t.Fatalf("WriteText() gives %d pages, want every puzzle and then the answers:\n%s", len(pages), &out)
	}
	answer := sheet.Puzzles[0].Answer().String()
	if !strings.Contains(pages[1], "Puzzle 1: "+answer) || !strings.Contains(pages[1], "The number is "+answer) {
		t.Errorf("the answers lack %v or its working:\n%s", answer, pages[1])
	}
}

func TestAnHTMLWorksheetStandsAloneAndKeepsItsAnswersToTheirOwnSheet(t *testing.T) {
	for _, rules := range []guess.Rules{{Digits: 3}, {Digits: 3, LeadingZero: true}, guess.Classic()} {
		sheet := easySheet(rules)
		for _, lang := range text.Languages() {
			var out strings.Builder
			if err := sheet.WriteHTML(&out, text.New(lang)); err != nil {
				t.Fatal(err)
			}
			pupils, teachers, _ := strings.Cut(out.String(), `<div class="answers">`)
			outside := regexp.MustCompile(`src=|href=|url\(|@import|<script`).FindString(out.String())
			if outside != "" {
				t.Errorf("the page has %q, want no other file and no script", outside)
			}
			want := len(sheet.Puzzles) * rules.Digits
			if got := strings.Count(pupils, "<b></b>"); got != want {
				t.Errorf("the pupil's pages have %d empty boxes, want %d", got, want)
			}
			if strings.Contains(pupils, "--seed") || !strings.Contains(teachers, "--seed 1 &gt; sheet.html") {
				t.Errorf("want the command, escaped, on the teacher's sheet alone:\n%s", teachers)
			}
			for _, p := range sheet.Puzzles {
				if !strings.Contains(teachers, p.Answer().String()+"</h2>") {
					t.Errorf("the teacher's sheet lacks the answer %v", p.Answer())
				}
			}
		}
	}
}

func TestTheWorkedExampleIsShortUnderEveryRule(t *testing.T) {
	for digits := guess.MinDigits; digits <= puzzle.MaxDigits; digits++ {
		for _, leadingZero := range []bool{false, true} {
			example := workedExample(text.New(text.English), guess.Rules{Digits: digits, LeadingZero: leadingZero})
			if len(example.Steps) == 0 || len(example.Steps) > 5 {
				t.Errorf("the example of %d digits has the steps %q, want 1 to 5", digits, example.Steps)
			}
		}
	}
}
