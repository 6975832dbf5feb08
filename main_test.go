//go:build unix

package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"

	"caicai/engine"
	"caicai/engine/guess"
)

func secretOfSeed1() string {
	return guess.Classic().Random(engine.SeededSource(1).Stream("secret")).String()
}

func TestBothGamesFromTheMenu(t *testing.T) {
	t.Parallel()
	term := launch(t, "--seed 1").await("Two games of guessing")
	if !term.onAltScreen() {
		t.Error("not on the alternate screen")
	}
	term.press("\r").await("smashes scissors").press("\rhＳC").await("rounds 3")
	term.press("q").await("Win rate").read().press("\x1b[C\r").await("Two games")
	term.press("j\r").await("Show the rules").press("0\r").await("guess 1 of 9")
	term.press("\x1b[200~１０２３\n\x1b[201~\r").await("guess 2 of 9")
	term.press(secretOfSeed1() + "\r").await("you got it in")
	term.press("\x03").exits().await("rounds 3", "won 1 of 1", "Goodbye")
}

func TestAChineseLocaleKeepsTheTableStraight(t *testing.T) {
	t.Parallel()
	term := launch(t, "guess --seed 1", "LANG=zh_CN.UTF-8").await("请输入四位数字（首位不能为零）")
	term.press("1234\r").await("第2次", "? 按键")
	aligned := regexp.MustCompile(`│ 1 │ 1 2 3 4 │ \dA\dB │ [●○ ]{4} │[^\n]*\n *│ 2 │ {9}│ {6}│ {6}│`)
	if !aligned.MatchString(term.screen()) {
		t.Errorf("the board is\n%s\nwant its columns in line", term.screen())
	}
}

func TestAMuteTerminalIsAskedNothingAndKeepsTypeAhead(t *testing.T) {
	t.Parallel()
	term := launch(t, "rps").press("hsc").await("rounds 3")
	if strings.Contains(term.output(), "\x1b]11;?") || !strings.Contains(term.output(), "38;5;") {
		t.Errorf("want colour and no query in %q", term.output())
	}
}

func TestWithoutColourMarksAndWordsRemain(t *testing.T) {
	t.Parallel()
	for _, variable := range []string{"NO_COLOR=1", "NO_COLOR=0"} {
		t.Run(variable, func(t *testing.T) {
			term := launch(t, "rps --seed 1", variable).await("▸ h Rock").press("s").await("▸ s Scissors", "rounds 1")
			if regexp.MustCompile(`\x1b\[[0-9;]+m`).MatchString(term.output()) {
				t.Errorf("with %s the output has styles, want none", variable)
			}
		})
	}
}

func TestResizing(t *testing.T) {
	t.Parallel()
	term := launch(t, "rps").await("Make your throw")
	for _, step := range []struct {
		size pty.Winsize
		want string
	}{{pty.Winsize{Cols: 30, Rows: 8}, "at least 40x12"}, {pty.Winsize{Cols: 40, Rows: 12}, "Make your throw"}} {
		t.Run(fmt.Sprintf("%+v", step), func(t *testing.T) {
			if err := pty.Setsize(term.pty, &step.size); err != nil {
				t.Fatal(err)
			}
			term.await(step.want)
		})
	}
}

func TestSignalsRestoreTheTerminal(t *testing.T) {
	t.Parallel()
	for _, args := range []string{"rps", "rps --plain"} {
		for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
			term := launch(t, args).press("h\n").await("rounds")
			if err := term.cmd.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
			term.exits().await("Goodbye")
		}
	}
}

func TestSuspendAndForeground(t *testing.T) {
	t.Parallel()
	term := launchProgram(t, exec.Command("sh", "-i"), "PS1=ready>").await("ready>")
	term.press(binary + " rps\n").await("Make your throw").press("h").await("rounds 1")
	term.press("\x1a").await("Stopped", "ready>")
	term.press("fg\n").await("rounds 1").press("c").await("rounds 2").press("\x03").await("Goodbye")
}

func TestPlainModeWhereAFullScreenCannotWork(t *testing.T) {
	t.Parallel()
	for name, term := range map[string]*terminal{
		"dumb":       launch(t, "rps", "TERM=dumb").press("h\nq\n"),
		"redirected": launchProgram(t, exec.Command("sh", "-c", `"$0" rps | cat`, binary)).press("h\nq\n"),
		"piped":      launchProgram(t, exec.Command("sh", "-c", `printf 'h\nc\ng\nq\n' | "$0" rps`, binary)),
	} {
		out := term.exits().output()
		if !strings.Contains(out, "Round 1: you threw Rock") || strings.Contains(out, "\x1b") {
			t.Errorf("%s: printed %q, want the first round and no escape sequence", name, out)
		}
	}
}

