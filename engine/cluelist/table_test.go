package cluelist

import "testing"

func TestHeadingsSayWhichCountIsWhich(t *testing.T) {
	reads(t, "2468=1A2B",
		"guess,cows,bulls\n2468,2,1", "guess;W;B\r\n2468;2;1\r\n", "guess\tB\tA\n2468\t2\t1", "guess,○,●\n2468,2,1",
		"Guess Cows Bulls\n2468 2 1", "Guess  Right, not in place  Right, in place\n2468  2  1",
		"guess,bulls,total\n2468,1,3", "guess,total,cows\n2468,3,2", "guess,right,in place\n2468,3,1",
		"guess,a,b,total\n2468,1,2,3", "guess,cows,bulls\nClues\n2468,2,1", "guess,cows,bulls\n1,2468,2,1",
		"| # | Guess | Cows/Bulls | Note |\n| 1 | 2468 | 2/1 | |",
		"| # | Guess | B | A |\n|-|-|-|-|\n| 1 | 2468 | 2 | 1 |",
		"Tipp,cows,bulls\n2468,2,1", "try,guess,clue\n1,2468,1,2", "guess,bulls,cows\n2468,1 bull,2 cows")
	reads(t, "2468=1A2B 1357=0A1B",
		"guess,a,b\n2468,1,2\nguess,b,a\n1357,1,0", "guess,b,a,guess,b,a\n2468,2,1,1357,1,0")
	refuses(t, Contradiction, map[string]string{
		"guess,a,b,total\n2468,1,2,4": "1,2,4", "guess,a,total\n2468,3,1": "3,1",
	})
}

func TestBareCountsAreRefusedUnderUnknownHeadings(t *testing.T) {
	refuses(t, UnknownLabel, map[string]string{
		"숫자,볼,스트라이크\n8046,0,1": "볼", "guess,bulls,vacas\n2468,1,2": "vacas", "Tipp Kühe Bullen\n2468 2 1": "Kühe",
		"guess,time\n2468,12": "time", "guess,cows\n2468,2,1": "cows", "Game Guess Vacas Toros\n1 2468 2 1": "Vacas",
		"Column 1,Column 2,Column 3\n2468,2,1": "Column 2", "Cows and Bulls\n2468 2 1": "Cows and Bulls",
		"guess,vacas,toros\nClue\n2468,2,1": "vacas", "guess,first try,second try\n2468,2,1": "first try",
	})
	reads(t, "2468=1A2B", "Tipp,Antwort\n2468,1A2B", "guess,ms,Antwort\n2468,250,1A2B")
}

func TestOtherColumnsArePassedOver(t *testing.T) {
	reads(t, "2468=1A2B",
		"time,guess,seconds,bulls,cows\n14:05,2468,12,1,2", "clue,guess\n1A2B,2468",
		"guess,,clue,note\n2468,,1A2B,none",
		"cows,bulls,try,guess\n2,1,7,2468", "guess,bulls,cows\n2468,1,2,lucky", "guess,clue,score\n2468,1A2B,50",
		"guess,a,b,left\n2468,1,2,1440", "guess;a;b\n2468,0;1;2", "#,guess,a,b\n1,2468,1,2\n2,,,")
}

func TestCellsAreQuotedAsInCSV(t *testing.T) {
	reads(t, "2468=1A2B 1357=0A1B",
		"guess,note,a,b\n2468,\"two\nlines, \"\"3\"\"\",1,2\n1357,,0,1",
		"guess,a,b,note\n2468,1,2,\"never closed\n1357,0,1,x",
		"guess,a,b,note\n\"2,468\",1,2,5\" nail\n1357, \"0\", 1,")
}

func TestNoColumnHidesAClue(t *testing.T) {
	reads(t, "2468=1A2B 1357=0A1B",
		"guess,clue,note\n2468,1A2B,1357 0A1B", "guess,clue,x,y\n2468,1A2B,1357,0A1B",
		"guess,clue\n2468,1A2B,1357,0A1B")
	reads(t, "2468=1A2B", "guess,clue,by\n2468,1A,2B,Ann")
	refuses(t, Contradiction, map[string]string{"guess,a,b,pegs\n2468,1,2,●●○": "●●○"})
	refuses(t, UnknownLabel, map[string]string{"guess,clue,note\n2468,1A2B,1357 01": "note"})
	refuses(t, BadCell, map[string]string{
		"guess,time,Bulls,cows\n2468,12,,": "Bulls", "guess,a,b\n2468,1": "b", "guess,a,b\n2468,1,x": "b",
		"guess,clue,left\n2468,,40": "clue", "guess,a,b\n24x8,1,2": "guess", "guess,clue\nNaN,12": "guess",
	})
}
