package cli

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/server"
)

func TestAKeyHasItsOwnGamesAndAGuestHasNone(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	h.open("ann", "rps").await("Make your throw").press("hs\x1a").await("rounds 2").press("\x03").exits(0).
		await("rounds 2.", "Goodbye")
	h.open("ann", "").await("signed in as ann", "Continue").press("\rq").await("Win rate")
	h.open("bob", "").await("signed in as bob", "▸ Rock Paper Scissors")
	h.open("guest", "rps").await("You are a guest").press("h").await("rounds 1").press("\x1b").
		await("guest: nothing is saved").press("q").exits(0)
	eventually(t, func() bool {
		out, code := h.run("ann", "export", "")
		return code == 0 && strings.Count(out, `"kind":"round"`) == 2
	}, h.log.String)
	out, _ := h.run("ann", "stats --json", "")
	contains(t, out, `"opponent":"random"`)
	if out, code := h.run("guest", "stats", ""); code != 1 || !strings.Contains(out, "guest") {
		t.Errorf("stats by a guest exited with %d and %q, want 1 and the word guest", code, out)
	}
	if players, _ := os.ReadDir(filepath.Join(h.folder, "players")); len(players) != 2 {
		t.Errorf("the players' folders are %v, want two", players)
	}
}

func TestAVisitorsLanguageColoursAndWindow(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	w := h.open("ann", "guess --digits 5", "LC_ALL=zh_CN.UTF-8", "CAICAI_HOME=/elsewhere").await("请输入五位数字")
	if out := w.written.String(); !strings.Contains(out, "38;5;") || strings.Contains(out, "]11;?") {
		t.Errorf("want 256 colours and no query for the background in %q", out)
	}
	_ = w.session.WindowChange(8, 30)
	w.await("30x8")
	_ = w.session.WindowChange(0, 0)
	_ = w.session.WindowChange(9, 0)
	w.await("30x9")
	before := len(w.written.String())
	_ = w.session.WindowChange(10_000_000, 10_000_000)
	eventually(t, func() bool { return strings.Contains(w.written.String()[before:], "按键") }, w.written.String)
	if frame := len(w.written.String()) - before; frame > 50<<10 {
		t.Errorf("a frame took %d bytes, want at most 50 KiB", frame)
	}
	if out := h.open("bob", "", "NO_COLOR=1").await("Quit").written.String(); strings.Contains(out, "38;") {
		t.Errorf("with NO_COLOR the server sent %q, want no colour", out)
	}
}

func TestOnlyTheGamesRun(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	port := strings.TrimPrefix(h.address, "127.0.0.1:")
	for command, want := range map[string]string{
		"sh":                       "there is no command",
		"solve --prove":            "there is no command",
		"new chess":                `new has no "chess"; it takes duel, knockout, puzzle, race, rps`,
		"new chess --level easy":   `new has no "chess"`,
		"new race --seed 1":        "--seed cannot be used with new",
		"new race --speed 1":       "--repeats --theme --time",
		"solve":                    "there is no command",
		"serve":                    "there is no command",
		"bot":                      "there is no command",
		"completion bash":          "there is no command",
		"--ascii __complete guess": "there is no command",
		"guess --all":              "no flag --all",
		"guess --day 2999-01-01":   "or an earlier day",
		"new":                      "race, puzzle or knockout",
		"admin who":                "there is no command",
		"new race --remind 2":      "no flag --remind",
		"join 12":                  "6 digits",
		"rps --first-to 3":         "add -t: ssh -t -p " + port + " 127.0.0.1 rps --first-to 3",
		"join 123456 --plain":      "needs a full-screen terminal",
		"--ascii rps":              "127.0.0.1 -- --ascii rps",
		strings.Repeat("a", 2000):  "too long",
	} {
		if out, code := h.run("ann", command, ""); code != exitUsage || !strings.Contains(out, want) {
			t.Errorf("%.30s exited with %d and %q, want %d and %q", command, code, out, exitUsage, want)
		}
	}
	client := h.dial("ann")
	session, _ := client.NewSession()
	_, inward := client.Dial("tcp", h.address)
	_, outward := client.Listen("tcp", "127.0.0.1:0")
	if subsystem := session.RequestSubsystem("sftp"); inward == nil || outward == nil || subsystem == nil {
		t.Errorf("forwarding gave %v and %v, and sftp gave %v, want three refusals", inward, outward, subsystem)
	}
	if out, code := h.run("ann", "--version", ""); out != "caicai test\n" || code != 0 {
		t.Errorf("--version exited with %d and %q, want 0 and \"caicai test\"", code, out)
	}
	out, _ := h.run("ann", "help", "")
	contains(t, out, "join ", "ssh -t -p", "127.0.0.1 -- --lang zh")
	out, _ = h.run("ann", "new race --help", "")
	contains(t, out, "up to 100", "127.0.0.1 new race --digits 3")
	if strings.Contains(out, "--seed") {
		t.Errorf("the help offers a flag that is refused:\n%s", out)
	}
}

