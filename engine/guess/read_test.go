package guess

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestReadClues(t *testing.T) {
	for want, forms := range map[string][]string{
		"[2468=1A2B]": {
			"2468;1;2", `"2468","1","2"`, "│ 1 │ 2● 4○ 6  8○ │ 1A2B │    A ● right digit", "| 1 | 2* 4o 6  8o | 1A2B |",
			"2468 1 2", "2468 1,2", "2468,1,2", "2468=12", "2468\t1\t2", "2468\n1A2B", `"2468";"1a2b"`, "\ufeff２４６８：１ａ２ｂ\r\n",
			"2468 -> 1A2B", "2468→1A2B", "2468-1A2B", "2468(1A2B)", "2468（1A2B）", "2468 1A2B。", "2468 = 1 A 2 B", "2 4 6 8 1A2B",
			"2468 2B 1A", "2468 1 bull 2 cows", "2468 2 cows and 1 bull", "2468=1B2C", "2468=2C1B", "2468=1S2B", "2468 1 strike, 2 balls",
			"1. 2468 1A2B", "1、2468 1A2B", "第1次：2468 1A2B", "第一次：二四六八 1A2B", "#1 2468 1A2B", "1 2468 1 2", "(1) 2468 1A2B", "①2468 1A2B",
			"│ 1 │ 2 4 6 8 │ 1A2B │ ●○○· │", "| 1 | 2 4x 6+ 8 | 1A2B | *oo. |", "Guess, clue\n2468, 1A2B", "第一题\n2468 1A2B",
			"╭───┬──╮  Enter 4\n│ # │ Guess │ Clue │  │ │ 8 │\n│ 1 │ 2 4 6 8 │ 1A2B │ ●○○· │  not 0\n│ 2 │  │  │  │ 40 fit\n╰───┴──╯",
		},
		"[2468=0A2B]": {"2468=2B", "2468 2 cows", "2468 0 2"},
		"[246=1A0B]":  {"246=1A0B", "246 1 bull"},
		"[2468=1A2B 1357=0A1B]": {
			"2468=1A2B 1357=1B", "2468 1 2\r\n1357 0 1", "2468,1,2,1357,0,1", "2468 12；1357 01", "2468=1A2B，1357=0A1B", "2468 1A2B\r1357 1B",
			"1. 2468 1A2B 2. 1357 0A1B", "1,2468,1,2\n2,1357,0,1", "#1 2468 1 2, #2 1357 0 1", "1 2468 1A2B; 2 1357 1B",
			"| guess | clue |\n|---|---|\n| 2468 | 1A2B |\n| 1357 | 0A1B |",
			"| 1 | 2468 | 1A2B | 2 | 1357 | 0A1B |",
			"│ 1 │ 2 4 6 8 │ 1A2B │ ●○○· │ │ 2 │ 1 3 5 7 │ 0A1B │ ○··· │",
		},
		"[]": {"", " \n"},
	} {
		for _, typed := range forms {
			t.Run(typed, func(t *testing.T) {
				if turns, err := ReadClues(typed, Rules{}); err != nil || fmt.Sprint(turns) != want {
					t.Errorf("%v, %v; want %s", turns, err, want)
				}
			})
		}
	}
}

func TestReadCluesQuotesWhatItRefuses(t *testing.T) {
	for typed, want := range map[string]struct {
		quote  string
		reason Reason
	}{
		"2468 one two":                     {"2468 one two", NotClue},
		"1357=1B 2468 One Ｔwo 1234=1A":     {"2468 One Ｔwo", NotClue},
		"1357=1B\n2. 2468 x\n1234=1A":      {"2. 2468 x", NotClue},
		"2468=1A2 1357=0A1B":               {"2468=1A2", NotClue},
		"2468 1A 2 1357 0A1B":              {"2 1357 0A1B", NotClue},
		"2468=1a1a":                        {"2468=1a1a", NotClue},
		"2468":                             {"2468", NotClue},
		"hello":                            {"hello", NotClue},
		"246=1A0B 1357=0a1b":               {"1357=0a1b", MixedLengths},
		"0246=1A0B":                        {"0246=1A0B", StartsWithZero},
		"1234567=1A":                       {"1234567=1A", TooLong},
		strings.Repeat("1234=1A1B ", 5000): {"1234=1A1B", TooManyClues},
	} {
		t.Run(want.quote, func(t *testing.T) {
			_, err := ReadClues(typed, Rules{})
			e, _ := errors.AsType[*ClueError](err)
			if r, ok := errors.AsType[*Refusal](err); !ok || e.Typed != want.quote || r.Reason != want.reason {
				t.Errorf("%v, want %+v", err, want)
			}
		})
	}
}

func TestAClueMayRepeatItsOwnGuessOnly(t *testing.T) {
	own := Spell(2, 4, 6, 8)
	if clue, err := Classic().ParseClueFor(own, "2468 -> 1 bull 2 cows"); err != nil || clue != (Clue{1, 2}) {
		t.Errorf("%v, %v", clue, err)
	}
	_, err := Classic().ParseClueFor(own, "1357=1A2B")
	if r, ok := errors.AsType[*Refusal](err); !ok || r.Reason != OtherGuess {
		t.Errorf("another guess: %v", err)
	}
}

func TestNumbersFromAnInputMethod(t *testing.T) {
	for _, typed := range []string{"一二三四", "1，2，3，4", "1234。", "1、2、3、4", "1234."} {
		t.Run(typed, func(t *testing.T) {
			if n, err := Classic().Parse(typed); err != nil || n != Spell(1, 2, 3, 4) {
				t.Errorf("%v, %v", n, err)
			}
		})
	}
}

func FuzzReadClues(f *testing.F) {
	f.Add("1234=1A1B 1356:0a1b")
	f.Add("线索\n│ 1 │ 2 4 6 8 │ 1A2B │ ●○○· │\n第2次：1357 1 bull")
	f.Fuzz(func(t *testing.T, typed string) {
		turns, err := ReadClues(typed, Rules{})
		if e, refused := errors.AsType[*ClueError](err); refused {
			if !strings.Contains(typed, e.Typed) {
				t.Errorf("%q is quoted as %q", typed, e.Typed)
			}
			return
		}
		if again, err := ReadClues(fmt.Sprint(turns), Rules{}); err != nil || !slices.Equal(again, turns) {
			t.Errorf("%q read as %v, and that as %v, %v", typed, turns, again, err)
		}
	})
}

func TestThousandsAreNotTakenForRows(t *testing.T) {
	for list, refused := range map[string]string{
		"1.234;1A0B\n5.678;0A1B": "5.678", "1 234;1A0B\n1\u00a0356;0A1B": "1\u00a0356", "1.234 1A0B\n2.567 0A1B": "", "3 234 1A0B\n4 567 0A1B": "",
	} {
		turns, err := ReadClues(list, Rules{})
		if e, _ := errors.AsType[*ClueError](err); refused == "" && len(turns) != 2 || refused != "" && (e == nil || e.Typed != refused+";0A1B") {
			t.Errorf("%q: %v, %v", list, turns, err)
		}
	}
}
