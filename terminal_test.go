//go:build unix

package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// timeout is how long a test waits before it calls something stuck.
const timeout = 30 * time.Second

// binary is the program under test, alone in its folder. CAICAI_TEST_BINARY
// names an installed one to test in place of a fresh build.
var binary string

func TestMain(m *testing.M) {
	// Children inherit an ignored signal but not a caught one, and the game
	// must hear a hangup even when the tests run under nohup.
	if signal.Ignored(syscall.SIGHUP) {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	dir, err := os.MkdirTemp("", "caicai")
	if err != nil {
		panic(err)
	}
	_ = os.Chmod(dir, 0o755) // one test runs it as another user
	binary = filepath.Join(dir, "caicai")
	code := 1
	build := exec.Command("go", "build", "-o", binary, ".")
	if installed := os.Getenv("CAICAI_TEST_BINARY"); installed != "" {
		build = exec.Command("cp", installed, binary)
	}
	if out, err := build.CombinedOutput(); err != nil {
		fmt.Printf("%s%v\n", out, err)
	} else {
		code = m.Run()
	}
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

// A terminal runs a program on a pty and draws what it writes. It answers no
// query, as some real terminals do not.
type terminal struct {
	t      testing.TB
	cmd    *exec.Cmd
	pty    *os.File
	closed chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	written  bytes.Buffer
}

func environment(t testing.TB, extra ...string) []string {
	base := []string{
		"TERM=xterm-256color", "LANG=en_US.UTF-8", "PATH=" + os.Getenv("PATH"), "CAICAI_HOME=" + t.TempDir(),
	}
	return append(base, extra...)
}

// launch starts the program with extra variables and a command line.
func launch(t testing.TB, args string, env ...string) *terminal {
	t.Helper()
	return launchProgram(t, exec.Command(binary, strings.Fields(args)...), env...)
}

func launchProgram(t testing.TB, cmd *exec.Cmd, env ...string) *terminal {
	t.Helper()
	cmd.Env = environment(t, env...)
	cmd.Dir = os.TempDir()
	file, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		t.Fatal(err)
	}
	term := &terminal{t: t, cmd: cmd, pty: file, closed: make(chan struct{}), emulator: vt.NewEmulator(80, 24)}
	go func() { _, _ = io.Copy(io.Discard, term.emulator) }()
	go func() {
		_, _ = io.Copy(term, file) // ends with EIO when the program does
		close(term.closed)
	}()
	t.Cleanup(term.kill)
	return term
}

func (term *terminal) kill() {
	_ = term.cmd.Process.Kill()
	_ = term.cmd.Wait()
	_ = term.pty.Close()
}

func (term *terminal) Write(p []byte) (int, error) {
	term.mu.Lock()
	defer term.mu.Unlock()
	term.written.Write(p)
	return term.emulator.Write(p)
}

func (term *terminal) screen() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.emulator.String()
}

func (term *terminal) output() string {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.written.String()
}

func (term *terminal) onAltScreen() bool {
	term.mu.Lock()
	defer term.mu.Unlock()
	return term.emulator.IsAltScreen()
}

func (term *terminal) press(keys string) *terminal {
	term.t.Helper()
	if _, err := term.pty.WriteString(keys); err != nil {
		term.t.Fatal(err)
	}
	return term
}

// read leaves the time that a guarded screen takes before it heeds keys.
func (term *terminal) read() *terminal {
	time.Sleep(350 * time.Millisecond)
	return term
}

// await waits for each text to be on screen, spaces aside.
func (term *terminal) await(wants ...string) *terminal {
	term.t.Helper()
	squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
	for _, want := range wants {
		const pollEvery = 2 * time.Millisecond
		for start := time.Now(); !strings.Contains(squeeze(term.screen()), squeeze(want)); time.Sleep(pollEvery) {
			if time.Since(start) > timeout {
				term.t.Fatalf("want %q in\n%s", want, term.screen())
			}
		}
	}
	return term
}

// exits waits for a clean exit that leaves the terminal as it was found.
func (term *terminal) exits() *terminal {
	term.t.Helper()
	select {
	case <-term.closed:
	case <-time.After(timeout):
		term.t.Fatalf("still running:\n%s", term.screen())
	}
	if err := term.cmd.Wait(); err != nil || term.onAltScreen() || term.emulator.CursorHidden() {
		term.t.Fatalf("exited with %v (alternate screen: %v), want success and the terminal restored:\n%s",
			err, term.onAltScreen(), term.screen())
	}
	return term
}
