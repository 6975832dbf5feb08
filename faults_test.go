//go:build unix

package main

import (
	"database/sql"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"caicai/engine/store"
)

// savedMatches returns the player's keys in every match in a folder.
func savedMatches(t *testing.T, folder string) (matches []string) {
	t.Helper()
	data := store.Open(folder)
	defer data.Close()
	history, err := data.History(0, 100)
	for _, e := range history.Entries {
		g, err := data.Load(e.ID)
		if err != nil {
			t.Fatal(err)
		}
		var keys []byte
		for _, r := range g.Match.Rounds() {
			keys = append(keys, "hcs"[r.Player])
		}
		matches = append(matches, string(keys))
	}
	if err != nil || data.Warnings() != nil {
		t.Fatalf("reading the saved matches gave the error %v and the warnings %v, want neither", err, data.Warnings())
	}
	return matches
}

func randomKeys(rng *rand.Rand, count int) string {
	keys := make([]byte, count)
	for i := range keys {
		keys[i] = "hcs"[rng.IntN(3)]
	}
	return string(keys)
}

func TestSIGKILLAtRandomMoments(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	rng := rand.New(rand.NewPCG(1, 1))
	kills := 200
	if os.Getenv("CAICAI_EXHAUSTIVE") == "" {
		kills = 10
	}
	saved := "h"
	cutShort := 0
	launch(t, "rps", "CAICAI_HOME="+folder).press("h").await("rounds 1").press("\x03").exits()
	for range kills {
		term := launch(t, "--plain", "CAICAI_HOME="+folder).press("c\n").await("ties")
		keys := randomKeys(rng, 6)
		for _, key := range keys {
			term.press(string(key) + "\n")
			time.Sleep(time.Duration(rng.IntN(4000)) * time.Microsecond)
		}
		term.kill()
		matches := savedMatches(t, folder)
		if len(matches) != 1 || !strings.HasPrefix(matches[0], saved) || !strings.HasPrefix(saved+keys, matches[0]) {
			t.Fatalf("with %s saved and %s typed, found the matches %v, want one that has lost nothing saved",
				saved, keys, matches)
		}
		if matches[0] != saved+keys {
			cutShort++
		}
		saved = matches[0]
	}
	t.Logf("%d kills came before the last write", cutShort)
	if len(saved) == 1 {
		t.Error("nothing is written until the program exits")
	}
}

func TestLeavingAnyOtherWayLosesNothing(t *testing.T) {
	t.Parallel()
	keys := strings.Repeat("hcs", 20)
	for name, leave := range map[string]func(*terminal){
		"ctrl+c":  func(term *terminal) { term.press("\x03") },
		"SIGTERM": func(term *terminal) { _ = term.cmd.Process.Signal(syscall.SIGTERM) },
		"SIGHUP":  func(term *terminal) { _ = term.cmd.Process.Signal(syscall.SIGHUP) },
		"a closed window": func(term *terminal) {
			_ = term.pty.Close()
			_ = term.cmd.Process.Signal(syscall.SIGWINCH) // a redraw ends the read that keeps the pty open
		},
	} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			term := launch(t, "rps", "CAICAI_HOME="+folder).press(keys + "g").await("rounds 60")
			leave(term)
			stuck := time.AfterFunc(timeout, func() { _ = term.cmd.Process.Kill() })
			_ = term.cmd.Wait()
			if matches := savedMatches(t, folder); !stuck.Stop() || len(matches) != 1 || matches[0] != keys {
				t.Errorf("%s: ended with %v and saved %v, want an exit in time and the one match %s",
					name, term.cmd.ProcessState, matches, keys)
			}
		})
	}
}

func TestEightCopiesAtOnce(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(t.TempDir(), "new")
	rng := rand.New(rand.NewPCG(1, 1))
	typed := map[*terminal]string{}
	for range 8 {
		typed[launch(t, "rps", "CAICAI_HOME="+folder)] = randomKeys(rng, 30)
	}
	for term := range typed {
		term.await("Make your throw")
	}
	for i := range 30 {
		for term, keys := range typed {
			term.press(keys[i : i+1])
		}
		time.Sleep(2 * time.Millisecond)
	}
	for term := range typed {
		term.press("\x03").exits()
		if strings.Contains(term.output(), "saved") {
			t.Errorf("printed %q, want no notice about saving", term.output())
		}
	}
	found := " " + strings.Join(savedMatches(t, folder), " ") + " "
	for _, keys := range typed {
		if !strings.Contains(found, " "+keys+" ") {
			t.Errorf("%s is not among%s", keys, found)
		}
	}
}

