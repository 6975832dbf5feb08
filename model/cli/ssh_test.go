package cli

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"errors"
	"io"
	"log/slog"
	"net"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"

	"caicai/model/play"
	"caicai/model/server"
)

// timeout is how long a test waits before it calls something stuck.
const timeout = 60 * time.Second

// A lockedBuffer may be written by one goroutine while another reads it.
type lockedBuffer struct {
	mu sync.Mutex
	b  bytes.Buffer
}

func (l *lockedBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.b.Write(p)
}

func (l *lockedBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.b.String()
}

// A hosted server listens on loopback until it is stopped, or its test ends.
type hosted struct {
	t               testing.TB
	folder, address string
	log             lockedBuffer
	// stop returns what Serve did.
	stop func() error
}

func host(t testing.TB, adjust func(*server.Config)) *hosted {
	t.Helper()
	h := &hosted{t: t}
	config := server.Config{
		Folder:  t.TempDir(),
		Limits:  server.DefaultLimits(),
		Log:     slog.New(slog.NewTextHandler(&h.log, nil)),
		Handler: visitHandler("test", play.Appearance{}),
	}
	if adjust != nil {
		adjust(&config)
	}
	s, err := server.Open(config)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- s.Serve(ctx, listener) }()
	h.folder = config.Folder
	h.address = listener.Addr().String()
	h.stop = sync.OnceValue(func() error {
		stop()
		return <-stopped
	})
	t.Cleanup(func() {
		if err := h.stop(); err != nil {
			t.Errorf("the server did not stop cleanly: %v", err)
		}
	})
	return h
}

// privateKeyOf returns the same key each time for a name.
func privateKeyOf(name string) ed25519.PrivateKey {
	seed := make([]byte, ed25519.SeedSize)
	copy(seed, name)
	return ed25519.NewKeyFromSeed(seed)
}

func keyOf(name string) ssh.Signer {
	signer, _ := ssh.NewSignerFromKey(privateKeyOf(name))
	return signer
}

func asGuest() ssh.AuthMethod {
	return ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })
}

// clientConfig signs in by a name's key, or as a guest if the name starts with that word.
func clientConfig(name string) *ssh.ClientConfig {
	auth := ssh.PublicKeys(keyOf(name))
	if strings.HasPrefix(name, "guest") {
		auth = asGuest()
	}
	return &ssh.ClientConfig{
		User:            name,
		Auth:            []ssh.AuthMethod{auth},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(),
		Timeout:         timeout,
	}
}

func (h *hosted) dial(name string) *ssh.Client { return h.dialWith(clientConfig(name)) }

func (h *hosted) dialWith(config *ssh.ClientConfig) *ssh.Client {
	h.t.Helper()
	client, err := ssh.Dial("tcp", h.address, config)
	if err != nil {
		h.t.Fatal(err)
	}
	h.t.Cleanup(func() { _ = client.Close() })
	return client
}

// run runs a command without a terminal.
func (h *hosted) run(name, command, input string) (out string, code int) {
	h.t.Helper()
	session, err := h.dial(name).NewSession()
	if err != nil {
		h.t.Fatal(err)
	}
	session.Stdin = strings.NewReader(input)
	output, err := session.CombinedOutput(command)
	return string(output), exitCode(err)
}

func exitCode(err error) int {
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	} else if err != nil {
		return -1
	}
	return 0
}

// A window is a session with a terminal, which answers no query.
type window struct {
	t       testing.TB
	client  *ssh.Client
	session *ssh.Session
	keys    io.WriteCloser
	written lockedBuffer

	mu       sync.Mutex
	emulator *vt.Emulator
}

func (h *hosted) open(name, command string, env ...string) *window {
	h.t.Helper()
	return openOn(h.t, h.dial(name), command, env...)
}

func openOn(t testing.TB, client *ssh.Client, command string, env ...string) *window {
	t.Helper()
	session, err := client.NewSession()
	if err != nil {
		t.Fatal(err)
	}
	w := &window{t: t, client: client, session: session, emulator: vt.NewEmulator(80, 24)}
	session.Stdout = w
	w.keys, _ = session.StdinPipe()
	for _, variable := range env {
		name, value, _ := strings.Cut(variable, "=")
		_ = session.Setenv(name, value) // some are meant to be refused
	}
	if err := errors.Join(session.RequestPty("xterm-256color", 24, 80, nil), session.Start(command)); err != nil {
		t.Fatal(err)
	}
	return w
}

func (w *window) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	_, _ = w.written.Write(p)
	// The emulator would wait for somebody to read its answer. A test that wants one types it.
	_, err := w.emulator.Write(bytes.ReplaceAll(p, []byte(ansi.RequestCursorPositionReport), nil))
	return len(p), err
}

func (w *window) screen() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.emulator.String()
}

func (w *window) press(keys string) *window {
	w.t.Helper()
	if _, err := io.WriteString(w.keys, keys); err != nil {
		w.t.Fatal(err)
	}
	return w
}

// read leaves the time that a guarded screen takes before it heeds keys.
func (w *window) read() *window {
	time.Sleep(350 * time.Millisecond)
	return w
}

func eventually(t testing.TB, holds func() bool, describe func() string) {
	t.Helper()
	for start := time.Now(); !holds(); time.Sleep(3 * time.Millisecond) {
		if time.Since(start) > timeout {
			t.Fatal(describe())
		}
	}
}

// await waits for each text to be on screen, spaces aside.
func (w *window) await(wants ...string) *window {
	w.t.Helper()
	squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
	for _, want := range wants {
		isShown := func() bool { return strings.Contains(squeeze(w.screen()), squeeze(want)) }
		eventually(w.t, isShown, func() string { return "want " + want + " in\n" + w.screen() })
	}
	return w
}

// find waits for a pattern, and returns its group.
func (w *window) find(pattern string) string {
	w.t.Helper()
	var found []string
	eventually(w.t, func() bool {
		found = regexp.MustCompile(pattern).FindStringSubmatch(w.screen())
		return found != nil
	}, w.screen)
	return found[1]
}

// named accepts the name that is offered.
func (w *window) named() *window { return w.await("Name").press("\r") }

func (w *window) code() string { return w.find(`join (\d{6})`) }

// exits waits for an exit that leaves the terminal as it was found.
func (w *window) exits(want int) *window {
	w.t.Helper()
	stuck := time.AfterFunc(timeout, func() { _ = w.client.Close() })
	defer stuck.Stop()
	if code := exitCode(w.session.Wait()); code != want || w.emulator.IsAltScreen() || w.emulator.CursorHidden() {
		w.t.Fatalf("exited with %d (alternate screen: %v), want %d and the terminal restored:\n%s",
			code, w.emulator.IsAltScreen(), want, w.screen())
	}
	return w
}

func contains(t testing.TB, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in\n%s", want, got)
		}
	}
}
