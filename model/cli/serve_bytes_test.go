package cli

import (
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
)

func TestEscAndBackspaceOnAVisitorsLine(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	w := h.open("ann", "guess --plain --seed 1").await("guess 1")
	w.press("\x1b").press("1234\r").await("1. 1234 0A1B")
	w.press("\x1b" + strings.Repeat("1", 300) + "\r").await("not 300").press("\x1b\x03").exits(0)

	w = h.open("ann", "rps --plain").await("Keys").press("石头\x7f\x7f布\r").await("you threw Paper")
	if strings.Contains(w.screen(), "石") || strings.Contains(w.written.String(), "\x1b") {
		t.Errorf("the echo is %q, want 石 erased without an escape sequence", w.written.String())
	}
}

// noise mixes any bytes at all with keys that get somewhere in a game. It has no
// Ctrl+C or Ctrl+D, which would end most sessions within a few keys.
func noise(rng *rand.Rand) string {
	keys := []string{
		"\r", "\r", "\x1b", "\x1b[", "\x1b[B", "\x1b[C", "\x1b]", "\x1b[200~", "\x1b[201~", "\x7f", "\t", "1234", "h",
		"n", "y", "石头",
	}
	var typed strings.Builder
	for range 300 {
		if rng.IntN(2) == 0 {
			typed.WriteString(keys[rng.IntN(len(keys))])
		} else {
			typed.WriteByte(byte(5 + rng.IntN(251)))
		}
	}
	return typed.String()
}

// busyGoroutines returns the stacks of those that run the program's code, apart from tests,
// a listener, and those that wait for a report to save.
func busyGoroutines() (busy []string) {
	stacks := make([]byte, 4<<20)
	stacks = stacks[:runtime.Stack(stacks, true)]
	for stack := range strings.SplitSeq(string(stacks), "\n\n") {
		ours := strings.Contains(stack, "caicai/") || strings.Contains(stack, "bubbletea")
		isIdleKeeper := strings.Contains(stack, "saveReports") && !strings.Contains(stack, "Archive")
		if ours && !isIdleKeeper && !strings.Contains(stack, "_test.go") {
			busy = append(busy, stack)
		}
	}
	return busy
}

// This test does not run in parallel, since it looks at every goroutine in the process.
func TestRandomBytesLeaveNothingRunning(t *testing.T) {
	h := host(t, nil)
	commands := []string{
		"", "rps", "guess", "guess --mode reverse", "puzzle", "puzzle --count 1", "new rps", "new duel", "new race",
		"new puzzle", "new knockout",
		"join", "report", "stats", "export", "help",
	}
	terminals := []struct{ term, flag string }{{"xterm", ""}, {"xterm", " --plain"}, {"dumb", ""}, {"", " --plain"}}
	sessions := 0
	for _, command := range commands {
		for _, terminal := range terminals {
			sessions++
			client := h.dial(fmt.Sprint("key", sessions))
			rng := rand.New(rand.NewPCG(1, uint64(sessions)))
			sendNoise(t, client, terminal.term, command+terminal.flag, noise(rng))
			_ = client.Close()
		}
	}
	h.awaitLog("session ended", sessions)
	listBusy := func() string { return strings.Join(busyGoroutines(), "\n\n") }
	eventually(t, func() bool { return busyGoroutines() == nil }, listBusy)
	if strings.Contains(h.log.String(), "ERROR") {
		t.Errorf("the server logged\n%s\nwant no error", h.log.String())
	}
}

// sendNoise runs a command until it has read all of its input. Without a term there is no terminal.
func sendNoise(t *testing.T, client *ssh.Client, term, command, noise string) {
	t.Helper()
	session, err := client.NewSession()
	if err != nil {
		t.Fatal(err)
	}
	if term != "" {
		_ = session.RequestPty(term, 24, 80, nil)
	}
	keys, _ := session.StdinPipe()
	var screen lockedBuffer
	session.Stdout = &screen
	session.Stderr = &screen
	if err := session.Start(command); err != nil {
		t.Fatal(err)
	}
	// Keys that come before the first frame would never reach a screen.
	eventually(t, func() bool { return strings.ContainsAny(screen.String(), " \n") }, screen.String)
	_, _ = io.WriteString(keys, noise) // A command that reads nothing may have ended already.
	_ = keys.Close()
	_ = session.Wait()
}
