package text

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"caicai/engine/guess"
)

func readList(typed string) (guess.ClueList, error) {
	return guess.ReadClueList(typed, guess.Rules{LeadingZero: true}, ClueWords(typed))
}

func TestCluesAsPeopleWriteThem(t *testing.T) {
	for want, forms := range map[string][]string{
		"[357=1A0B]": {
			"357 one digit is right and in its place", "3 5 7: one correct number, well placed", "357 有一个数字对，位置也对",
			"357一個號碼正確，且位置正確",
			"3 5 7 一个号码正确，而且位置正确", "3 5 7 1 correct, in the right place",
			"Hint 1: 357 - One number is correct and well placed.",
			"3-5-7\nOne digit is right and in place; the others are wrong", "线索一：357 一个数字对，位置也对",
		},
		"[357=0A2B]": {
			"357 two are right but in the wrong places", "357 两个号码正确，但位置都不正确",
			"357 Two digits are correct, but both are wrongly placed",
			"357 two are right but not in the right place", "357 two right, none of them in place", "357 兩個數字對，位置都不對",
		},
		"[357=0A0B]": {
			"357 nothing is right", "357 all wrong", "357 没有一个正确", "357 全錯", "357 all three are wrong",
			"357 none of them is correct",
			"3 5 7 一个都不对", "357 三个数字都不对", "357 没有一个号码正确", "357 ···", "357 nothing",
			"357 none of the digits are correct",
		},
		"[357=1A1B]": {
			"357 two digits are right, one of them in its place", "357 one well placed and one misplaced",
			"357 两个数字对，其中一个位置正确",
			"357 one correct and well placed, another correct but misplaced", "357 🟩🟨⬜",
			"357 two are right, one of them misplaced", "357 two right: one in place, the other in the wrong place",
		},
		"[357=0A1B]": {"357 一个数字正确，但不在正确的位置上", "357 有一個數字對，但放錯位置"},
		"[514=0A1B]": {
			"Clue #1: 514 - one digit is right but misplaced", "514 只对了一个号码，可是位置不对。", "514 有一个号码是对的，但它的位置不对",
			"5、1、4 一個數字正確 位置不正確", "514 one is right but its place is wrong", "514 一个数字正确位置不对",
		},
		"[374=0A0B]": {"374 没有这三个号码。", "374 这三个数字都不对", "374 none of these numbers are correct", "374 Bagel"},
		"[350=1A0B]": {"3,5,0 一个数字正确，位置正确", "3、5、0 一个数字正确，位置正确", "第1次：350 1 0", "1st guess: 350 gives 1 bull"},
		"[357=0A3B]": {"357 all are right but all misplaced", "357 全对，但位置都不对"},
		"[2468=1A2B]": {
			"2468 1 black 2 white", "2468 1B2W", "2468 BWW", "2468 bcc", "2468 ●○○", "2468 A1B2",
			"2468 1 hit 2 blows", "2468 1H2B", "2468 B W W",
			"2468 bulls: 1, cows: 2", "2 4 6 8 ●○○·", "2468 1个A 2个B", "2468 ●○○· 1A2B", "2468 1A2B ●○○·",
			"Guess: 2468 Reply: 1A2B", "猜测：2468 结果：1A2B",
			"1\n2468 1A2B", "Game of 2026-12-01\n2468 1A2B", "1 Dec 2026, 14:05\n\n2468 1 2",
			"2026年12月1日\n2468 1A2B", "Puzzle 8\n2468 1A2B",
			"guess,cows,bulls\n2468,2,1", "guess,B,A\n2468,2,1", "guess,white,black\n2468,2,1",
			"guess;W;B\r\n2468;2;1\r\n", "Guess Cows Bulls\n2468 2 1",
			"guess,cows,bulls\n1,2468,2,1", "guess\tcows/bulls\n2468\t2/1",
			"Guess  Wrong place  Right place\n2468 2 1", "guess,correct,placed\n2468,3,1",
			"猜测,奶牛,公牛\n2468,2,1", "guess,pico,fermi\n2468,2,1", "猜测,B,A\n2468,2,1",
			"guess,,clue,notes\n2468,,1A2B,good 1", "time,guess,seconds,bulls,cows\n14:05,2468,12,1,2",
			"clue,guess\n1A2B,2468",
			"| cows | bulls | try | guess |\n|--|--|--|--|\n| 2 | 1 | 7 | 2468 |",
			"guess,bulls,cows\n2468,1,2,lucky", "Bulls and Cows\n2468 1 2",
			"guess,bulls,total\n2468,1,3", "guess,total,placed\n2468,3,1", "guess,cows,bulls\nClues:\n2468,2,1",
			"次数,猜测,A,B\n1,2468,1,2",
			"Guess,Correct digits,Correct positions\n2468,3,1",
			"Guess,Bulls (right place),Cows (wrong place)\n2468,1,2", "猜测 数字正确 位置正确\n2468 3 1",
			"Guess Number: 2 4 6 8  Output: 1A2B", "Guess 3: 2468 Pico Pico Fermi", "小明：2468\n李四：1A2B",
			"2468 right place: 1, wrong place: 2",
			"Class 52, room 4, sheet 77, no 18\n2468 1 2", "Rules: A = right place, B = wrong place\n2468 1 2",
			"guess,clue,by\n2468,1A,2B,Ann",
			"Guess the number from each clue\n2468 1A2B", "2468.0,1.0,2.0", `"2,468",1A2B`, "2,468\t1A2B",
			"guess;clue\n2.468;1A2B", "guess;a;b\n2468,0;1;2",
		},
		"[1234=1A0B 5678=0A2B]": {
			"1234=1B 5678=2C", "1234 B\n5678 WW", "1234 1B, 5678 2 cows", "2\n1234 1A\n5678 2B", "1234 ●\n12. 5678 ○○",
			"1. 1234 one right, well placed 2. 5678 two right, wrongly placed", "1,234\t1A\n5,678\t2B",
		},
		"[1234=0A1B 5678=0A2B]": {"1234=1B 5678=2B", "1234 B 5678 0A2B"},
		"[234=1A0B 567=0A1B]":   {"1,234,1,0\n2,567,0,1", "1.234 1A\n2.567 1B"},
	} {
		for _, typed := range forms {
			t.Run(typed, func(t *testing.T) {
				if list, err := readList(typed); err != nil || fmt.Sprint(list.Turns) != want {
					t.Errorf("readList(%q) = %v, %v; want %s", typed, list.Turns, err, want)
				}
			})
		}
	}
}

