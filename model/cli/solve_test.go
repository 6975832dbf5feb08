package cli

import (
	"context"
	"strings"
	"testing"
)

func TestCluesMayBeTypedAnyWay(t *testing.T) {
	want := run(t, "solve 1234=1A1B 1356=2A1B", "").prints("17 numbers", "1053 1305", "Best guess", "proven").out
	for _, args := range [][]string{
		{"1234=1a1b", "1356:2a1b"}, {"１２３４＝１Ａ１Ｂ", "1356：2A1B"}, {"1234", "1A1B", "1356 2A1B\r"},
		{"1234 = 1A 1B, 1356 = 2 A 1 B"}, {"1356=21", "1234=11"},
	} {
		if got := runWith(t.Context(), t, nil, "", append([]string{"solve"}, args...)...); got.out != want {
			t.Errorf("solve %q printed\n%s%s\nwant\n%s", args, got.out, got.errors, want)
		}
	}
}

func TestSolveJSON(t *testing.T) {
	run(t, "solve --json --digits 3 --leading-zero 012=0A3B", "").
		prints(`{"remaining":2,"candidates":["120","201"],"best":"120","exact":true}`)
	run(t, "solve --json --digits 5", "").prints(`"remaining":27216`, `"exact":false`)
}

func TestSolveRefusals(t *testing.T) {
	run(t, "solve 1234=3A1B", "").fails(1, "No number gives the clue 1234=3A1B")
	run(t, "solve 1234=5A0B", "").fails(1, "1234=5A0B")
	run(t, "solve 1234=0A0B 5609=1A1B 1235=2A0B", "").fails(1, ": 1234=0A0B and 1235=2A0B.")
	run(t, "solve 1134=1A0B", "").fails(2, "1134", "twice")
	run(t, "solve 1234", "").fails(2, "1A2B")
	run(t, "solve"+strings.Repeat(" 1234=1A1B", 65), "").fails(2, "at most 64")
	run(t, "solve --prove --digits 5", "").fails(1, "too large to prove")
	run(t, "solve --all 1234=1A1B", "").fails(2, "--all")
	run(t, "solve --digits 7", "").fails(2, "--digits", "3 to 6")

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	runWith(ctx, t, nil, "", "solve", "--prove", "--digits=3").fails(1, "stopped")
}

func TestSolveWholeGames(t *testing.T) {
	run(t, "solve --prove --digits 3", "").prints("648", "3151", "4.8627", "worst case: 7", "found in 1 guess: 1")
	run(t, "solve --prove --digits 3 --json", "").prints(`"total":3151`, `"takes":[1,`)
	out := run(t, "solve --all", "").prints("1234 ", "1023\n", "\n1234\n", "9876\n").out
	lines := strings.Count(out, "\n")
	guesses := len(strings.Fields(out))
	if lines != 4536 || guesses != 23283 {
		t.Errorf("solve --all printed %d lines with %d guesses, want 4536 with 23283", lines, guesses)
	}
}

func TestPlainCoachAndModes(t *testing.T) {
	run(t, "guess --seed 1", "1235 h h h "+secretOfSeed1()).
		prints("300 numbers", "1, 2, 3 and 5 are out", "Best guess", "assisted")
	run(t, "--seed 1", "2 0 1235 "+secretOfSeed1()+" r").prints("1235 0A0B left 300 of 4536", "skill 100")
	run(t, "guess --mode evil --hard --digits 3", "123 124").prints("1. 123 0A1B", "does not fit clue 1")
	run(t, "guess --mode duel", "").fails(2, "--mode duel", "full-screen")
	run(t, "guess --mode reverse --max 3", "").fails(2, "--max", "--mode reverse")
	run(t, "guess --strength easy", "").fails(2, "--strength")
}

func TestSolveNamesTheFlagThatWouldHelp(t *testing.T) {
	const lock = "682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B"
	run(t, "solve "+lock, "").fails(1, "No number fits these rules", "--leading-zero")
	run(t, "solve --leading-zero "+lock, "").prints("1 number fits", "042")
	run(t, "solve 0246=1A0B", "").fails(2, `"0246=1A0B"`, "--leading-zero")
	run(t, "solve --digits 4 246=1a0b", "").fails(2, `"246=1a0b"`, "--digits")
	run(t, "solve 246=1A0B 1357=0A1B", "").fails(2, "differ in length")
	run(t, "solve 2468 one two", "").fails(2, `"2468 one two"`, "1234=1A2B")
	runWith(t.Context(), t, nil, "guess,vacas,toros\n1234,2,1\n", "solve", "-").fails(2, "line 1", `"vacas"`, "1A2B")
}

