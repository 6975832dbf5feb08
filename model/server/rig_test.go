package server

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"
)

// A rig is a server on a network in memory, with a clock that only moves while everything waits. Its
// sessions do nothing but read their input, so that a test can act through them.
type rig struct {
	*Server
	t      *testing.T
	conns  chan net.Conn
	closed chan struct{}
	visits chan *visit
	// from is the address of the next client.
	from string
	// stop returns what Serve did.
	stop func() error

	mu  sync.Mutex
	log bytes.Buffer
}

// A visit is a session, as the server and the client each have it.
type visit struct {
	*Session
	ctx    context.Context
	client *ssh.Session
	keys   io.WriteCloser
	// typed counts the bytes that the session has read.
	typed atomic.Int64
}

// onRig runs a test against a server with the default limits, after any adjustment.
func onRig(t *testing.T, adjust func(*Limits), test func(*testing.T, *rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		limits := DefaultLimits()
		if adjust != nil {
			adjust(&limits)
		}
		test(t, newRig(t, t.TempDir(), limits))
	})
}

func newRig(t *testing.T, folder string, limits Limits) *rig {
	t.Helper()
	r := &rig{
		t:      t,
		conns:  make(chan net.Conn),
		closed: make(chan struct{}),
		visits: make(chan *visit, 1),
		from:   "192.0.2.1",
	}
	var err error
	log := slog.New(slog.NewTextHandler(r, nil))
	r.Server, err = Open(Config{Folder: folder, Limits: limits, Log: log, Handler: r.handle})
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- r.Serve(ctx, r) }()
	r.stop = sync.OnceValue(func() error {
		stop()
		return <-stopped
	})
	t.Cleanup(func() {
		_ = r.stop()
		time.Sleep(time.Minute) // The last timers run out.
	})
	return r
}

func (r *rig) handle(ctx context.Context, s *Session) int {
	v := &visit{Session: s, ctx: ctx}
	r.visits <- v
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		for key := make([]byte, 1); ; v.typed.Add(1) {
			if _, err := s.In.Read(key); err != nil {
				return
			}
		}
	}()
	select {
	case <-ended:
	case <-ctx.Done():
	}
	return 0
}

func (r *rig) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.Write(p)
}

func (r *rig) logged(want string) bool {
	synctest.Wait()
	r.mu.Lock()
	defer r.mu.Unlock()
	return strings.Contains(r.log.String(), want)
}

func (r *rig) Accept() (net.Conn, error) {
	select {
	case conn := <-r.conns:
		return conn, nil
	case <-r.closed:
		return nil, net.ErrClosed
	}
}

func (r *rig) Close() error {
	close(r.closed)
	return nil
}

func (r *rig) Addr() net.Addr { return tcpAddress("127.0.0.1") }

func tcpAddress(ip string) net.Addr {
	return net.TCPAddrFromAddrPort(netip.AddrPortFrom(netip.MustParseAddr(ip), 2222))
}

// A pipeEnd is one end of a connection. A frozen one goes silent, as a laptop does when its lid is shut.
type pipeEnd struct {
	net.Conn
	remote net.Addr
	frozen atomic.Bool
}

func (end *pipeEnd) RemoteAddr() net.Addr { return end.remote }

func (end *pipeEnd) Write(p []byte) (int, error) {
	if end.frozen.Load() {
		return len(p), nil
	}
	return end.Conn.Write(p)
}

// connect joins two pipes, since both ends of SSH write first and one pipe holds nothing.
func (r *rig) connect() *pipeEnd {
	client, nearClient := net.Pipe()
	server, nearServer := net.Pipe()
	relay := func(to, from net.Conn) {
		_, _ = io.Copy(to, from)
		_ = to.Close()
		_ = from.Close()
	}
	go relay(nearClient, nearServer)
	go relay(nearServer, nearClient)
	r.conns <- &pipeEnd{Conn: server, remote: tcpAddress(r.from)}
	r.t.Cleanup(func() { _ = client.Close() })
	return &pipeEnd{Conn: client, remote: r.Addr()}
}

// keyOf returns the same key each time for a name.
func keyOf(name string) ssh.Signer {
	seed := make([]byte, ed25519.SeedSize)
	copy(seed, name)
	signer, _ := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed))
	return signer
}

func signIn(conn net.Conn, methods ...ssh.AuthMethod) (*ssh.Client, error) {
	config := &ssh.ClientConfig{User: "ann", Auth: methods, HostKeyCallback: ssh.InsecureIgnoreHostKey()}
	client, channels, requests, err := ssh.NewClientConn(conn, "", config)
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(client, channels, requests), nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (r *rig) dial(name string) *ssh.Client {
	return must(signIn(r.connect(), ssh.PublicKeys(keyOf(name))))
}

// start opens a session with a terminal of 80x24.
func (r *rig) start(client *ssh.Client) *visit {
	session := must(client.NewSession())
	keys := must(session.StdinPipe())
	must(0, session.RequestPty("xterm", 24, 80, nil))
	must(0, session.Shell())
	v := <-r.visits
	v.client = session
	v.keys = keys
	return v
}

func (r *rig) visit(name string) *visit { return r.start(r.dial(name)) }

// ending returns why the session has ended, once everything waits, or nil.
func (v *visit) ending() error {
	synctest.Wait()
	return context.Cause(v.ctx)
}

func (v *visit) leave() {
	_ = v.keys.Close()
	_ = v.client.Wait()
	synctest.Wait()
}
