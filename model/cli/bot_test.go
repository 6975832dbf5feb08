package cli

import (
	"bufio"
	"crypto/sha256"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
)

func bot(t *testing.T, input string) result {
	t.Helper()
	return runWith(t.Context(), t, nil, input, "bot", "--seed=1")
}

func TestTheBotThrowsBeforeEachLineAndLearns(t *testing.T) {
	bot(t, strings.Repeat("R\n", 30)).prints(strings.Repeat("P\n", 20))
	// Told that it threw S each time, it has seen S lose to R and nothing else.
	bot(t, strings.Repeat("R S\n", 30)).prints(strings.Repeat("P\n", 20))
	if got := bot(t, "R\nP S\nnew\nS").prints("\n").out; !regexp.MustCompile(`^([RPS]\n){5}$`).MatchString(got) {
		t.Errorf("bot printed %q, want five throws, one a line", got)
	}
}

func TestNewForgetsTheMatch(t *testing.T) {
	afterNew := func(before string) string {
		out := bot(t, strings.Repeat(before, 30)+"new\n"+strings.Repeat("P\nS\nS\n", 5)).out
		return out[2*31:]
	}
	rocks := afterNew("R\n")
	papers := afterNew("P\n")
	if rocks != papers {
		t.Errorf("%q after rocks, %q after papers", rocks, papers)
	}
}

func TestTheBotTakesMessyLinesAndNamesBadOnes(t *testing.T) {
	clean := bot(t, "R\nP S\nnew\nS\n")
	messy := bot(t, "\ufeff r \r\n\r\nｐ\t s\r\n NEW\r\ns")
	if clean.out != messy.out || messy.code != 0 {
		t.Errorf("bot printed %q and %q for messy input, want %q as for clean input",
			messy.out, messy.errors, clean.out)
	}
	for _, bad := range []string{"X", "R P S", "rock", "é", strings.Repeat("R", 5000)} {
		t.Run(bad, func(t *testing.T) {
			bot(t, "R\n\n"+bad+"\nR\n").fails(1, "line 3")
		})
	}
	run(t, "bot --opponent friend", "").fails(2, "random|habit|reader")
}

func TestTheBotAnswersWithoutWaitingForMoreInput(t *testing.T) {
	in, toBot := io.Pipe()
	fromBot, out := io.Pipe()
	done := make(chan int)
	go func() { done <- Run(t.Context(), System{In: in, Out: out, Err: io.Discard}, []string{"bot"}) }()
	throws := bufio.NewScanner(fromBot)
	for range 3 {
		throws.Scan()
		_, _ = io.WriteString(toBot, "R\n")
	}
	throws.Scan()
	_ = toBot.Close()
	if code := <-done; code != 0 {
		t.Errorf("bot exited with %d, want 0", code)
	}
}

func FuzzReadRound(f *testing.F) {
	f.Add("rp")
	valid := regexp.MustCompile(`^[rpsRPS]{1,2}$`)
	f.Fuzz(func(t *testing.T, line string) {
		if _, ok := readRound(line, 0); ok != valid.MatchString(line) {
			t.Errorf("readRound(%q) reports %v, want %v", line, ok, !ok)
		}
	})
}

func TestPlainReaderMatchCanBeChecked(t *testing.T) {
	out := run(t, "rps --opponent reader --rounds 21", strings.Repeat("h ", 30)).
		prints("seal", "Round 1:", "Match point", "Round 21:", "% readable", "20 times of 20").out
	shown := regexp.MustCompile(`(?m)^seal (\w+)$`).FindAllStringSubmatch(out, -1)
	opened := regexp.MustCompile(`start of (\S+)`).FindAllStringSubmatch(out, -1)
	if len(shown) != 21 || len(opened) != 21 {
		t.Fatalf("%d seals were shown and %d opened, want 21 of each", len(shown), len(opened))
	}
	for i := range shown {
		if sum := fmt.Sprintf("%x", sha256.Sum256([]byte(opened[i][1]))); !strings.HasPrefix(sum, shown[i][1]) {
			t.Errorf("round %d: %s does not open %s", i+1, opened[i][1], shown[i][1])
		}
	}
	run(t, "rps --first-to 2 --rounds 3", "").fails(2, "--first-to", "--rounds")
	run(t, "rps --opponent friend", "").fails(2, "full-screen")
}