func TestWhatIsOnlyPartlyUnderstoodIsRefused(t *testing.T) {
	for want, forms := range map[guess.ClueFault][]string{
		"unplaced": {"357 one digit is right", "357 有一个数字对", "357 all right", "guess,clue,by\n357,two are correct"},
		"unclear": {
			"357 none is in its place", "357 no digit is misplaced", "357 two correct, one misplaced",
			"357 one right, two of them in place", "357 not all are right", "357 one is wrong",
			"357 both are right and in place", "357 three right, one in place, one misplaced",
			"357 two are correct but not both in the right place",
		},
		"unknown_word": {
			"357 at least one is right and in its place", "357 one or two are right and misplaced",
			"357 一个数字可能对，位置也对", "357 至少：1A", "2468 🟢🟡⚫", "2468 ●◐○○",
		},
		"no_guess":      {"68 one is right and in its place\n357 all wrong", "one is well placed\n357\nall wrong\n468"},
		"leftover":      {"357 0", "357 abc", "Guess: 68\n357 all wrong", "2468.0,1"},
		"unknown_label": {"Cows and Bulls\n2468 2 1", "guess,correct,wrong\n2468,3,1", "猜测,甲,乙\n2468,2,1"},
	} {
		for _, typed := range forms {
			list, err := readList(typed)
			if e, ok := errors.AsType[*guess.ClueError](err); !ok || e.Fault != want {
				t.Errorf("readList(%q) = %v, %v; want %s", typed, list.Turns, err, want)
			}
		}
	}
}

