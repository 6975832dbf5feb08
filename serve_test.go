//go:build unix

package main

import (
	"bytes"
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

// A served is the real binary's server, on a port of the system's choosing.
type served struct {
	*terminal
	port, fingerprint string
}

func serve(t *testing.T, home string, env ...string) served {
	t.Helper()
	if _, err := exec.LookPath("ssh"); err != nil {
		t.Skip("OpenSSH's client is not installed")
	}
	term := launch(t, "serve --listen 127.0.0.1:0", append(env, "CAICAI_HOME="+home)...).await("--listen", "listening")
	find := func(pattern string) string { return regexp.MustCompile(pattern).FindStringSubmatch(term.output())[1] }
	return served{term, find(`ssh -t -p (\d+) 127\.0\.0\.1`), find(`(SHA256:\S+)`)}
}

func newKey(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "key")
	keygen := exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path)
	if out, err := keygen.CombinedOutput(); err != nil {
		t.Fatalf("ssh-keygen: %v\n%s", err, out)
	}
	return path
}

// ssh runs OpenSSH's client on a pty, with a key or, without one, as a guest.
func (s served) ssh(key, command string) *terminal {
	s.t.Helper()
	args := []string{
		"-F", "/dev/null",
		"-o", "StrictHostKeyChecking=no",
		"-o", "UserKnownHostsFile=/dev/null",
		"-o", "LogLevel=ERROR",
		"-o", "IdentitiesOnly=yes",
		"-t", "-p", s.port, "-o", "PubkeyAuthentication=no",
	}
	if key != "" {
		args = append(args[:len(args)-2], "-i", key)
	}
	return launchProgram(s.t, exec.Command("ssh", append(append(args, "ann@127.0.0.1"), strings.Fields(command)...)...))
}

func TestAClientThatSendsNoLanguageGetsTheServers(t *testing.T) {
	t.Parallel()
	serve(t, t.TempDir(), "LANG=zh_CN.UTF-8", "LC_ALL=").ssh("", "guess").await("请输入四位数字")
}

func TestARaceOverOpenSSHUntilSIGTERM(t *testing.T) {
	t.Parallel()
	server := serve(t, t.TempDir())
	host := server.ssh(newKey(t), "new race --digits 3").await("call you", "ann").press("\r").await("Start when")
	code := regexp.MustCompile(`join (\d{6})`).FindStringSubmatch(host.screen())[1]
	guest := server.ssh("", "join "+code).await("call you").press("小明\r").await("Waiting for ann")
	host.await("小明").press("\r")
	guest.await("Enter three digits").press("\x1aq").read().press("y")
	host.await("did not finish")
	_ = server.cmd.Process.Signal(syscall.SIGTERM)
	server.exits()
	for _, visitor := range []*terminal{host, guest} {
		visitor.await("the server is stopping")
		if visitor.onAltScreen() {
			t.Error("the screen is not restored")
		}
	}
}

func TestAfterSIGKILLGamesResumeAndTheLeaderboardIsWhole(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	key := newKey(t)
	server := serve(t, home)
	daily := server.ssh(key, "guess --mode daily").await("leaderboard").press("\r").await("guess 1")
	daily.press(dailyOfServer(t, home)+"\r").await("you got it", "Days in a row: 1")
	server.ssh(key, "rps").await("Make your").press("hsc\x1b").await("Continue", "round 4")
	server.kill()
	again := serve(t, home)
	again.ssh(key, "").await("Continue", "round 4").press("jjj\x1b[Ckk\r").await("1 ▸ ann 1")
	if again.fingerprint != server.fingerprint {
		t.Error("the host key has changed")
	}
}

func dailyOfServer(t *testing.T, home string) string {
	t.Helper()
	key, err := os.ReadFile(filepath.Join(home, "server", "daily_key"))
	if err != nil {
		t.Fatal(err)
	}
	return guess.NewPrivateDaily(guess.DayOf(time.Now()), bytes.TrimSpace(key)).Record().Events[0].Number.String()
}