func TestTheGamePlaysWithOneNoticeWhenItCannotSave(t *testing.T) {
	t.Parallel()
	readOnly := filepath.Join(filepath.Dir(binary), "read-only")
	if err := os.MkdirAll(readOnly, 0o555); err != nil {
		t.Fatal(err)
	}
	unprivileged := exec.Command(binary, "rps", "--plain")
	if os.Geteuid() == 0 {
		unprivileged.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
	}
	for cause, term := range map[string]*terminal{
		"read-only":      launchProgram(t, unprivileged, "CAICAI_HOME="+readOnly),
		"no home folder": launch(t, "rps --plain", "CAICAI_HOME="),
		"cannot be used": launchProgram(t, exec.Command("sh", "-c", `ulimit -f 0; exec "$0" rps --plain`, binary)),
	} {
		out := term.press("h\nc\ns\nq\n").exits().output()
		if strings.Count(out, "not being saved") != 1 || !strings.Contains(out, cause) ||
			!strings.Contains(out, "rounds 3") {
			t.Errorf("printed\n%s\nwant one \"not being saved\", the cause %q and \"rounds 3\"", out, cause)
		}
		if !strings.Contains(out, "Lost, because") || !strings.Contains(out, "moves of Rock Paper Scissors") {
			t.Errorf("%s: the goodbye does not say what was lost:\n%s", cause, out)
		}
	}
	launchProgram(t, exec.Command("sh", "-c", `ulimit -f 0; exec "$0" rps`, binary)).press("h").await("not being saved")
}

func TestThePlayerIsToldWhereADamagedFileWent(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "caicai.db"), []byte("not a database at all"), 0o600); err != nil {
		t.Fatal(err)
	}
	term := launch(t, "", "CAICAI_HOME="+folder).await("was damaged")
	kept, _ := filepath.Glob(filepath.Join(folder, "damaged-*"))
	if len(kept) != 1 {
		t.Fatalf("the files kept are %v, want one", kept)
	}
	term.await(kept[0]).press("q").exits().await(kept[0])
}

func TestALockedFileHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	home := "CAICAI_HOME=" + folder
	launch(t, "rps", home).press("h").await("rounds 1").press("\x03").exits()
	db, err := sql.Open("sqlite", filepath.Join(folder, "caicai.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	db.SetMaxOpenConns(1)
	if _, err := db.Exec("BEGIN EXCLUSIVE"); err != nil {
		t.Fatal(err)
	}
	launch(t, "--help", home).exits().await("--version")
	hurried := launch(t, "rps", home).await("has locked").press("s").await("! not saved").press("\x03").
		await("Waiting to save")
	hurried.press("\x03").exits().await("Lost, because another program has locked")

	patient := launch(t, "rps", home).press("cc").await("! not saved").press("\x03").await("Waiting to save")
	if _, err := db.Exec("ROLLBACK"); err != nil {
		t.Fatal(err)
	}
	patient.exits()
	matches := savedMatches(t, folder)
	if strings.Join(matches, " ") != "cc h" || strings.Contains(patient.output(), "Lost") {
		t.Errorf("saved the matches %v, want cc and h, and no word of a loss in\n%s", matches, patient.screen())
	}
}

func TestABrokenPipeLosesNothing(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	pipeline := exec.Command("sh", "-c", `"$0" rps | { head -2; exec <&-; echo gone; }`, binary)
	term := launchProgram(t, pipeline, "CAICAI_HOME="+folder)
	term.await("gone").press("s\n").exits()
	if strings.Join(savedMatches(t, folder), " ") != "s" {
		t.Errorf("saved the matches %v, want only s", savedMatches(t, folder))
	}
}

func TestATerminalThatClosesWithoutASignalEndsTheProgram(t *testing.T) {
	t.Parallel()
	term := launchProgram(t, exec.Command("sh", "-c", `trap '' HUP; exec "$0" rps`, binary)).await("Make your throw")
	_ = term.pty.Close()
	_ = term.cmd.Process.Signal(syscall.SIGWINCH) // a redraw ends the read that keeps the pty open
	stuck := time.AfterFunc(timeout, func() { _ = term.cmd.Process.Kill() })
	_ = term.cmd.Wait()
	if !stuck.Stop() {
		t.Error("it went on running")
	}
}
