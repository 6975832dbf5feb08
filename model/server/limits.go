package server

import (
	"runtime"
	"runtime/debug"
	"time"

	"caicai/engine/report"
	"caicai/engine/room"
)

// Limits bound what visitors can take. A class shares one address, so those for
// an address are generous. docs/serving.md lists them.
type Limits struct {
	Players int
	Rooms   room.Limits
	Reports report.Limits
	// A handshake includes a person reading the host key's fingerprint and typing a passphrase.
	Handshakes, HandshakesPerAddress int
	HandshakeTime                    time.Duration
	// Channels is for each connection, which is closed after Unused without a session.
	Channels int
	Unused   time.Duration
	// Keys and Bytes are what one connection may send in a second. It may save up five seconds' worth.
	Keys, Bytes int
	// The wrong codes allowed in a minute.
	WrongCodes, WrongCodesPerAddress int
	// The new keys taken in an hour.
	Identities, IdentitiesPerAddress int
	// Disk is the bytes for each player.
	Disk int64
	// Idle is how long a session may go without a key.
	Idle time.Duration
	// A connection is probed every Probe, and closed after two without an answer.
	Probe time.Duration
	// Solvers is how much solver work runs at once: so much on small games, and as much again on large ones.
	Solvers int
}

// DefaultLimits returns the limits of caicai serve.
func DefaultLimits() Limits {
	return Limits{
		Players:              1000,
		Rooms:                room.Limits{Rooms: 500, PerKey: 5, PerAddress: 125},
		Reports:              report.Limits{PerReport: 5000, PerAddress: 100_000, Rows: 500_000},
		Handshakes:           1024,
		HandshakesPerAddress: 256,
		HandshakeTime:        2 * time.Minute,
		Channels:             8,
		Unused:               time.Minute,
		Keys:                 100,
		Bytes:                128 << 10,
		WrongCodes:           10,
		WrongCodesPerAddress: 200,
		Identities:           2000,
		IdentitiesPerAddress: 1000,
		Disk:                 16 << 20,
		Idle:                 30 * time.Minute,
		Probe:                15 * time.Second,
		Solvers:              max(runtime.GOMAXPROCS(0)/2, 1),
	}
}

// The largest window that is drawn. A larger one is taken to be this size.
const (
	maxWindowWidth  = 512
	maxWindowHeight = 256
)

// RaiseGCPercent has garbage collected half as often as usual, for more memory. A collection
// of a thousand sessions takes long enough to be felt in a key's answer.
func RaiseGCPercent() (restore func()) {
	const percent = 200
	before := debug.SetGCPercent(percent)
	return func() { debug.SetGCPercent(before) }
}

// RaiseMaxProcs lets the process run more threads than it has cores, so that the system
// shares those out. It lets a key press go ahead of a solver or a save, where Go's own
// scheduler would have it queue behind them. Call it after DefaultLimits, which counts the cores.
func RaiseMaxProcs() (restore func()) {
	const threadsPerCore = 4
	cores := runtime.GOMAXPROCS(0)
	runtime.GOMAXPROCS(threadsPerCore * cores)
	return func() { runtime.GOMAXPROCS(cores) }
}