func TestPlainModeWithAndWithoutATerminal(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	out, _ := h.run("ann", "caicai guess --plain --seed 1", "1234\r\nh\n8940\n")
	contains(t, out, "1. 1234 0A1B\n", "numbers fit", "in 2 guesses")
	w := h.open("ann", "rps --plain").await("Keys").press("x\x7fh\r").await("you threw Rock").press("\x03").exits(0)
	if out := w.written.String(); strings.Count(out, "\n") != strings.Count(out, "\r\n") {
		t.Errorf("a bare line feed in %q", out)
	}
}

func TestAMatchBetweenAKeyAndAGuestWhoBothDrop(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	ann := h.open("ann", "new rps --first-to 2").named()
	code := ann.code()
	guest := h.open("guest\x1b]0;x\a\u202e", "join "+code).named().await("Make your throw")
	rejoin := guest.find(`join (\d{6}-\d{6})`)
	ann.await("guest]0;x").press("h")
	guest.await("ann is ready").press("s").await("ann wins")
	_ = guest.client.Close()
	ann.await("dropped: 60 s", "dropped: 59 s").press("\x03").exits(0).await("Your seat is kept", "join "+code)
	guest = h.open("guest", "join "+rejoin).await("rounds 1", "ann dropped").press("s")
	h.open("ann", "").await("is ready").press("h").await("ann won the match, 2 to 0")
	guest.await("ann won the match").read().press("\r").await("Rematch")
	eventually(t, func() bool {
		out, _ := h.run("ann", "export --format csv", "")
		return strings.Count(out, ",room,win,") == 3
	}, h.log.String)
	if out := ann.written.String(); strings.ContainsAny(out, "\a\u202e") {
		t.Errorf("a name steers the terminal: %q", out)
	}
	log := h.log.String()
	if strings.Contains(log, "join") || strings.Contains(log, "\x1b") || !strings.Contains(log, "session began") {
		t.Errorf("the server logged\n%s\nwant \"session began\", and no \"join\" or escape sequence", log)
	}
}

func TestADuelSendsNeitherSecretBeforeItsEnd(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	ann := h.open("ann", "new duel --digits 6").named()
	bob := h.open("bob", "join").await("six-digit").press(ann.code() + "\r").named().await("Set a number for ann").
		press("987654\r")
	ann.await("Set a number for bob").press("102345\r").await("Your turn").press("987650\r")
	bob.await("Your turn").press("102346\r")
	ann.await("guess 2", "Your turn")
	if strings.Contains(ann.written.String(), "987654") || strings.Contains(bob.written.String(), "102345") {
		t.Error("a secret was sent")
	}
	ann.press("987654\r")
	bob.await("last chance").press("102347\r").await("ann wins, in 2 guesses", "102345").read().press("\x1b[C\r").
		await("review", "102347")
}

func (h *hosted) todaysNumber() string {
	key, _ := os.ReadFile(filepath.Join(h.folder, "daily_key"))
	daily := guess.NewPrivateDaily(guess.DayOf(time.Now()), []byte(strings.TrimSpace(string(key))))
	return daily.Record().Events[0].Number.String()
}

