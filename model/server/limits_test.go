package server

import (
	"errors"
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"caicai/engine/guess"
	"caicai/engine/room"
	"caicai/model/terminal"
)

func TestTheLimitOnPlayers(t *testing.T) {
	onRig(t, func(l *Limits) { l.Players = 1 }, func(t *testing.T, r *rig) {
		first := r.visit("ann")
		if ending := r.visit("bob").ending(); !errors.Is(ending, Full) {
			t.Errorf("one too many: %v", ending)
		}
		first.leave()
		if ending := r.visit("bob").ending(); ending != nil {
			t.Errorf("after one has left: %v", ending)
		}
	})
}

func TestTheLimitsOnHandshakes(t *testing.T) {
	onRig(t, func(l *Limits) {
		l.Handshakes = 2
		l.HandshakesPerAddress = 1
	}, func(t *testing.T, r *rig) {
		start := time.Now()
		turnedAway := func() bool {
			synctest.Wait()
			_, err := signIn(r.connect(), ssh.Password(""))
			return err != nil && strings.Contains(err.Error(), "Too many are connecting")
		}
		silent := r.connect()
		if !turnedAway() {
			t.Error("an address has two handshakes")
		}
		r.from = "192.0.2.2"
		r.connect()
		r.from = "192.0.2.3"
		if !turnedAway() {
			t.Error("the server has three handshakes")
		}
		_, _ = io.Copy(io.Discard, silent)
		if took := time.Since(start); took != r.Limits.HandshakeTime || turnedAway() {
			t.Errorf("a silent client was kept for %v", took)
		}
	})
}

func TestTheLimitsOnChannelsAndUnusedConnections(t *testing.T) {
	onRig(t, func(l *Limits) { l.Channels = 2 }, func(t *testing.T, r *rig) {
		client := r.dial("ann")
		first := r.start(client)
		second := r.start(client)
		if _, err := client.NewSession(); err == nil || !strings.Contains(err.Error(), "at most 2") {
			t.Errorf("got %v", err)
		}
		_ = first.client.Close() // A multiplexed client does so, on a connection that lives on.
		time.Sleep(2 * r.Limits.Unused)
		if first.ending() == nil || second.ending() != nil {
			t.Errorf("the first has ended by %v, and the second by %v", first.ending(), second.ending())
		}
		second.leave()
		start := time.Now()
		_ = client.Wait()
		if took := time.Since(start); took != r.Limits.Unused {
			t.Errorf("an unused connection was kept for %v", took)
		}
	})
}

func TestOnlyKeysKeepASessionAlive(t *testing.T) {
	onRig(t, nil, func(t *testing.T, r *rig) {
		client := r.dial("ann")
		v := r.start(client)
		for range 3 {
			time.Sleep(r.Limits.Idle - time.Second)
			must(io.WriteString(v.keys, "h"))
		}
		time.Sleep(r.Limits.Idle - time.Second)
		_, _, _ = client.SendRequest("keepalive@openssh.com", true, nil)
		if v.ending() != nil {
			t.Fatalf("a session in use has ended: %v", v.ending())
		}
		time.Sleep(time.Second)
		if !errors.Is(v.ending(), Idle) {
			t.Errorf("an idle session: %v", v.ending())
		}
	})
}

func TestAFrozenClientIsDroppedFromItsSeat(t *testing.T) {
	onRig(t, nil, func(t *testing.T, r *rig) {
		laptop := r.connect()
		ann := r.start(must(signIn(laptop, ssh.PublicKeys(keyOf("ann"))))).Visit.Rooms
		bob := r.visit("bob").Visit.Rooms
		must(0, ann.Open("Ann", room.DefaultRules(room.Duel)))
		must(0, bob.Join("Bob", ann.View().Code))
		isAway := func() bool {
			synctest.Wait()
			return !bob.View().Opponent.AwayUntil.IsZero()
		}
		time.Sleep(10 * r.Limits.Probe)
		if isAway() {
			t.Fatal("a client that answers was dropped")
		}
		laptop.frozen.Store(true)
		time.Sleep(2 * r.Limits.Probe)
		if !isAway() {
			t.Error("a frozen client is kept")
		}
	})
}

func TestInputIsReadNoFasterThanItsLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, server := net.Pipe()
		go func() { _, _ = client.Write(make([]byte, 20_000)) }()
		start := time.Now()
		must(io.CopyN(io.Discard, &wire{Conn: server, bytes: rate.NewLimiter(1000, 5000)}, 20_000))
		if took := time.Since(start); took != 15*time.Second {
			t.Errorf("20 seconds' worth, with 5 saved up, was read in %v", took)
		}
	})
}

func TestAWindowsSizeIsBoundedAndNeverZero(t *testing.T) {
	onRig(t, nil, func(t *testing.T, r *rig) {
		v := r.visit("ann")
		for _, c := range []struct{ asked, want terminal.Size }{
			{terminal.Size{}, terminal.Size{Width: 80, Height: 24}},
			{terminal.Size{Width: 100}, terminal.Size{Width: 100, Height: 24}},
			{terminal.Size{Width: 1e6, Height: 1e6}, terminal.Size{Width: maxWindowWidth, Height: maxWindowHeight}},
		} {
			must(0, v.client.WindowChange(c.asked.Height, c.asked.Width))
			synctest.Wait()
			if got := <-v.Sizes; got != c.want {
				t.Errorf("%v gives %v", c.asked, got)
			}
		}
	})
}

func TestOnlyVariablesAboutLooksAreTaken(t *testing.T) {
	var r request
	variables := map[string]string{
		"LANG":        "zh_CN",
		"CAICAI_HOME": "/elsewhere",
		"LC_ALL":      strings.Repeat("x", maxVariableLength+1),
	}
	for name, value := range variables {
		r.take(&ssh.Request{Type: "env", Payload: ssh.Marshal(struct{ Name, Value string }{name, value})}, false)
	}
	if len(r.environ) != 1 || r.environ.Get("LANG") != "zh_CN" {
		t.Errorf("the environment is %q", r.environ)
	}
}

func TestSolverWorkTakesTurnsInTwoLanes(t *testing.T) {
	onRig(t, func(l *Limits) { l.Solvers = 1 }, func(t *testing.T, r *rig) {
		start := time.Now()
		large := guess.Rules{Digits: 6}
		hog := r.visit("hog")
		ann := r.visit("ann")
		go hog.Visit.Solve(hog.ctx, large, func() { time.Sleep(time.Second) })
		synctest.Wait()
		var smallAt, largeAt time.Duration
		ann.Visit.Solve(ann.ctx, guess.Classic(), func() { smallAt = time.Since(start) })
		ann.Visit.Solve(ann.ctx, large, func() { largeAt = time.Since(start) })
		if smallAt != 0 || largeAt != time.Second {
			t.Errorf("small work began after %v, and large after %v", smallAt, largeAt)
		}
	})
}
