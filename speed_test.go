//go:build linux

package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"

	"caicai/engine/store"
)

// A subject is a running program, read raw so that no emulator is timed with it.
type subject struct {
	*exec.Cmd
	pty *os.File
}

// sideBySide measures caicai and the bare program in turn, b.N times each, and
// reports one percentile of each and their ratio.
func sideBySide(b *testing.B, unit string, percentile int, prepare func(path string) (measure func() float64)) {
	b.Helper()
	bare := filepath.Join(b.TempDir(), "bare")
	if out, err := exec.Command("go", "build", "-o", bare, "./model/testdata/bare").CombinedOutput(); err != nil {
		b.Fatalf("building the bare program: %v\n%s", err, out)
	}
	measures := [2]func() float64{prepare(binary), prepare(bare)}
	samples := [2][]float64{}
	for b.Loop() {
		for i, measure := range measures {
			samples[i] = append(samples[i], measure())
		}
	}
	var results [2]float64
	for i, name := range []string{"caicai", "bare"} {
		slices.Sort(samples[i])
		results[i] = samples[i][len(samples[i])*percentile/100]
		b.ReportMetric(results[i], name+"-"+unit)
	}
	b.ReportMetric(results[0]/results[1], "ratio")
	b.ReportMetric(0, "ns/op")
}

// startSubject returns once the first frame is there. Under this TERM the bare
// program asks the terminal nothing, which is its best case.
func startSubject(b *testing.B, path, home string, args ...string) subject {
	b.Helper()
	s := subject{Cmd: exec.Command(path, args...)}
	s.Env = []string{"TERM=tmux-256color", "LANG=en_US.UTF-8", "PATH=" + os.Getenv("PATH"), "CAICAI_HOME=" + home}
	var err error
	s.pty, err = pty.StartWithSize(s.Cmd, &pty.Winsize{Cols: 80, Rows: 24})
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(s.stop)
	s.readUntil(b, "keys")
	return s
}

func (s subject) stop() {
	_ = s.Process.Kill()
	_ = s.Wait()
	_ = s.pty.Close()
}

func (s subject) readUntil(b *testing.B, mark string) {
	b.Helper()
	stuck := time.AfterFunc(timeout, func() { _ = s.Process.Kill() })
	defer stuck.Stop()
	var seen []byte
	for chunk := make([]byte, 1<<16); !bytes.Contains(seen, []byte(mark)); {
		n, err := s.pty.Read(chunk)
		if err != nil {
			b.Fatal(err)
		}
		seen = append(seen, chunk[:n]...)
	}
}

// procSum adds up the number after a label in each of a process's files under /proc.
func (s subject) procSum(b *testing.B, pattern, label string) (sum float64) {
	b.Helper()
	paths, _ := filepath.Glob(fmt.Sprintf("/proc/%d/%s", s.Process.Pid, pattern))
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		_, after, _ := strings.Cut(string(data), label)
		value, err := strconv.ParseFloat(strings.Fields(after + " ?")[0], 64)
		if err != nil {
			b.Fatal(err)
		}
		sum += value
	}
	return sum
}

// returningPlayer is a data folder with a game to continue.
func returningPlayer(b *testing.B) string {
	b.Helper()
	home := b.TempDir()
	launch(b, "rps", "CAICAI_HOME="+home).press("h").await("rounds 1").press("\x03").exits()
	return home
}

// stillPlayer is a data folder with animation off, so that nothing but a key changes the screen.
func stillPlayer(b *testing.B) string {
	b.Helper()
	home := b.TempDir()
	still := store.DefaultSettings()
	still.Animation = false
	data := store.Open(home)
	defer data.Close()
	data.ChangeSettings(func(s *store.Settings) { *s = still })
	return home
}

func milliseconds(since time.Time) float64 { return time.Since(since).Seconds() * 1000 }

func BenchmarkLaunch(b *testing.B) {
	home := returningPlayer(b)
	sideBySide(b, "ms", 50, func(path string) func() float64 {
		return func() float64 {
			start := time.Now()
			defer startSubject(b, path, home).stop()
			return milliseconds(start)
		}
	})
}

// BenchmarkKey times a throw against the reader, which is saved, and a move in the menu.
func BenchmarkKey(b *testing.B) {
	for key, args := range map[string][]string{"j": nil, "h": {"rps", "--opponent", "reader"}} {
		b.Run(key, func(b *testing.B) {
			sideBySide(b, "ms", 99, func(path string) func() float64 {
				s := startSubject(b, path, stillPlayer(b), args...)
				return func() float64 {
					time.Sleep(rand.N(time.Second / 60)) // anywhere between two frames
					start := time.Now()
					_, _ = s.pty.WriteString(key)
					s.readUntil(b, ";H") // a frame ends by parking the cursor
					return milliseconds(start)
				}
			})
		})
	}
}

func BenchmarkMenuMemory(b *testing.B) {
	home := returningPlayer(b)
	sideBySide(b, "MB", 50, func(path string) func() float64 {
		return func() float64 {
			s := startSubject(b, path, home)
			defer s.stop()
			time.Sleep(300 * time.Millisecond)
			return s.procSum(b, "status", "VmRSS:") * 1024 / 1e6
		}
	})
}

func BenchmarkIdle(b *testing.B) {
	home := returningPlayer(b)
	sideBySide(b, "%cpu", 50, func(path string) func() float64 {
		return func() float64 {
			s := startSubject(b, path, home)
			defer s.stop()
			time.Sleep(time.Second / 2)
			start := time.Now()
			before := s.procSum(b, "task/*/schedstat", "")
			time.Sleep(2 * time.Second)
			return 100 * (s.procSum(b, "task/*/schedstat", "") - before) / float64(time.Since(start))
		}
	})
}
