package cluelist

import "testing"

func TestNamedCounts(t *testing.T) {
	reads(t, "2468=1A2B",
		"2468=1A2B", "2468 = 1 A 2 B", "2468 2B 1A", "2468 A1B2", "2468-1A2B", "2468（1A2B）。", "\ufeff２４６８：１ａ２ｂ\r\n",
		"2468 1 bull 2 cows", "2468 2 cows and 1 bull", "2468 a bull and two cows", "2468 1 bull(s), 2 cow(s)",
		"2468=1B2C", "2468=2C1B", "2468=1S2B", "2468 1 strike, 2 balls", "2468 1EAT-2BITE", "2468 1个A 2个B",
		"2468 1 black peg, 2 white pegs", "2468\nBulls: 1\nCows: 2", `{"guess": "2468", "bulls": 1, "cows": 2}`)
	reads(t, "2468=0A2B", "2468=2B", "2468 B2", "2468 2 cows", "2468 no bulls, 2 cows")
	refuses(t, Contradiction, map[string]string{"2468=1a1a": "1a1a", "2468 1 bull 2 hits": "1 bull 2 hits"})
}

func TestBareCounts(t *testing.T) {
	reads(t, "2468=1A2B",
		"2468 1 2", "2468=12", "2468,1,2", "2468;1;2", "2468\t1\t2", `"2468","1","2"`, "2468-1-2", "2468 - 1/2",
		"2468 -> 1+2", "2468\n1 2", "2468.0,1.0,2.0")
	refuses(t, Signed, map[string]string{
		"2176 -> -3, +0": "-3, +0", "2468 +1 -2": "+1 -2", "2468-1+2": "-1+2", "2468 1 −2": "1 −2",
		"2468 1+ 2-": "1+ 2",
	})
	refuses(t, Leftover, map[string]string{"2468 1": "1", "2468 1 2, 3": "3", "2468 1↑ 2↓": "1"})
}

func TestPegs(t *testing.T) {
	reads(t, "2468=1A2B",
		"2468 ●○○", "2468 ○ ● ○ ·", "2468 🟨🟩⬜🟨", "2468 BWW", "2468 b c c", "2468 Pico Pico Fermi", "● 2468 · 1A2B")
	reads(t, "2468=0A0B", "2468 ····", "2468 Bagel", "2468 bagels!")
	refuses(t, UnknownWord, map[string]string{"2468 🔴⚪⚪": "🔴", "2468 ●○ X": "X"})
}

func TestAClueThatIsGivenTwiceMustAgree(t *testing.T) {
	reads(t, "2468=1A2B", "2468 ●○○· 1A2B", "2468 1A2B ●○○", "2468 1A2B (1 bull, 2 cows)", "2468 BWW 1A2B")
	refuses(t, Contradiction, map[string]string{
		"1234 ●○○ 2A1B": "2A1B", "1234 2A1B ●○○": "●○○", "1234 1A2B 1C": "1C", "1234 1A2B all wrong": "all wrong",
	})
}

func TestALoneBMeansWhatTheRestOfTheListShows(t *testing.T) {
	reads(t, "1234=1A0B 5678=0A2B", "1234=1B 5678=2C", "1234 B\n5678 WW", "1234 1A\n5678 2B")
	reads(t, "1234=0A1B 5678=0A2B", "1234=1B 5678=2B", "1234 B 5678 0A2B")
	refuses(t, DoubtfulB, map[string]string{
		"1234 1A0B 5678 1B2C 9012 2B": "2B", "1234 BB": "BB", "Bulls and Cows\n1234 1B": "1B",
	})
}

func TestSentences(t *testing.T) {
	reads(t, "357=1A1B", "357 two are right, one of them in place", "357 one in place and one misplaced ✅")
	reads(t, "357=0A1B", "357 one is right but not in place", "357 对一个 misplaced")
	reads(t, "357=0A0B", "357 all three are wrong", "357 none is right")
	refuses(t, Unplaced, map[string]string{"357 one is right": "one is right"})
	refuses(t, Unclear, map[string]string{
		"357 two right, one misplaced": "two right, one misplaced", "357 none is in place": "none is in place",
	})
	refuses(t, UnknownWord, map[string]string{
		"357 at least one is in place": "at least", "357 one is in place, sadly": "sadly", "237 1스트라이크": "스트라이크",
	})
}
