package server

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"os"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"caicai/engine/names"
	"caicai/views/text"
)

const (
	version = "SSH-2.0-caicai"
	// playerExtension holds the identity in a handshake's permissions.
	playerExtension = "player"
	// burstSeconds is how many seconds' worth of input may come at once.
	burstSeconds = 5
)

// sshConfig takes any key as an identity, and anybody else as a guest. With NoClientAuth
// a client would never offer its key.
func sshConfig(hostKey ssh.Signer) *ssh.ServerConfig {
	admitGuest := func(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
		return &ssh.Permissions{}, nil
	}
	config := &ssh.ServerConfig{
		ServerVersion: version,
		// This is also asked about keys that the client cannot sign with. Only the
		// permissions of the method that succeeded reach the connection.
		PublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
			// Whether a FIDO key needs a touch is for its owner to decide.
			extensions := map[string]string{playerExtension: playerOf(key), "no-touch-required": ""}
			return &ssh.Permissions{Extensions: extensions}, nil
		},
		KeyboardInteractiveCallback: admitGuest,
		// Some clients know no other way in without a key. The password is never looked at.
		PasswordCallback: func(ssh.ConnMetadata, []byte) (*ssh.Permissions, error) {
			return &ssh.Permissions{}, nil
		},
	}
	config.AddHostKey(hostKey)
	return config
}

// playerOf returns the identity that a key stands for.
func playerOf(key ssh.PublicKey) string {
	if certificate, ok := key.(*ssh.Certificate); ok { // A certificate is renewed, while its key stays.
		key = certificate.Key
	}
	sum := sha256.Sum256(key.Marshal())
	return hex.EncodeToString(sum[:])
}

// A connection is one client's, once its handshake is done.
type connection struct {
	server *Server
	ssh    *ssh.ServerConn
	log    *slog.Logger
	// player is the identity, and user the name signed in with. A guest has asGuest in place of an identity.
	player, user string
	asGuest      text.ID
	command      string
	from         *origin

	keys       *rate.Limiter
	wrongCodes budget
	solvers    lanes

	mu sync.Mutex
	// running counts the sessions. While there are none, unused runs.
	running  int
	stopping bool
	unused   *time.Timer
}

func (s *Server) serveConnection(ctx context.Context, conn net.Conn) {
	defer func() { _ = conn.Close() }()
	from := s.origins.connect(conn.RemoteAddr(), s.Limits)
	defer from.connections.Add(-1)
	log := s.Log.With("address", conn.RemoteAddr().String())
	if !s.connections.TryAcquire(1) {
		s.turnAway(conn, log)
		return
	}
	defer s.connections.Release(1)

	wire := &wire{Conn: conn, bytes: rate.NewLimiter(rate.Limit(s.Limits.Bytes), burstSeconds*s.Limits.Bytes)}
	client, channels, err := s.handshake(ctx, wire, from)
	if errors.Is(err, errTooMany) {
		s.turnAway(conn, log)
	}
	if err != nil {
		log.Debug("no handshake", "error", err)
		return
	}
	c := &connection{
		server: s, ssh: client, from: from, command: s.commandFor(conn), solvers: newLanes(1),
		keys:       rate.NewLimiter(rate.Limit(s.Limits.Keys), burstSeconds*s.Limits.Keys),
		wrongCodes: budget{perPeriod(s.Limits.WrongCodes, time.Minute), from.wrongCodes},
	}
	c.user = names.FromLogin(client.User())
	if s.class == nil { // A pupil is known by their name, whatever key their computer has.
		c.player, c.asGuest = s.identify(client.Permissions.Extensions[playerExtension], from)
	}
	c.log = log.With("player", c.player)
	c.serve(ctx, channels)
}

var errTooMany = errors.New("too many handshakes")

func (s *Server) handshake(
	ctx context.Context, wire *wire, from *origin,
) (*ssh.ServerConn, <-chan ssh.NewChannel, error) {
	for _, pending := range []*semaphore.Weighted{from.handshakes, s.handshakes} {
		if !pending.TryAcquire(1) {
			return nil, nil, errTooMany
		}
		defer pending.Release(1)
	}
	ctx, cancel := context.WithTimeout(ctx, s.Limits.HandshakeTime)
	defer cancel()
	defer context.AfterFunc(ctx, func() { _ = wire.Close() })()
	client, channels, requests, err := ssh.NewServerConn(wire, s.ssh)
	if err == nil {
		wire.expectAnswers(2 * s.Limits.Probe)
		go ssh.DiscardRequests(requests) // This refuses forwarding.
	}
	return client, channels, err
}

