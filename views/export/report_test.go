package export

import (
	"slices"
	"strings"
	"testing"

	"caicai/engine/reason"
	"caicai/engine/report"
	"caicai/views"
	"caicai/views/text"
)

// puzzleRace has one player solve both puzzles, and another miss the second.
func puzzleRace() report.Report {
	puzzles := []report.Puzzle{
		{Number: 1, Rating: 700, Techniques: []reason.Technique{reason.ByCounting}},
		{Number: 2, Rating: 1200, Techniques: []reason.Technique{reason.ByPlaces, reason.BySwapping}},
	}
	return report.Report{
		Games: []report.Game{{Number: 1, Kind: "puzzle", Puzzles: puzzles}},
		Rows: []report.Row{
			{
				Name: "小明", Game: 1, Kind: "puzzle", Place: new(1), Points: 2,
				Answers: new(2), Solved: new(2), Seconds: new(95),
			},
			{
				Name: "=1+1", Game: 1, Kind: "puzzle", Place: new(2), Points: 1,
				Answers: new(4), Solved: new(1), Hints: 3, Seconds: new(30), Missed: puzzles[1:],
			},
		},
	}
}

func TestAReportAsCSV(t *testing.T) {
	want := "\ufeffname,game,kind,place,points,guesses,answers,solved,hints,seconds,skill,missed\n" +
		"小明,1,puzzle,1,2,,2,2,0,95,,\n'=1+1,1,puzzle,2,1,,4,1,3,30,,2: places swap\n"
	var out strings.Builder
	if err := WriteReportCSV(&out, puzzleRace()); err != nil || out.String() != want {
		t.Errorf("WriteReportCSV wrote %q, %v; want %q", &out, err, want)
	}
}

func TestAReportAsText(t *testing.T) {
	english := text.New(text.English)
	lines := views.Uncoloured(english, true).SectionLines(ReportSections(english, puzzleRace()))
	want := []string{"What was hardest", "Swap: missed 1 of 2 attempts."}
	if !slices.Equal(lines[:2], want) {
		t.Errorf("the report opens with %q, want %q", lines[:2], want)
	}
	lastRow := strings.Join(strings.Fields(lines[len(lines)-1]), " ")
	if want := "=1+1 2 1 1 4 3 0:30 2"; lastRow != want {
		t.Errorf("the last row is %q, want %q", lastRow, want)
	}
}

func TestNoNameBecomesAFormula(t *testing.T) {
	for name, want := range map[string]string{
		"Ann": "Ann", "Mary-Jo": "Mary-Jo", "+1": "'+1", "-1": "'-1", "@A1": "'@A1", "＝1": "'＝1", "a;=1": "a;'=1",
	} {
		if got := asText(name); got != want {
			t.Errorf("asText(%q) = %q, want %q", name, got, want)
		}
	}
}