func TestCtrlCStopsAProof(t *testing.T) {
	t.Parallel()
	term := launch(t, "solve --prove --leading-zero").await("█").press("\x03").await("stopped before")
	_ = term.cmd.Wait()
	if term.cmd.ProcessState.ExitCode() != 1 {
		t.Errorf("ended with %v, want exit status 1", term.cmd.ProcessState)
	}
}

func TestVersion(t *testing.T) {
	t.Parallel()
	out := launch(t, "--version").exits().output()
	if !regexp.MustCompile(`^caicai ` + regexp.QuoteMeta(release) + `( \([0-9a-f]{7}\))?\r\n$`).MatchString(out) {
		t.Errorf("--version printed %q, want caicai %s and at most a commit", out, release)
	}
}

func TestAResumableMatchKeepsItsHabitHidden(t *testing.T) {
	t.Parallel()
	out := launch(t, "rps --plain --opponent habit").press("h\n").await("rounds 1").press("\x04").exits().output()
	if strings.Contains(out, "Its habit") || !strings.Contains(out, "Goodbye") {
		t.Errorf("after Ctrl+D, printed\n%s\nwant a goodbye and the habit still hidden", out)
	}
}

func TestCtrlZWithNoShellToResume(t *testing.T) {
	t.Parallel()
	launch(t, "rps").await("Make your throw").press("\x1ah").await("rounds 1").press("\x03").exits()
	// Here a shell has given it a group of its own, but the signal is ignored.
	deaf := exec.Command("sh", "-ic", `sh -c 'trap "" TSTP; exec "$0" rps' "$0"; exit`, binary)
	launchProgram(t, deaf).await("Make your throw").press("\x1a").read().press("h").await("rounds 1").press("\x03").
		exits()
}

func TestSplitSequencesOnARealTerminal(t *testing.T) {
	t.Parallel()
	term := launch(t, "rps").await("Make your throw")
	for _, sent := range []string{"\x1b[<0;12;13M", "\x1b[99;1:3u", "\x1b]11;rgb:1616/1616/1e1e\x1b\\", "\x1bOM"} {
		term.press(sent[:2])
		for i := 2; i < len(sent); i++ {
			time.Sleep(5 * time.Millisecond)
			term.press(sent[i : i+1])
		}
	}
	term.await("rounds 1").press("\x1b").await("Continue", "round 2")
}

func TestAHugePasteIsRefusedAndOneWithNoEndLetsCtrlCThrough(t *testing.T) {
	t.Parallel()
	paste := "\x1b[200~" + strings.Repeat("qy\r1234", 10<<20/7) + "\x1b[201~"
	term := launch(t, "guess").await("Enter four").press(paste)
	term.await("limit is 64 KiB", "guess 1 of 9").press("\x1b[200~12").press("\x03").exits()
}

func TestTheCursorAndTheEntryOnARealTerminal(t *testing.T) {
	t.Parallel()
	term := launch(t, "guess", "RUNEWIDTH_EASTASIAN=1").press("12").await("│ 1 ││ 2 ││ _ ││   │")
	// The cursor is placed at the end of a frame, which may come in a later read than the entry.
	for start := time.Now(); ; time.Sleep(2 * time.Millisecond) {
		term.mu.Lock()
		at := term.emulator.CursorPosition()
		under := term.emulator.CellAt(at.X, at.Y).Content
		hidden := term.emulator.CursorHidden()
		term.mu.Unlock()
		if under == "_" && !hidden {
			return
		}
		if time.Since(start) > timeout {
			t.Fatalf("the cursor is on %q at %v", under, at)
		}
	}
}

func TestNohupProtectsAProof(t *testing.T) {
	t.Parallel()
	term := launchProgram(t, exec.Command("sh", "-c", `trap '' HUP; exec "$0" solve --prove`, binary)).await("%")
	_ = term.cmd.Process.Signal(syscall.SIGHUP)
	select {
	case <-term.closed:
		t.Errorf("the program ended, want it still running:\n%s", term.screen())
	case <-time.After(time.Second):
	}
}

func TestAWideTerminalGetsASCII(t *testing.T) {
	t.Parallel()
	term := launch(t, "guess").await("╭───╮")
	if asked := strings.Count(term.output(), "●\x1b[6n"); asked != 1 {
		t.Fatalf("the terminal was asked for its cursor %d times, want once", asked)
	}
	term.press("\x1b[2;3R").await("+---+").press("\x03").exits()
}
