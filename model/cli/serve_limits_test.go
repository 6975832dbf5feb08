package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"caicai/engine/guess"
	"caicai/model/play"
	"caicai/model/server"
)

func hostWith(t *testing.T, adjust func(*server.Limits)) *hosted {
	t.Helper()
	t.Parallel()
	return host(t, func(c *server.Config) { adjust(&c.Limits) })
}

func (h *hosted) awaitLog(want string, times int) {
	h.t.Helper()
	eventually(h.t, func() bool { return strings.Count(h.log.String(), want) >= times }, h.log.String)
}

func TestTheLimitOnPlayers(t *testing.T) {
	h := hostWith(t, func(l *server.Limits) { l.Players = 1 })
	first := h.open("ann", "").await("Quit")
	h.open("bob", "", "LANG=zh_CN").exits(1).await("服务器已满")
	first.press("q").exits(0)
	h.open("bob", "").await("Quit")
}

func TestTheLimitsOnRoomsAndWrongCodes(t *testing.T) {
	h := hostWith(t, func(l *server.Limits) {
		l.Rooms.Rooms = 1
		l.WrongCodes = 1
		l.WrongCodesPerAddress = 2
	})
	code := h.open("ann", "new race").named().code()
	h.open("bob", "new duel").named().await("no room left")
	h.open("guest", "join "+code+"-000000").await("code is wrong").press(code + "\r").await("Too many wrong codes")
	h.open("cy", "join "+code).named().await("2 here")
	h.open("guest", "join "+code+"-000000").await("code is wrong")
	h.open("di", "join "+code).await("Too many wrong codes")
}

func TestTheLimitsOnRoomsForAKeyAndAnAddress(t *testing.T) {
	h := hostWith(t, func(l *server.Limits) {
		l.Rooms.PerKey = 1
		l.Rooms.PerAddress = 2
	})
	first := h.open("ann", "new race").named()
	first.code()
	h.awaitName("ann")
	h.open("ann", "new duel").await("You have too many rooms")
	h.open("bob", "new duel").named().code()
	h.open("cy", "new duel").named().await("from your network")
	first.press("\x03").exits(0)
	h.awaitName("cy")
	h.open("cy", "new duel").code()
}

func TestTheLimitOnNewKeys(t *testing.T) {
	h := hostWith(t, func(l *server.Limits) { l.IdentitiesPerAddress = 1 })
	h.open("ann", "").await("signed in as ann")
	h.open("bob", "").await("no more new keys", "guest: nothing is saved")
	h.open("ann", "").await("signed in as ann")
}

func TestTheLimitOnDisk(t *testing.T) {
	h := hostWith(t, func(l *server.Limits) { l.Disk = 52 << 10 })
	defer h.awaitLog("cause=over_quota", 1)
	w := h.open("ann", "rps").await("Make your").press(strings.Repeat("h", 300)).
		await("your space on this server is full").press("\x03").exits(0)
	if strings.Contains(w.written.String(), filepath.Base(h.folder)+string(filepath.Separator)+"players") {
		t.Error("a path of the server's was shown")
	}
}

func TestADamagedStoreNamesNoPath(t *testing.T) {
	h := hostWith(t, func(*server.Limits) {})
	h.open("ann", "").await("Quit").press("q").exits(0)
	folders, _ := filepath.Glob(filepath.Join(h.folder, "players", "*"))
	_ = os.WriteFile(filepath.Join(folders[0], "caicai.db"), []byte("not a database at all"), 0o600)
	out, _ := h.run("ann", "export", "")
	out += h.open("ann", "").await("was damaged").press("q").exits(0).written.String()
	if strings.Contains(out, "players") || strings.Contains(out, "caicai.db") {
		t.Errorf("the visitor was shown %q, want no path of the server's", out)
	}
}

func TestAFloodIsDroppedButNotCtrlC(t *testing.T) {
	h := hostWith(t, func(*server.Limits) {})
	h.open("ann", "rps").await("Make your").press(strings.Repeat("h", 200_000)).await("Too many keys at once").
		press("\x03").exits(0).await("Goodbye")
}

