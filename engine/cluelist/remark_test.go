package cluelist

import "testing"

func TestTitlesAndTalkArePassedOver(t *testing.T) {
	for _, title := range []string{
		"Riddle", "Puzzle 8", "第一题", "Game of 2026-12-01", "1 Dec 2026, 14:05", "2026年12月1日", "2026.1.2",
		"Class 52, room 4, sheet 77, no 18", "Can you open it?", "Bulls and Cows", "Digits 1-9", "Level: 3",
		"Some name,,",
	} {
		reads(t, "2468=1A2B", title+"\n2468 1 2")
	}
	reads(t, "2468=1A2B 1357=0A1B", "Round 1\n2468 1 2\nRound 2\n1357 0 1", "2468 1A2B\nnice one\n1357 0A1B\nbye")
}

func TestWhatCouldBeARowIsNoTitle(t *testing.T) {
	refuses(t, NoGuess, map[string]string{
		"68 1A2B\n2468 1A2B": "1A2B", "one is in place\n357 1A0B": "one is in place", "68 ●○\n2468 1A2B": "●○",
		"2468 1A2B\n1A2B": "1A2B", "2468 1 bull\nand some cows": "cows", "2468 Pico\nPico Fermi": "Pico Fermi",
		"2468 1 2\n12": "12",
	})
	refuses(t, Leftover, map[string]string{
		"Guess: 68\n357 1A0B": "68", "24O8 12\n1357 01": "24", "2468 1A2B\n2\n1357 0A1B": "2",
	})
}

func TestAListNeedsARow(t *testing.T) {
	refuses(t, NoRows, map[string]string{"hello": "hello", "guess,a,b\n": "guess,a,b"})
}

func TestOnlyTheRowsOfACopiedBoardAreRead(t *testing.T) {
	reads(t, "2468=1A2B",
		"│ 1 │ 2 4 6 8 │ 1A2B │ ●○○· │", "| 1 | 2 4x 6+ 8 | 1A2B | *oo. |", "| 1 | 2* 4o 6  8o | 1A2B |",
		"│ 1 │ 2● 4○ 6  8○ │ 1A2B │    A ● right digit", "▸ 1 │ 2 4 6 8 │ 1A2B │ ●○○· │   any  0  1× 2  3",
		"│ 1 │ 2 4 6 8 │ 1A2B │ ●○○· │   0  1× 2  3× 4  5× 6× 7  8  9",
		"│ 1 │ 2 4 6 8 │ 1A2B │ ●○○· │   Clue for 1357? Type 1A2B",
		"╭───┬──╮  Enter 4\n│ # │ Guess │ Clue │  │ │ 8 │\n"+
			"│ 1 │ 2 4 6 8 │ 1A2B │ ●○○· │  not 0\n│ 2 │  │  │  │ 40 fit\n╰──╯")
	reads(t, "2468=1A2B 1357=0A1B",
		"│ 1 │ 2 4 6 8 │ 1A2B │ ●○○· │ │ 1 │ 1 3 5 7 │ 0A1B │ ○··· │", "| 1 | 2 4 6 8 | 1A2B |   1357 0A1B")
	reads(t, "2468=1A2B 1357=0A0B",
		"│ 1 │ 2 4 6 8 │ 1A2B │ ●○○  │   any  0  1× 2\n│ 2 │ 1 3 5 7 │ 0A0B │      │   0  1× 2  3× 4")
	refuses(t, UnknownWord, map[string]string{"| 1 | 2 4 6 8 | 1A2B | 1357 0A lB": "lB"})
	refuses(t, Contradiction, map[string]string{"│ 1 │ 2 4 6 8 │ 1A2B │ ●●○· │": "●●○·"})
}