// turnAway refuses a connection before any handshake, with the one message that a
// client shows at that stage: SSH_MSG_DISCONNECT, as RFC 4253 has it in sections 6 and 11.1.
func (s *Server) turnAway(conn net.Conn, log *slog.Logger) {
	const (
		tooManyConnections = 12
		minPadding         = 4
		blockSize          = 8
		maxDrained         = 64 << 10
	)
	if !s.turnAways.TryAcquire(1) {
		return
	}
	defer s.turnAways.Release(1)
	log.Warn("too many connections")
	payload := ssh.Marshal(struct {
		Reason            uint32 `sshtype:"1"`
		Message, Language string
	}{Reason: tooManyConnections, Message: text.New(text.English).Say("server.too_many_connections")})
	// A packet is its length in four bytes, its padding's in one, the payload, and padding up to a whole block.
	unpadded := 4 + 1 + len(payload)
	padding := minPadding + (blockSize-(unpadded+minPadding)%blockSize)%blockSize
	packet := binary.BigEndian.AppendUint32([]byte(version+"\r\n"), uint32(1+len(payload)+padding))
	packet = slices.Concat(packet, []byte{byte(padding)}, payload, make([]byte, padding))
	_ = conn.SetDeadline(time.Now().Add(time.Second))
	_, _ = conn.Write(packet)
	// Closing with bytes unread would reset the connection, and lose the message.
	_, _ = io.CopyN(io.Discard, conn, maxDrained)
}

// identify makes a folder for a key that is new. Past the limit on those, its holder is a guest.
func (s *Server) identify(key string, from *origin) (player string, asGuest text.ID) {
	if key == "" {
		return "", "server.guest"
	}
	if _, err := os.Stat(s.playerFolder(key)); errors.Is(err, fs.ErrNotExist) {
		newKeys := budget{s.identities, from.identities}
		if !newKeys.Left() && !slices.Contains(s.Admins, key) {
			return "", "server.too_many_keys"
		}
		newKeys.Spend()
		_ = os.Mkdir(s.playerFolder(key), 0o700) // The store tries again, and tells the player.
	}
	return key, ""
}

func (c *connection) serve(ctx context.Context, channels <-chan ssh.NewChannel) {
	limits := c.server.Limits
	hangUp := func() { _ = c.ssh.Close() }
	c.unused = time.AfterFunc(limits.Unused, hangUp)
	defer c.unused.Stop() // This runs last of all, since a session that ends starts the timer again.
	defer context.AfterFunc(ctx, func() {
		c.mu.Lock()
		c.stopping = true
		c.mu.Unlock()
		c.count(0)
		time.AfterFunc(hangUpAfter, hangUp)
	})()

	var sessions sync.WaitGroup
	defer sessions.Wait()
	closed := make(chan struct{})
	defer close(closed)
	go c.probe(closed)
	open := semaphore.NewWeighted(int64(limits.Channels))
	for request := range channels {
		switch {
		case request.ChannelType() != "session":
			_ = request.Reject(ssh.Prohibited, text.New(text.English).Say("server.only_games"))
		case !open.TryAcquire(1):
			message := text.New(text.English).Say("server.too_many_channels", limits.Channels)
			_ = request.Reject(ssh.ResourceShortage, message)
		default:
			sessions.Go(func() {
				defer open.Release(1)
				if !c.server.protect(func() { c.serveChannel(ctx, request) }) {
					hangUp()
				}
			})
		}
	}
}

// count follows the sessions that start and end, and has a connection without any closed in time.
func (c *connection) count(change int) {
	const goodbyeTime = 200 * time.Millisecond
	c.mu.Lock()
	defer c.mu.Unlock()
	c.running += change
	switch {
	case c.running > 0:
		c.unused.Stop()
	case c.stopping:
		c.unused.Reset(goodbyeTime)
	default:
		c.unused.Reset(c.server.Limits.Unused)
	}
}

// probe draws an answer from a client that is alive, which the wire waits for.
func (c *connection) probe(closed <-chan struct{}) {
	for every := c.server.Limits.Probe; ; {
		// Probes that fall due close together go at the same moment: waking up is half their cost.
		const slotsPerPeriod = 30
		due := time.Now().Add(every).Truncate(every / slotsPerPeriod)
		select {
		case <-closed:
			return
		case <-time.After(time.Until(due)):
			const wantReply = true
			_, _, _ = c.ssh.SendRequest("keepalive@openssh.com", wantReply, nil) // A refusal is an answer too.
		}
	}
}

// A wire is a connection that is read no faster than its limit, and fails once the other end
// has gone quiet or stopped reading.
type wire struct {
	net.Conn
	bytes *rate.Limiter
	// timeout is a time.Duration, and 0 during the handshake.
	timeout atomic.Int64
}

func (w *wire) expectAnswers(timeout time.Duration) {
	w.timeout.Store(int64(timeout))
	w.extend(w.SetReadDeadline) // A read may have begun already.
}

func (w *wire) extend(setDeadline func(time.Time) error) {
	if timeout := w.timeout.Load(); timeout > 0 {
		_ = setDeadline(time.Now().Add(time.Duration(timeout))) // It fails only once reads and writes do.
	}
}

func (w *wire) Read(p []byte) (int, error) {
	w.extend(w.SetReadDeadline)
	n, err := w.Conn.Read(p[:min(len(p), w.bytes.Burst())])
	time.Sleep(w.bytes.ReserveN(time.Now(), n).Delay())
	return n, err
}

func (w *wire) Write(p []byte) (int, error) {
	w.extend(w.SetWriteDeadline)
	n, err := w.Conn.Write(p)
	if err != nil {
		_ = w.Close()
	}
	return n, err
}
