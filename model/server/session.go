package server

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"caicai/engine"
	"caicai/engine/room"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/terminal"
)

// A Handler runs a session and returns its exit code. If the server has ended ctx, its
// cause is an Ending, which the visitor should be told. That may be so from the start.
type Handler func(ctx context.Context, session *Session) int

// An Ending is why the server ended a session.
type Ending string

// The endings.
const (
	Full     Ending = "full"
	TooLong  Ending = "too_long"
	Idle     Ending = "idle"
	Stopping Ending = "stopping"
	Fault    Ending = "fault"
	Banned   Ending = "banned"
	CutOff   Ending = "cut_off"
)

func (e Ending) Error() string { return "the session was ended: " + string(e) }

// Session is one visitor's command.
type Session struct {
	// Remote has no Sizes unless the visitor has a terminal. With one, lines that are written end as it needs.
	terminal.Remote
	Err  io.Writer
	Args []string
	// Folder holds the player's data, and is "" for a guest.
	Folder string
	// Store is the session's own way to that data. It does nothing until it is used.
	Store *store.Store
	Visit *play.Visit
	// Admin is nil unless the visitor is an administrator.
	Admin *Admin
	// Limits are the server's.
	Limits Limits
	// Failed logs an error that the visitor should not see.
	Failed func(error)
}

func (c *connection) runSession(ctx context.Context, end context.CancelCauseFunc, channel ssh.Channel, r request) {
	s := c.server
	began := time.Now()
	s.openSessions.Add(1)
	defer s.openSessions.Add(-1)
	c.count(1)
	defer c.count(-1)
	defer func() { _ = channel.Close() }()
	if s.players.TryAcquire(1) {
		defer s.players.Release(1)
	} else if !c.isAdmin() {
		end(Full)
	}
	if len(r.command) > maxCommandLength {
		r.command = ""
		end(TooLong)
	}
	// Only keys count as use: a client's own keepalives would keep a forgotten window open for ever.
	idle := time.AfterFunc(s.Limits.Idle, func() { end(Idle) })
	defer idle.Stop()
	// A client that has stopped reading would otherwise keep the session from ending.
	finished := make(chan struct{})
	defer close(finished)
	defer context.AfterFunc(ctx, func() { c.forceClose(channel, finished) })()

	session := c.newSession(ctx, r)
	session.In = &keyboard{in: channel, server: s, session: ctx, idle: idle}
	session.Out = channel
	session.Err = channel.Stderr()
	if r.sizes != nil {
		session.Out = &rawTerminal{out: channel}
		session.Err = session.Out
	}
	session.Protect = func(work func()) {
		if !s.protect(work) {
			end(Fault)
		}
	}
	defer c.enrol(session, end)()

	c.log.Info("session began", "terminal", r.sizes != nil)
	code := 1
	session.Protect(func() { code = s.Handler(ctx, session) })
	session.Visit.Rooms.Drop() // The handler may not have seen to this.
	session.Visit.Host.Release()
	s.closeSessionStore(session.Store)
	c.log.Info("session ended", "exit", code, "cause", context.Cause(ctx), "took", time.Since(began).Round(time.Second))
	_ = channel.CloseWrite() // These fail only if nobody is left to tell.
	const wantReply = false
	_, _ = channel.SendRequest("exit-status", wantReply, ssh.Marshal(struct{ Code uint32 }{uint32(code)}))
}

// forceClose closes the channel of a session that was ended but has not finished, and then the whole connection.
func (c *connection) forceClose(channel ssh.Channel, finished <-chan struct{}) {
	for _, stuck := range []io.Closer{channel, c.ssh} {
		select {
		case <-finished:
			return
		case <-time.After(hangUpAfter):
			_ = stuck.Close()
		}
	}
}

func (c *connection) isAdmin() bool { return slices.Contains(c.server.Admins, c.player) }

// enrol puts a session within an administrator's reach, and then holds it to any ruling on
// its player. In that order, a ruling that is made meanwhile cannot miss it.
func (c *connection) enrol(session *Session, end context.CancelCauseFunc) (leave func()) {
	const maxUnshown = 4
	s := c.server
	login, _ := engine.CleanName(c.ssh.User())
	v := &visitor{
		id:            cmp.Or(c.player, strings.ToLower(rand.Text())),
		player:        c.player,
		login:         login,
		address:       c.ssh.RemoteAddr().String(),
		since:         time.Now(),
		rooms:         session.Visit.Rooms,
		announcements: make(chan string, maxUnshown),
		end:           end,
	}
	session.Visit.Announcements = v.announcements
	leave = s.register.add(v)
	if c.isAdmin() {
		session.Admin = &Admin{s, c.log}
	}
	if c.player != "" {
		ruling, err := s.board.Ruling(c.player)
		s.logBoard(err)
		v.rooms.Impose(ruling.Name)
		if ruling.Banned && !c.isAdmin() {
			end(Banned)
		}
	}
	return leave
}

func (c *connection) newSession(ctx context.Context, r request) *Session {
	s := c.server
	session := &Session{
		Remote: terminal.Remote{Environ: r.environ, Sizes: r.sizes, Keys: c.keys},
		Args:   strings.Fields(r.command), Limits: s.Limits,
		Failed: func(err error) { c.log.Error("a command failed", "error", err) },
	}
	if c.player != "" {
		session.Folder = s.playerFolder(c.player)
	}
	// Each session has a store of its own, as each copy of the program does on one machine.
	// That is how two that move in the same game are noticed.
	session.Store = s.stores.open(c.player, session.Folder)
	host := &host{connection: c, session: ctx, data: session.Store, owner: dataOwner{c.player, session.Folder}}
	person := room.Person{
		Key:     c.player,
		Address: c.from.prefix.String(),
		Device:  device(c.ssh),
		Save:    host.saveRoomGame,
		Tries:   c.wrongCodes,
	}
	session.Visit = &play.Visit{
		User:        c.user,
		GuestReason: c.asGuest,
		Command:     c.command,
		Host:        host,
		Reports:     s.reports,
		Rooms:       s.rooms.Client(person),
	}
	if s.class != nil {
		session.Visit.Pupil = pupilHost{host, session}
	}
	return session
}

// A keyboard is a session's input. Each key puts off the end of an idle session, and
// none is taken once the server is stopping, so that saving can catch up.
type keyboard struct {
	in      io.Reader
	server  *Server
	session context.Context
	idle    *time.Timer
}

func (k *keyboard) Read(p []byte) (int, error) {
	n, err := k.in.Read(p)
	if k.server.stopping.Load() {
		<-k.session.Done()
		return 0, io.EOF
	}
	if n > 0 {
		k.idle.Reset(k.server.Limits.Idle)
	}
	return n, err
}

// A rawTerminal ends lines as a terminal driver would. It is safe for concurrent use, which a channel is not.
type rawTerminal struct {
	mu  sync.Mutex
	out io.Writer
}

func (t *rawTerminal) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	ended := p
	if bytes.Contains(p, []byte("\n")) { // A frame has none, and is spared the copy.
		ended = bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n"))
	}
	if _, err := t.out.Write(ended); err != nil {
		return 0, err
	}
	return len(p), nil
}