func TestTheLeaderboardIsMadeWholeAfterACrash(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	h.open("ann", "guess --mode daily").named().await("guess 1").press(h.todaysNumber() + "\r").await("you got it").
		press("\x03").exits(0)
	out, _ := h.run("guest", "guess --mode daily --plain", h.todaysNumber()+"\n")
	if !strings.Contains(out, "you got it") || strings.Contains(out, "Challenge code") {
		t.Errorf("the daily game printed\n%s\nwant a win and no challenge code", out)
	}
	_ = h.stop()
	// This is the file as a kill between the two writes would leave it.
	db, _ := sql.Open("sqlite", filepath.Join(h.folder, "leaderboard.db"))
	_, err := db.Exec("UPDATE attempts SET game = NULL, decided = NULL, guesses = NULL")
	if err = errors.Join(err, db.Close()); err != nil {
		t.Fatal(err)
	}
	again := host(t, func(c *server.Config) { c.Folder = h.folder })
	w := again.open("guest", "").await("Quit").press("jj\x1b[Ck\r").await("1 ann 1")
	if strings.Contains(w.screen(), "guest") {
		t.Errorf("the leaderboard is\n%s\nwant no guest on it", w.screen())
	}
}

func TestErasingTakesTheNameOffTheLeaderboard(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	h.open("ann", "guess --mode daily").named().await("guess 1").press(h.todaysNumber() + "\r").await("you got it").
		press("\x03").exits(0)
	h.open("ann", "").await("Quit").press("kk\rj\rk\r").await("cannot be undone").read().press("y").
		await("has been erased").press("\x03").exits(0)
	h.open("guest", "").await("Quit").press("jj\x1b[Ck\r").await("1 anonymous 1")
}

func TestAddresses(t *testing.T) {
	for typed, want := range map[string]address{
		":2222":        {"", "2222"},
		"２２２３":         {defaultHost, "2223"},
		" 0.0.0.0：22 ": {"0.0.0.0", "22"},
		"Example.org":  {"example.org", ""},
		"[::1]:22":     {"::1", "22"},
		"::1":          {"::1", ""},
	} {
		if got := (address{host: defaultHost}); got.Set(typed) != nil || got != want {
			t.Errorf("Set(%q) gave the address %+v, want %+v and no error", typed, got, want)
		}
	}
	for _, typed := range []string{"", ":99999", "a:b", "host;rm", "\x1b[2J:1"} {
		if new(address).Set(typed) == nil {
			t.Errorf("Set(%q) accepted the address, want an error", typed)
		}
	}
}

func TestTheHostsLanguageIsForClientsThatSendNone(t *testing.T) {
	t.Parallel()
	h := host(t, func(c *server.Config) { c.Handler = visitHandler("test", play.Appearance{Language: "zh"}) })
	h.open("ann", "guess", "LANG=").await("请输入")
	h.open("bob", "guess", "LANG=en_GB.UTF-8").await("Enter four")
}

func TestAServerSolvesNobodysClues(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	const clues = "1238=0A1B 4389=2A0B 5082=1A0B 4679=1A1B"
	for _, command := range []string{"puzzle " + clues + " --steps", "puzzle --plain " + clues, "puzzle --json -"} {
		out, code := h.run("ann", command, clues)
		if code != exitUsage || !strings.Contains(out, "solves nobody's clues") {
			t.Errorf("%s exited %d with %q, want a refusal", command, code, out)
		}
	}
}

func TestAWideTerminalGetsASCIIUnlessItsPlayerChoseOtherwise(t *testing.T) {
	t.Parallel()
	const narrow, wide = "\x1b[2;2R", "\x1b[2;3R"
	h := host(t, nil)
	ascii := host(t, func(c *server.Config) { c.Handler = visitHandler("test", play.Appearance{ASCII: store.On}) })
	for i, c := range []struct {
		server          *hosted
		command, answer string
		wantBorder      string
	}{
		{h, "guess", wide, "+---+"},
		{h, "guess", narrow, "╭───╮"},
		{h, "guess", "", "╭───╮"},
		{h, "guess --ascii=false", wide, "╭───╮"},
		{ascii, "guess", narrow, "+---+"},
	} {
		// The guess comes after the answer, so its frame is drawn in what the answer led to.
		w := c.server.open(fmt.Sprint("player", i), c.command+" --seed 1").await("Enter four")
		w.press(c.answer+"1234\r").await("0A1B", c.wantBorder)
	}
}
