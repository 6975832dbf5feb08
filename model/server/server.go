// Package server lets visitors play over SSH. It knows who they are and what they
// may take; what a session runs is up to its Handler.
package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"caicai/engine"
	"caicai/engine/leaderboard"
	"caicai/engine/report"
	"caicai/engine/room"
	"caicai/engine/store"
)

// Config is what a server is made from.
type Config struct {
	Folder string
	// Host and Port are what visitors are told to connect to. Without either, they are told the one that they reached.
	Host, Port string
	Limits     Limits
	// Admins holds the administrators, as ParseAdmins returns them.
	Admins  []string
	Log     *slog.Logger
	Handler Handler
}

// Server is an SSH server.
type Server struct {
	Config
	ssh         *ssh.ServerConfig
	fingerprint string
	// listening is the Command of the listener's own address.
	listening string
	dailyKey  []byte
	board     *leaderboard.Board
	rooms     *room.Hub
	stores    stores
	register  register
	// class is nil unless the server has been given over to one.
	class *class

	reports     *report.Archive
	reportQueue *report.Queue
	// roomsClosed is closed once no more updates can come. reportsLost is set if any was left unsaved then.
	roomsClosed chan struct{}
	reportsLost atomic.Bool

	origins                                     origins
	players, connections, handshakes, turnAways *semaphore.Weighted
	identities                                  *rate.Limiter
	solvers                                     lanes
	// visitors counts the connections, and saves the room games on their way to a store.
	visitors, saves sync.WaitGroup
	openSessions    atomic.Int64

	// stopping is set from when no more keys are taken. sessions ends later, once all is saved.
	stopping    atomic.Bool
	sessions    context.Context
	endSessions context.CancelCauseFunc
}

// Open readies a server's folder, and makes its keys the first time.
func Open(config Config) (*Server, error) {
	if err := os.MkdirAll(filepath.Join(config.Folder, playersFolder), 0o700); err != nil {
		return nil, err
	}
	unlock, err := lockFolder(config.Folder)
	if err != nil {
		return nil, err
	}
	defer unlock()
	hostKey, err := loadHostKey(config.Folder)
	if err != nil {
		return nil, err
	}
	limits := config.Limits
	count := func(n int) *semaphore.Weighted { return semaphore.NewWeighted(int64(n)) }
	s := &Server{
		Config: config, ssh: sshConfig(hostKey), fingerprint: ssh.FingerprintSHA256(hostKey.PublicKey()),
		register:    register{visitors: map[*visitor]bool{}},
		reportQueue: report.NewQueue(),
		roomsClosed: make(chan struct{}),
		stores:      stores{log: config.Log, quota: limits.Disk, players: map[*store.Store]string{}},
		origins:     origins{byPrefix: map[netip.Prefix]*origin{}},
		// There are connections to spare, so that a player too many can be told so in their own language.
		players: count(limits.Players), connections: count(2*limits.Players + limits.Handshakes),
		handshakes: count(limits.Handshakes), turnAways: count(limits.Handshakes),
		identities: perPeriod(limits.Identities, time.Hour), solvers: newLanes(limits.Solvers),
	}
	s.rooms = room.NewHub(limits.Rooms, engine.NewSource(), s.reportQueue.Keep, config.Log)
	s.dailyKey, err = loadDailyKey(config.Folder)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(config.Folder, leaderboardFile)
	s.board, err = leaderboard.Open(path, config.Log)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	path = filepath.Join(config.Folder, report.FileName)
	s.reports, err = report.Open(path, limits.Reports, config.Log)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), s.board.Close())
	}
	return s, nil
}

// Fingerprint returns the host key's, as ssh shows it.
func (s *Server) Fingerprint() string { return s.fingerprint }

// Serve takes visitors until ctx ends. It then saves, tells them, and closes the
// server. If anything is left unsaved, the error is an *UnsavedError or ErrReportsUnsaved.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	s.sessions, s.endSessions = context.WithCancelCause(context.Background())
	s.listening = s.Command(listener.Addr())
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	s.saves.Go(func() { s.protect(func() { s.recoverLeaderboard(ctx) }) })
	s.saves.Go(s.saveReports)
	if s.class != nil {
		s.saves.Go(func() { s.protect(func() { s.class.keepWorkbook(s.sessions) }) })
	}
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			break
		}
		if err != nil { // Most likely no descriptor is free, which passes.
			s.Log.Error("cannot accept a connection", "error", err)
			const retryAfter = 100 * time.Millisecond
			time.Sleep(retryAfter)
			continue
		}
		s.visitors.Go(func() { s.protect(func() { s.serveConnection(s.sessions, conn) }) })
	}
	return s.stop()
}

// protect runs work, and reports whether that ended without a panic.
func (s *Server) protect(work func()) (ok bool) {
	defer func() {
		if fault := recover(); fault != nil {
			// The fault's own text is left out, since it could hold a secret.
			s.Log.Error("a panic was contained", "fault", fmt.Sprintf("%T", fault), "stack", string(debug.Stack()))
		}
	}()
	work()
	return true
}
