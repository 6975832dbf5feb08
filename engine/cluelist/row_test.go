package cluelist

import "testing"

func TestAGuessMayBeWrittenDigitByDigit(t *testing.T) {
	reads(t, "2468=1A2B",
		"2 4 6 8 1A2B", "2 4 6 8 1 A 2 B", "2-4-6-8 A1B2", "2、4、6、8 1 bull 2 cows", "[2][4][6][8] BWW",
		"1. 2 4 6 8 ●○○",
		"二四六八 1A2B", "张三 2 4 6 8 1A2B", "2 4 6 8: 1 2", "No.3 2 4 6 8 1A2B", "Try 1 - 2-4-6-8 1A2B")
	reads(t, "357=1A0B", "3 5 7 1A", "3 5 7 1 in place", "3,5,7 一个位置对", "3 5 7 1个位置对")
	reads(t, "1234=1A0B 5678=0A2B", "1234 1A\n5 6 7 8 2 B")
	refuses(t, DoubtfulDigit, map[string]string{"(1) 0 1 9 3 B": "3 B", "3571个位置对": "1个"})
	refuses(t, DoubtfulNumber, map[string]string{"Round 1 2 4 6 8 1A2B": "1 2 4 6 8", "1,2,4,6,8,1A2B": "1,2,4,6,8"})
	refuses(t, DoubtfulNumber, map[string]string{"1 2 4 6 8 1A\n2 1 3 5 7 1B\n3 9 0 1 2 2B": "1 2 4 6 8"})
	refuses(t, NoClue, map[string]string{"2 4 6 8 1 2": "2 4 6 8 1 2"})
}

func TestThousandsAreNotTakenForTheNumberOfARow(t *testing.T) {
	reads(t, "2468=1A2B", `"2,468",1A2B`, "2,468\t1A2B", "guess;clue\n2.468;1A2B")
	reads(t, "234=1A0B 567=0A1B", "1,234,1,0\n2,567,0,1", "1.234 1A0B\n2.567 0A1B", "3 234 1A0B\n4 567 0A1B")
	refuses(t, DoubtfulNumber, map[string]string{
		"3,579 1A1B": "3,579", "1.579\t1A1B": "1.579", "3,579,1,1": "3,579", "Guess 3,579 1A1B": "3,579",
		"1.234;1A0B\n5.678;0A1B": "5.678", "1 234;1A0B\n1\u00a0356;0A1B": "1\u00a0356",
	})
}

func TestAGivenLengthEndsTheDoubt(t *testing.T) {
	for _, c := range []struct {
		typed  string
		digits int
		want   string
	}{
		{"3,579 1A1B", 3, "579=1A1B"},
		{"3,579 1A1B", 4, "3579=1A1B"},
		{"0 1 9 3 A", 3, "019=3A0B"},
		{"0 1 9 3 A", 4, "0193=1A0B"},
	} {
		options := testOptions()
		options.Digits = c.digits
		if list, err := Read(c.typed, options); err != nil || written(list.Rows) != c.want {
			t.Errorf("Read(%q) with %d digits = %q, %v; want %q", c.typed, c.digits, written(list.Rows), err, c.want)
		}
	}
}

func TestPunctuationAroundARowDoesNotMatter(t *testing.T) {
	reads(t, "2468=1A2B",
		"2468 1,2", "2468\n1A2B", `"2468";"1a2b"`, "2468 -> 1A2B", "2468→1A2B", "2468(1A2B)", "**2468**-1-2",
		"1、2468 1A2B", "#1 2468 1A2B", "第一次：二四六八 1A2B", "Guess, clue\n2468, 1A2B")
}

func TestRowsMayShareALine(t *testing.T) {
	reads(t, "2468=1A2B 1357=0A1B",
		"2468=1A2B 1357=1B", "2468,1,2,1357,0,1", "2468 12；1357 01", "2468=1A2B，1357=0A1B", "2468 1A2B\r1357 1B",
		"1. 2468 1A2B 2. 1357 0A1B", "#1 2468 1 2, #2 1357 0 1", "1 2468 1A2B; 2 1357 1B", "1,2468,1,2,2,1357,0,1",
		"| 1 | 2468 | 1A2B | 2 | 1357 | 0A1B |", "| 1 | 2468 | 1A2B | 1357 0A1B", "Ann: 2468 1A2B Bob: 1357 0A1B",
		"1. 2468 one in place, two misplaced 2. 1357 one misplaced", "2468 1 2 Round 7 1357 0 1")
}

func TestAReplyThatSaysWhatItIsMayStandUnderAnyLabel(t *testing.T) {
	reads(t, "2468=1A2B",
		"(1) 2468 1A2B", "①2468 1A2B", "第一次：2468 1A2B", "1st go: 2468 1A2B, lucky!", "I said 2468 and she said 1A2B",
		"Guess Number: 2 4 6 8  Output: 1A2B", "Input\n2468\nOutput\n1A2B", "Player 1: 2468 Player 2: 1A2B",
		"[14:05] Ann: 2468\n[14:06] Bob: 1A2B", "A: 2468\nB: 1A2B", "Q1: 2468 A1: 1A2B", "2468 Output: BWW",
		"2026-12-01 14:05:01,123 INFO guess=2468 bulls=1 cows=2", "2468 Bob: one in place, two misplaced")
}

func TestNoLabelMayChangeWhatAReplyMeans(t *testing.T) {
	refuses(t, UnknownWord, map[string]string{
		"2468 not 1A2B": "not", "2468 at least: 1A": "at least", "2468 lA2B": "lA", "2468 1A OB": "OB",
		"l468 1A2B": "l",
	})
}

func TestBareCountsStandOnlyUnderKnownLabels(t *testing.T) {
	reads(t, "2468=1A2B", "1 2468 1 2", "Guess: 2468 Clue: 12", "Round 3: 2468 1 2", "14:05 2468 1 2")
	refuses(t, UnknownLabel, map[string]string{
		"Asker: 7360 Keeper: 02": "Keeper", "Ann: 7360 02": "Ann", "7360\nKeeper:\n02": "Keeper",
		"2019-1-2 first\n5678-0-1": "first", "2468 ✅1 2": "✅",
	})
}

func TestNoNumberOrCountInARowIsDropped(t *testing.T) {
	refuses(t, Leftover, map[string]string{
		"2468=1A2 1357=0A1B": "2", "2468 1A 2 1357 0A1B": "2", "2468 1A, 2, 1357 0A1B": "2", "2468 1A2B (5 left)": "5",
		"2468 7 1A2B": "7", "3 1 2468 1A2B": "1", "Ann: 68 2468 1A2B": "68", "2468 1 bull, cows": "cows",
		"246 A:1 B:2 1 3 5 A:0 B:1": "A",
	})
	refuses(t, NoGuess, map[string]string{"1A2B 2468 0A1B": "1A2B"})
	refuses(t, NoClue, map[string]string{
		"2468": "2468", "2468 1A2B 120": "120", "2468\n12. 1357 0A1B": "2468", "Room 101\n2468 1A2B": "101",
	})
}
