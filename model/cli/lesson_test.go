package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"caicai/model/server"
)

// raceOnce has a host watch a race in which one guest makes a guess, and returns the host's window and the room's code.
func (h *hosted) raceOnce(host string) (*window, string) {
	teacher := h.open(host, "new race --digits 3").await("Name").press("\x15Teacher\r")
	code := teacher.code()
	pupil := h.open("guest", "join "+code).await("Name").press("=小明\r")
	teacher.await("2 here").press("\x1b[C\x1b[C\r\x1b[D\x1b[D\r")
	pupil.await("guess 1").press("123\r").await("123")
	teacher.press("e").await("End the game").read().press("y").await("0 of 1 found")
	return teacher, code
}

func TestOnlyItsHostGetsAReportAndItOutlastsARestart(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	_, code := h.raceOnce("ann")
	if err := h.stop(); err != nil {
		t.Fatal(err)
	}
	h = host(t, func(c *server.Config) { c.Folder = h.folder })
	for command, want := range map[string]string{
		"report":                           "Room " + code,
		"report " + code:                   "What was hardest",
		"report " + code + " --format CSV": "\n'=小明,1,race,",
	} {
		out, _ := h.run("ann", command, "")
		contains(t, out, want)
	}
	var whole struct {
		Rows []struct{ Guesses int }
	}
	out, _ := h.run("ann", "report --format json "+code, "")
	if err := json.Unmarshal([]byte(out), &whole); err != nil || len(whole.Rows) != 1 || whole.Rows[0].Guesses != 1 {
		t.Errorf("the report is %s (error %v), want JSON with one row of one guess", out, err)
	}
	h.open("ann", "").await("Quit").press("kkkk\rkkk\r").await("1 game, 1 player").press("\r").
		await("was hardest", "=小明").press("s").await("--format xlsx")
	for _, other := range []string{"bob", "guest"} {
		if out, exit := h.run(other, "report --delete "+code, ""); exit != 1 || !strings.Contains(out, "no report") {
			t.Errorf("report --delete by %s exited with %d and %q, want 1 and \"no report\"", other, exit, out)
		}
	}
	h.run("ann", "report --delete "+code, "")
	out, _ = h.run("ann", "report", "")
	contains(t, out, "no report")
}

func TestAGuestWhoHostsGetsNoReportAndNoCodeOnExit(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	teacher, code := h.raceOnce("guest")
	if goodbye := teacher.press("\x03").exits(0).screen(); strings.Contains(goodbye, code) {
		t.Errorf("the goodbye is\n%s\nwant no code in it", goodbye)
	}
	out, _ := h.run("guest", "report "+code, "")
	contains(t, out, "no report")
}

func TestTheClockEndsARaceThatEveryoneSeesItOn(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	teacher := h.open("ann", "new puzzle --rating 600 --count 2 --time 3s").named().
		await("2 puzzles", "rated 600", "within 0:03")
	pupil := h.open("bob", "join "+teacher.code()).named()
	teacher.await("2 here").press("\r")
	pupil.await("left", "You got 0 of 2")
	cases := map[string]string{
		"new race --time 3h":      "1s to 2h",
		"new knockout --rounds 3": "--rounds",
		"new puzzle --count 21":   "1 to 20",
	}
	for command, want := range cases {
		out, _ := h.run("ann", command, "")
		contains(t, out, want)
	}
}

func TestAnAdministratorsBansAndRenamesOutlastARestart(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "admins")
	keys := append([]byte("\ufeff# the operator\r\nno-pty "), ssh.MarshalAuthorizedKey(keyOf("op").PublicKey())...)
	if err := os.WriteFile(file, keys, 0o600); err != nil {
		t.Fatal(err)
	}
	admins, err := (&keyFile{path(file)}).read()
	if err != nil {
		t.Fatal(err)
	}
	h := host(t, func(c *server.Config) { c.Admins = admins })
	admin := func(command, want string) {
		t.Helper()
		out, _ := h.run("op", "admin "+command, "")
		contains(t, out, want)
	}
	solve := func(user, name string) *window {
		w := h.open(user, "guess --mode daily").await("Name").press("\x15" + name + "\r").await("guess 1").
			press(h.todaysNumber() + "\r").await("you got it")
		isListed := func() bool { out, _ := h.run("op", "admin who", ""); return strings.Contains(out, name) }
		eventually(t, isListed, h.log.String)
		return w
	}
	rude := solve("ann", "Rude One")
	cheat := solve("bob", "Cheat")
	admin("announce Back at \x1b[2Jnoon", "told: 2")
	rude.await("From the server: Back at")
	admin("rename rude one Kind One", "Rude One is now called Kind One")
	admin("ban Cheat", "is banned")
	admin("ban Nobody", "found no player")
	cheat.exits(1).await("banned")
	if out, exit := h.run("ann", "admin who", ""); exit != 2 || strings.Contains(out, "admin,") {
		t.Errorf("admin who by a player exited with %d and %q, want 2 and no admin among the commands", exit, out)
	}
	contains(t, h.log.String(), "msg=banned", "msg=renamed")
	if err := h.stop(); err != nil {
		t.Fatal(err)
	}
	h = host(t, func(c *server.Config) {
		c.Folder = h.folder
		c.Admins = admins
	})
	screen := h.open("guest", "").await("Quit").press("jj\x1b[Ck\r").await("1 Kind One").screen()
	if strings.Contains(screen, "Cheat") {
		t.Errorf("the leaderboard is\n%s\nwant no Cheat on it", screen)
	}
	h.open("ann", "new race").await("Kind One (host)")
	h.open("bob", "").exits(1)
	admin("unban cheat", "no longer banned")
	h.open("bob", "").await("Quit")
}

func TestAFileOfAdministratorsThatCannotBeUsedIsRefused(t *testing.T) {
	key := string(ssh.MarshalAuthorizedKey(keyOf("op").PublicKey()))
	cases := map[string]string{"": "no public key", key + "hello": "line 2", `from="10.0.0.1" ` + key: "option from"}
	for content, want := range cases {
		file := filepath.Join(t.TempDir(), "admins")
		if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := (&keyFile{path(file)}).read(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("reading the key file %q gave the error %v, want one with %q", content, err, want)
		}
	}
}

func TestARaceThatIsRunningWhenTheServerStopsIsInTheReport(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	teacher := h.open("ann", "new race --digits 3").named()
	code := teacher.code()
	pupil := h.open("guest", "join "+code).await("Name").press("Mei\r")
	teacher.await("2 here").press("\r")
	pupil.await("guess 1").press("123\r").await("123")
	if err := h.stop(); err != nil {
		t.Fatal(err)
	}
	run(t, "report --format json --data "+h.folder+" "+code, "").prints(`"name":"Mei"`, `"number":"123"`)
}