func TestEveryRefusalNamesWhatIsAtFault(t *testing.T) {
	unsaid := messages(t, English)
	for typed, part := range map[string]string{
		"guess,a,b\n":               "guess,a,b",
		"Room 101\n2468 1A2B":       "101",
		"Ann: 1A2B\n2468 1A2B":      "1A2B",
		"237 1스트라이크":                "스트라이크",
		"Asker: 7360 Keeper: 02":    "Keeper",
		"2468 1A2B (5 left)":        "5",
		"2176 -> -3, +0":            "-3, +0",
		"guess,Bulls,Cows\n2468,,2": "Bulls",
		"1234 ●○○ 2A1B":             "2A1B",
		"357 one is wrong":          "one is wrong",
		"357 one is right":          "one is right",
		"1234 BB":                   "BB",
		"3,579 1A1B":                "3,579",
		"(1) 0 1 9 3 B":             "3 B",
		"7\n2468 1A2B":              "7",
		"357 one\x1b\x07 is right":  "one?? is right",
	} {
		_, err := readList(typed)
		e, refused := errors.AsType[*guess.ClueError](err)
		if !refused {
			t.Errorf("readList(%q) failed with %v, want a *ClueError", typed, err)
			continue
		}
		id := "clue_fault." + string(e.Fault)
		delete(unsaid, id)
		for _, lang := range Languages() {
			got := New(lang).Unreadable(err, Flag)
			want := New(lang).Say(ID(id), part)
			if !strings.HasSuffix(got, want) || strings.ContainsAny(got, "\x1b\x07") || strings.Contains(got, "%!") {
				t.Errorf("in %s, %q is refused with %q, want it to end in %q", lang, typed, got, want)
			}
		}
	}
	for id := range unsaid {
		if strings.HasPrefix(id, "clue_fault.") {
			t.Errorf("no case is refused with %s, want one for each message", id)
		}
	}
}

func TestAnErrorGivesTheLinesNumberAndQuotesItWhole(t *testing.T) {
	const bad = "3. 357 one digit is right, or so the back of the cereal box says"
	_, err := readList("Riddle\r\n\r\n1. 468 all wrong\r\n" + bad + "\r\n")
	want := `line 4, "` + bad + `": `
	if got := New(English).Unreadable(err, Flag); !strings.HasPrefix(got, want) {
		t.Errorf("Unreadable(%v) = %q, want it to start with %q", err, got, want)
	}
}

func TestNoPhraseHasTwoMeanings(t *testing.T) {
	w := ClueWords("中")
	lists := slices.Concat(w.Counts, [][]string{
		w.None, w.All, w.NothingRight, w.Right, w.Wrong, w.Not, w.InPlace, w.Misplaced,
		w.OfThem, w.Others, w.Both, w.Hedge, w.Filler,
	})
	meanings := map[string]int{}
	for i, list := range lists {
		for _, phrase := range list {
			phrase = strings.TrimSpace(phrase)
			if other, seen := meanings[phrase]; seen && other != i || phrase == "" {
				t.Errorf("%q is in lists %d and %d", phrase, other, i)
			}
			meanings[phrase] = i
		}
	}
}

func FuzzReadClueList(f *testing.F) {
	f.Add("2\nHint 1: 3 5 7 two are right, one of them in its place\n468一个都不对")
	f.Add("Game of 2026-12-01\n| cows | B | guess | x |\n| 2 | 1 | \"2,468\" |\n")
	f.Add("1,234 ●○ 2.567.0 A1B2;\r1 234\nbww")
	f.Add("note;guess;cows/bulls\n\"a\nb\";2468;2/1\n\"x;1357;0 1\n")
	f.Add("╭──╮\n│ # │ Guess │\n│ 1 │ 2 4× 6 8 │ 1A2B │ ●○○· │  1357 1B\n")
	f.Add("[14:05] Ann: 3,5,0\nPlayer 2: Pico Fermi (1 bull, a cow)\nGuess  A  B\n246  -1  +2")
	f.Fuzz(func(t *testing.T, typed string) {
		list, err := readList(typed)
		if e, refused := errors.AsType[*guess.ClueError](err); refused {
			if !strings.Contains(typed, e.Line) || !strings.Contains(typed, e.Typed) || e.Typed == "" {
				t.Errorf("%q is quoted as %q in %q", typed, e.Typed, e.Line)
			}
			return
		}
		printed := fmt.Sprint(list.Turns)
		if again, err := readList(printed); err != nil || !slices.Equal(again.Turns, list.Turns) {
			t.Errorf("%q read as %v, and that as %v, %v", typed, list.Turns, again.Turns, err)
		}
	})
}
