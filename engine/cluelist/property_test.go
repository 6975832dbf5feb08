package cluelist

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// TestMain fixes rapid's seed; -rapid.seed=0 draws a fresh one.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "2000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func pick(t *rapid.T, name string, choices ...string) string {
	return rapid.SampledFrom(choices).Draw(t, name)
}

func drawRows(t *rapid.T) []Row {
	length := rapid.IntRange(3, 6).Draw(t, "length")
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Row {
		digits := rapid.Permutation(strings.Split("0123456789", "")).Draw(t, "digits")
		inPlace := rapid.IntRange(0, length).Draw(t, "in place")
		misplaced := rapid.IntRange(0, length-inPlace).Draw(t, "misplaced")
		return Row{Digits: strings.Join(digits[:length], ""), InPlace: inPlace, Misplaced: misplaced}
	}), 1, 5).Draw(t, "rows")
}

// fill writes a row into a layout. The layout's {a} and {b} are the counts, {t} their total and {n} the row's number.
func fill(layout string, r Row, index int) string {
	return strings.NewReplacer(
		"{n}", strconv.Itoa(index+1),
		"{guess}", r.Digits,
		"{g u e s s}", strings.Join(strings.Split(r.Digits, ""), " "),
		"{g,u,e,s,s}", strings.Join(strings.Split(r.Digits, ""), ","),
		"{a}", strconv.Itoa(r.InPlace),
		"{b}", strconv.Itoa(r.Misplaced),
		"{t}", strconv.Itoa(r.InPlace+r.Misplaced),
		"{pegs}", strings.Repeat("●", r.InPlace)+strings.Repeat("○", r.Misplaced)+
			strings.Repeat("·", len(r.Digits)-r.InPlace-r.Misplaced),
	).Replace(layout)
}

// drawFreeList writes rows with labels. Some notations are ones that the reader cannot know, with the counts reversed.
func drawFreeList(t *rapid.T, rows []Row) string {
	layout := pick(t, "label", "", "{n}. ", "#{n} ", "({n}) ", "Guess {n}: ", "Ann: ", "14:05 ", "{n} | ", "Input:\n") +
		pick(t, "guess", "{guess}", "{guess}", "{g u e s s}", "{g,u,e,s,s}") +
		pick(t, "gap", " ", "=", " -> ", ": ", "\t", "\n", " Clue: ", " Bob: ", "\nOutput: ") +
		pick(t, "reply", "{a}A{b}B", "{b}B {a}A", "A{a}B{b}", "{a}B{b}C", "{b} cows, {a} bulls", "bulls: {a} cows: {b}",
			"{pegs}", "{pegs} {a}A{b}B", "{a} in place and {b} misplaced", "{t} right, {a} of them in place",
			"{a} {b}", "{a}{b}", "-{b} +{a}", "{b} vacas {a} toros")
	var lines []string
	for i, r := range rows {
		lines = append(lines, fill(layout, r, i))
	}
	return strings.Join(lines, pick(t, "row break", "\n", "\r\n", "\n\n", "; ", "\nwell done!\n"))
}

// drawTable writes rows under headings, with the columns in any order.
func drawTable(t *rapid.T, rows []Row) string {
	type column struct{ heading, cell string }
	columns := rapid.SampledFrom([][]column{
		{{"A", "{a}"}, {"B", "{b}"}},
		{{"bulls", "{a}"}, {"cows", "{b}"}},
		{{"black", "{a}"}, {"white", "{b}"}},
		{{"bulls", "{a}"}, {"total", "{t}"}},
		{{"cows/bulls", "{b}/{a}"}},
		{{"clue", "{a}A{b}B"}},
		{{"Antwort", "{a}A{b}B"}},
		{{"toros", "{a}"}, {"vacas", "{b}"}},
	}).Draw(t, "counts")
	others := []column{{"#", "{n}"}, {"seconds", "1{n}"}, {"by", "Ann"}, {"note", "\"so,\nso\""}, {"", ""}}
	columns = slices.Concat(columns, []column{{"guess", "{guess}"}},
		rapid.SliceOfNDistinct(rapid.SampledFrom(others), 0, 2, rapid.ID).Draw(t, "other columns"))
	var headings, cells []string
	for _, c := range rapid.Permutation(columns).Draw(t, "order") {
		headings = append(headings, c.heading)
		cells = append(cells, c.cell)
	}
	delimiter := pick(t, "delimiter", ",", ";", "\t", "|", ", ", "   ")
	lines := []string{strings.Join(headings, delimiter) + pick(t, "under the headings", "", "\n---", "\nClues:")}
	for i, r := range rows {
		lines = append(lines, fill(strings.Join(cells, delimiter), r, i))
	}
	return strings.Join(lines, "\n")
}

func TestAListInAnyLayoutIsReadAsMeantOrRefused(t *testing.T) {
	for name, draw := range map[string]func(*rapid.T, []Row) string{"free": drawFreeList, "table": drawTable} {
		t.Run(name, func(t *testing.T) {
			var tried, refused int
			rapid.Check(t, func(t *rapid.T) {
				rows := drawRows(t)
				typed := pick(t, "title", "", "Puzzle 8\n", "Game of 2026-12-01\n\n") + draw(t, rows)
				list, err := Read(typed, testOptions())
				tried++
				if err != nil {
					refused++
					return
				}
				if written(list.Rows) != written(rows) {
					t.Fatalf("Read(%q) = %q, want %q or a refusal", typed, written(list.Rows), written(rows))
				}
			})
			// A reader that refused everything would never misread. About one layout in seven has to be refused.
			const maxPercent = 18
			summary := fmt.Sprintf("%d of %d lists were refused", refused, tried)
			t.Log(summary)
			if refused*100 > tried*maxPercent {
				t.Errorf("%s, want at most %d%%", summary, maxPercent)
			}
		})
	}
}
