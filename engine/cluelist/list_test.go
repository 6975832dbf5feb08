package cluelist

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

// testOptions has just enough words to reach every rule. The catalogs' own are tested in views/text.
func testOptions() Options {
	words := Words{
		Counts: [][]string{{"one"}, {"two"}, {"three"}, {"four"}},
		None:   []string{"none", "no"}, All: []string{"all"}, Not: []string{"not"}, Hedge: []string{"at least"},
		Right: []string{"right", "对"}, Wrong: []string{"wrong"}, OfThem: []string{"of them"},
		InPlace: []string{"in place", "位置对"}, Misplaced: []string{"misplaced"},
		Filler: []string{"is", "are", "and", "but", "the", "a", "个"},
		Guess:  []string{"guess", "try"}, Clue: []string{"clue", "score"}, Row: []string{"guess", "round", "no"},
		Total: []string{"total"}, Title: []string{"and", "puzzle", "game"},
	}
	return Options{Words: words, MaxRows: 64}
}

// written returns rows as in "2468=1A2B 1357=0A1B".
func written(rows []Row) string {
	var parts []string
	for _, r := range rows {
		parts = append(parts, fmt.Sprintf("%s=%dA%dB", r.Digits, r.InPlace, r.Misplaced))
	}
	return strings.Join(parts, " ")
}

// reads checks that each text is read as the rows that are wanted.
func reads(t *testing.T, want string, texts ...string) {
	t.Helper()
	for _, typed := range texts {
		list, err := Read(typed, testOptions())
		if got := written(list.Rows); err != nil || got != want {
			t.Errorf("Read(%q) = %q, %v; want %q", typed, got, err, want)
		}
	}
}

// refuses checks that each text is refused for a fault, and that the error names the part which the text maps to.
func refuses(t *testing.T, want Fault, parts map[string]string) {
	t.Helper()
	for typed, part := range parts {
		list, err := Read(typed, testOptions())
		if e, ok := errors.AsType[*Error](err); !ok || e.Fault != want || e.Source.Part != part {
			t.Errorf("Read(%q) = %q, %v; want %s: %q", typed, written(list.Rows), err, want, part)
		}
	}
}

func TestAnEmptyTextIsAnEmptyList(t *testing.T) { reads(t, "", "", " \n", "---") }

func TestAFirstLineMayCountTheRows(t *testing.T) {
	reads(t, "2468=1A2B", "1\n2468 1 2", "1,,\n2468,1,2", "3.\n2468 1A2B")
	refuses(t, WrongCount, map[string]string{"3\n2468 1A2B": "3"})
}

func TestAllThatIsPassedOverIsReported(t *testing.T) {
	for typed, want := range map[string]bool{
		"2468=1A2B 1357=01":               false,
		"2468 1 2\r\n\r\n1357 1B\r\n":     false,
		"Puzzle 8\n2468 1A2B":             true,
		"2468 1A2B\nthanks":               true,
		"1\n2468 1A2B":                    true,
		"7. 2468 1A2B":                    true,
		"Ann: 2468 1A2B":                  true,
		"2468 Bob: 1A2B":                  true,
		"2468 1A2B lucky":                 true,
		"guess,clue,by\n2468,1A2B,Ann":    true,
		"│ 1 │ 2 4 6 8 │ 1A2B │   40 fit": true,
		"2468=1B 1357=2C":                 true,
		"2468.0 1 2":                      true,
	} {
		if list, err := Read(typed, testOptions()); err != nil || list.Interpreted != want {
			t.Errorf("Read(%q) has Interpreted %v, and the error %v; want %v", typed, list.Interpreted, err, want)
		}
	}
}

func TestAnErrorQuotesTheTextAsItWasTyped(t *testing.T) {
	const typed = "Title\r\n\r\n２４６８ Ｔｗｅｅ\r\n"
	_, err := Read(typed, testOptions())
	want := Source{Line: 3, Whole: "２４６８ Ｔｗｅｅ", Part: "Ｔｗｅｅ"}
	if e, ok := errors.AsType[*Error](err); !ok || e.Source != want {
		t.Errorf("Read(%q) failed with %#v, want the source %+v", typed, err, want)
	}
}

func TestReadClue(t *testing.T) {
	for _, typed := range []string{"1A2B", "(1a 2b)", "12", "1,2", "一二", "A1B2", "●○○", "bww", "1 bull, 2 cows."} {
		if inPlace, misplaced, ok := ReadClue(typed); !ok || inPlace != 1 || misplaced != 2 {
			t.Errorf("ReadClue(%q) = %d, %d, %v; want 1, 2, true", typed, inPlace, misplaced, ok)
		}
	}
	for _, typed := range []string{"", "1", "123", "bb", "-1 +2", "1A2B 3", "1A1A", "Bob: 1A2B"} {
		if inPlace, misplaced, ok := ReadClue(typed); ok {
			t.Errorf("ReadClue(%q) = %d, %d, true; want it refused", typed, inPlace, misplaced)
		}
	}
}