// stalled is a terminal that has stopped reading.
type stalled chan struct{}

func (s stalled) Write([]byte) (int, error) {
	<-s
	return 0, io.ErrClosedPipe
}

func TestARoomAndAShutdownDoNotWaitForAClientThatStopsReading(t *testing.T) {
	t.Parallel()
	h := host(t, func(c *server.Config) {
		c.Handler = func(ctx context.Context, s *server.Session) int {
			if s.Visit.User == "bob" { // this is more than the channel's window, so nothing gets past it
				go func() { _, _ = s.Out.Write(make([]byte, 8<<20)) }()
			}
			return visitHandler("", play.Appearance{})(ctx, s)
		}
	})
	ann := h.open("ann", "new rps --endless").named()
	session, _ := h.dial("bob").NewSession()
	stall := make(stalled)
	defer close(stall)
	session.Stdout = stall
	keys, _ := session.StdinPipe()
	_ = session.RequestPty("xterm-256color", 24, 80, nil)
	_ = session.Start("join " + ann.code())
	_, _ = io.WriteString(keys, "\r")
	ann.await("Make your throw")
	for round := range 20 {
		_, _ = io.WriteString(keys, "s")
		ann.await("bob is ready").press("h\x1b[C").await(fmt.Sprint("rounds ", round+1)) // The arrow skips the count.
	}
	_ = h.stop()
	ann.exits(1).await("the server is stopping")
	if strings.Contains(h.log.String(), "timed out") {
		t.Errorf("the server logged\n%s\nwant nothing to have timed out", h.log.String())
	}
}

func TestSolverWorkTakesTurns(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	h := host(t, func(c *server.Config) {
		c.Limits.Solvers = 1
		c.Handler = func(ctx context.Context, s *server.Session) int {
			if len(s.Args) == 0 { // it holds the lane of large games
				s.Visit.Solve(ctx, guess.Rules{Digits: 6}, func() {
					_, _ = io.WriteString(s.Out, "working")
					<-release
				})
				return 0
			}
			return visitHandler("", play.Appearance{})(ctx, s)
		}
	})
	h.open("hog", "").await("working")
	large := h.open("ann", "guess --digits 6").press("\t1").await("Thinking", "│ 1 ││ _ │")
	h.open("bob", "guess").press("\t").await("4536 numbers fit")
	large.await("Thinking")
	close(release)
	large.await("136080 numbers fit")
}

func TestAnIdleVisitorIsToldWhy(t *testing.T) {
	t.Parallel()
	ctx, end := context.WithCancelCause(t.Context())
	h := host(t, func(c *server.Config) {
		c.Handler = func(_ context.Context, s *server.Session) int {
			return visitHandler("", play.Appearance{})(ctx, s)
		}
	})
	w := h.open("ann", "rps").press("h").await("rounds 1")
	end(server.Idle)
	w.exits(1).await("rounds 1", "30 minutes without a key")
}

func TestAPanicEndsOneSession(t *testing.T) {
	t.Parallel()
	onScreen := make(chan struct{})
	h := host(t, func(c *server.Config) {
		c.Handler = func(ctx context.Context, s *server.Session) int {
			switch strings.Join(s.Args, " ") {
			case "stats":
				panic("secret 1234")
			case "guess":
				go s.Protect(func() {
					<-onScreen
					panic("secret 1234")
				})
			}
			return visitHandler("", play.Appearance{})(ctx, s)
		}
	})
	ann := h.open("ann", "rps").await("Make your")
	h.open("bob", "stats").exits(1)
	bob := h.open("bob", "guess").await("Enter four")
	close(onScreen)
	bob.exits(1).await("something went wrong")
	ann.press("h").await("rounds 1")
	if strings.Count(h.log.String(), "a panic was contained") != 2 || strings.Contains(h.log.String(), "secret 1234") {
		t.Errorf("the server logged\n%s\nwant two contained panics and no secret", h.log.String())
	}
}