func TestSolveShowsHowItReadARiddle(t *testing.T) {
	const riddle = "Can you open the lock?\n682 one digit is right and in its place\n" +
		"614 one is right but in the wrong place\n" +
		"206 two are right, but both are misplaced\n738 nothing is right\n780 一个号码正确，但位置不正确\n"
	got := runWith(t.Context(), t, nil, riddle, "solve", "--leading-zero", "--json", "-").prints(`"candidates":["042"]`)
	contains(t, got.errors, `682=1A0B  from "682 one digit is right and in its place"`, "780=0A1B")
	contains(t, run(t, "solve 1234=1B 5678=2C", "").prints("147 numbers").errors, `1234=1A0B  from "1234=1B"`)
	for _, list := range []string{"Lesson 2\n1234=2A1B", "Ann: 1234 Bob: 2A1B", "guess,seconds,clue\n1234,40,2A1B"} {
		contains(t, runWith(t.Context(), t, nil, list, "solve", "-").errors, "read as", "1234=2A1B")
	}
	if got := run(t, "solve 1234=1A1B 1356=21", ""); got.errors != "" {
		t.Errorf("plain clues need no word: %s", got.errors)
	}
}

func TestSolveReadsStandardInput(t *testing.T) {
	const list = "Guess\tClue\r\n1234\t1A1B\r\n1356\t2A1B\r\n"
	runWith(t.Context(), t, nil, list, "solve", "-").prints("17 numbers")
	utf16 := "\xff\xfe" + strings.Join(strings.Split(list, ""), "\x00") + "\x00"
	runWith(t.Context(), t, nil, utf16, "solve", "-").prints("17 numbers")
	runWith(t.Context(), t, nil, list+strings.Repeat(" ", 64<<10), "solve", "-").fails(2, "64 KiB")
	for _, command := range []string{"solve", "solve -"} {
		run(t, command, "").prints("4536 numbers").fails(0, "No clues were given")
	}
}

func TestSolveUnderOtherRules(t *testing.T) {
	run(t, "solve --range 1-6 --repeats 3111=1A2B 1111=2A0B", "").prints("1123", "proven")
	for _, typed := range []string{"1-6", "１－６", "1–6", "1~6", "1..6"} {
		run(t, "solve --prove --json --repeats --digits 3 --range "+typed, "").prints(`"secrets":216,"total":854`)
	}
	if out := run(t, "solve --all --range 1-6 --repeats", "").out; len(strings.Fields(out)) != 5625 {
		t.Errorf("solve --all --range 1-6 --repeats printed %d guesses, want 5625", len(strings.Fields(out)))
	}
	run(t, "solve --explain --repeats --range 1-6 1122=0A0B 3344=1A0B", "").
		prints("has no right digit. So 1 and 2 are out.")
	run(t, "solve 1123=1A0B", "").fails(2, "twice", "--repeats")
	run(t, "solve --range 1-6 1238=1A0B", "").fails(2, "use 1 to 6", "--range 1-8")
	run(t, "solve --range 1-6 1234=0A1B", "").fails(1, "1234=0A1B", "--range 1-7")
	run(t, "solve 1234=0A0B 5678=0A0B", "").fails(1, "cannot all be true", "--repeats")
	run(t, "solve --repeats 112345=1A0B", "").fails(2, "5 digits")
	run(t, "solve --prove --repeats", "").fails(1, "9000 numbers", "5040")
}

func TestARefusedDigitNamesTheFlagThatAllowsIt(t *testing.T) {
	for _, c := range []struct{ args, typed, want string }{
		{"guess --range 1-6", "1237", "use 1 to 6. A new game with --range 1-7 allows it.\n"},
		{"guess", "1123", "must be different.\n"},
		{"guess", "0123", "cannot be 0.\n"},
		{"guess --mode evil", "1123", "must be different. A new game with --repeats allows it.\n"},
		{"guess --digits 5", "01234", "cannot be 0. A new game with --leading-zero allows it.\n"},
		{"guess --digits 6", "112345", "must be different.\n"},
		{"guess --mode daily", "1123", "must be different.\n"},
		{"guess", "12345", "4 digits, not 5.\n"},
	} {
		t.Run(c.args+" "+c.typed, func(t *testing.T) { run(t, c.args, c.typed).prints(c.want) })
	}
}

func TestTheFlagsOfOtherRules(t *testing.T) {
	run(t, "guess --range 1-6 --repeats --seed 1", "1127 1122").
		prints("from 1 to 6; repeats are allowed", "7 is not in this game", "1. 1122 ", "guess 2 of 8")
	run(t, "guess --range 2-5", "").fails(2, "--range", "0-9|1-9|1-8|1-7|1-6")
	run(t, "guess --repeats --digits 6", "").fails(2, "--repeats", "--digits")
	run(t, "guess --range 1-9 --leading-zero", "").fails(2, "--leading-zero", "--range 1-9")
	run(t, "guess --mode daily --repeats", "").fails(2, "--repeats", "daily")
	run(t, "guess --challenge JWYH-HQFN-ERYX --range 1-6", "").fails(2, "--range", "--challenge")
	run(t, "guess --challenge JWYH-HQFN-ERYX", "3111 1111 1123").prints("3111 1A2B", "1111 2A0B", "in 3 guesses")
	run(t, "puzzle --repeats", "").fails(2, "no flag --repeats")
}
