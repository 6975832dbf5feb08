//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"caicai/engine/guess"
)

// teach runs the real binary's class on loopback, and returns it with the code on its screen.
func teach(t *testing.T, home string) (teacher served, code string) {
	t.Helper()
	if _, err := exec.LookPath("ssh"); err != nil {
		t.Skip("OpenSSH's client is not installed")
	}
	term := launch(t, "class 7B --listen 127.0.0.1:0", "CAICAI_HOME="+home).await("Pupils type this line", " join ")
	line := regexp.MustCompile(`ssh -t -p (\d+) 127\.0\.0\.1 join (\d{6})`).FindStringSubmatch(term.screen())
	return served{terminal: term, port: line[1]}, line[2]
}

// answerOnScreen solves the puzzle that a terminal shows.
func answerOnScreen(t *testing.T, term *terminal, rules guess.Rules) string {
	t.Helper()
	var clues []guess.Turn
	for _, row := range regexp.MustCompile(`((?:\d ){3,})│ (\dA\dB)`).FindAllStringSubmatch(term.screen(), -1) {
		played, _ := rules.Parse(row[1])
		clue, _ := guess.ParseClue(row[2])
		clues = append(clues, guess.Turn{Guess: played, Clue: clue})
	}
	fitting := rules.Fitting(clues)
	if len(fitting) != 1 {
		t.Fatalf("%d numbers fit the screen, want one:\n%s", len(fitting), term.screen())
	}
	return fitting[0].String()
}

func classReport(t *testing.T, home, format string) string {
	t.Helper()
	cmd := exec.Command(binary, "report", "7b", "--format", format)
	cmd.Env = environment(t, "CAICAI_HOME="+home)
	out, _ := cmd.Output()
	return string(out)
}

// awaitReport waits until the class's JSON matches a pattern.
func awaitReport(t *testing.T, home, pattern string) {
	t.Helper()
	wanted := regexp.MustCompile(pattern)
	for start := time.Now(); !wanted.MatchString(classReport(t, home, "json")); {
		if time.Since(start) > timeout {
			t.Fatalf("the class's report is\n%s\nwant %s in it", classReport(t, home, "json"), pattern)
		}
	}
}

func TestARatingThatIsGivenAwayMovesWhileTheLessonGoesOn(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	teacher, code := teach(t, home)
	teacher.press("p").await("Add names").press("\x1b[200~Mei\nBo\x1b[201~").await("Mei", "Bo").read().press("y")
	teacher.await("Admit all", "Bo")
	pupil := teacher.ssh("", "join "+code).await("Pick your name").press("Mei\r")
	pupil.await("Are you Mei?").read().press("y")
	pupil.await("Hello, Mei!").read().press("\x1b[C\r").await("Which number fits", "rating rises", "? keys")
	pupil.press(answerOnScreen(t, pupil, guess.Rules{Digits: 3}) + "\r").await("650")
	awaitReport(t, home, `"name":"Mei"[^}]*"rating":650`)

	teacher.press("\x1b[B\x1b[B").await("▸ Mei").press("\r").await("Give away")
	teacher.press("\x1b[B\x1b[B\r").await("who really played")
	teacher.press("\r").await("Give all that Mei").read().press("y")
	pupil.await("Pick your own")
	awaitReport(t, home, `"name":"Mei"[^}]*"rating":null},{"name":"Bo"[^}]*"rating":650`)
}

func TestTwoLessonsWithAKillInTheFirst(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	teacher, code := teach(t, home)
	pupil := teacher.ssh("", "").await("six-digit code").press(code + "\r").await("Type your name").press("007\r")
	teacher.await("1 at the door").press("p").await("1 waiting").press("\r").await("Let these in").press("y")
	pupil.await("Hello, 007!")
	teacher.await("Admit all").press("\x1b").await("Start when").press("\r")
	pupil.await("puzzle 1 of 5", "be sure of it", "? keys")
	answer := answerOnScreen(t, pupil, guess.Classic())
	pupil.press(answer + "\r").await("puzzle 2 of 5")
	awaitReport(t, home, `"number":"`+answer)
	teacher.kill()

	teacher, sameCode := teach(t, home)
	launch(t, "class 7B --listen 127.0.0.1:0", "CAICAI_HOME="+home).await("being taught in another window")
	teacher.ssh("", "join "+code).await("Are you 007?").read().press("\r").await("1 today")
	teacher.press("\x1b[D\r").await("End the lesson").read().press("y").await("podium").read().press("\r").exits()
	workbook := filepath.Join(home, "server", "classes", "marks-7B.xlsx")
	if _, err := os.Stat(workbook); err != nil || !strings.Contains(teacher.output(), workbook) || sameCode != code {
		t.Errorf("the code %s became %s, and the goodbye is\n%s\nwant the same code, and %s (%v)",
			code, sameCode, teacher.screen(), workbook, err)
	}

	teacher, nextCode := teach(t, home)
	teacher.ssh(newKey(t), "join "+nextCode).await("007").press("0\r").await("Are you").read().press("\r").
		await("0 today, 1 in all")
	_ = teacher.cmd.Process.Signal(syscall.SIGHUP)
	teacher.exits()
	if got := classReport(t, home, "csv"); !strings.Contains(got, "\n007,1,puzzle,1,1,") {
		t.Errorf("the class's CSV is\n%s\nwant the killed game's row", got)
	}
}
