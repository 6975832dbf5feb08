// Package room holds the games between sessions. A room owns its game, takes a
// seat's moves, and hands each seat only what it may see.
//
// A room never waits for a session: it leaves a signal, and the session asks for
// its View when it is ready.
package room

import (
	"fmt"
	"log/slog"
	"runtime/debug"
	"strings"
	"sync"
	"time"
	"unicode"

	"caicai/engine"
)

// CodeLength is the digits in a room's code. A rejoin code has as many again.
const CodeLength = 6

// Grace is how long a dropped player's seat is kept.
const Grace = time.Minute

// A Refusal says why a room did not take something, or why a seat was lost.
type Refusal string

// The refusals.
const (
	BadCode      Refusal = "bad_code"
	NoSuchRoom   Refusal = "no_such_room"
	NoSuchSeat   Refusal = "no_such_seat"
	SeatKept     Refusal = "seat_kept"
	SeatInUse    Refusal = "seat_in_use"
	TooManyTries Refusal = "too_many_tries"
	TooManyRooms Refusal = "too_many_rooms"
	TooManyOwn   Refusal = "too_many_own"
	TooManyHere  Refusal = "too_many_here"
	Full         Refusal = "full"
	NotNow       Refusal = "not_now"
	TooFew       Refusal = "too_few"
	Removed      Refusal = "removed"
	TakenOver    Refusal = "taken_over"
	Broken       Refusal = "broken"
)

func (r Refusal) Error() string { return "refused: " + string(r) }

// Limits bound the rooms that are open at once: in all, and of those that one key or one address has opened.
type Limits struct{ Rooms, PerKey, PerAddress int }

// Hub holds a server's rooms.
type Hub struct {
	limits Limits
	log    *slog.Logger

	// One lock covers every room, seat and client. A move takes microseconds and
	// nothing waits while it holds the lock, so finer ones would gain nothing.
	mu     sync.Mutex
	rooms  map[string]*room
	source *engine.Source
}

// NewHub returns a hub with no rooms.
func NewHub(limits Limits, source *engine.Source, log *slog.Logger) *Hub {
	return &Hub{limits: limits, log: log, rooms: map[string]*room{}, source: source}
}

// An opener is whose limits a room counts against, for as long as it is open.
type opener struct{ key, address string }

// checkLimits refuses a person one room too many.
func (h *Hub) checkLimits(p Person) error {
	byKey, byAddress := 0, 0
	for _, r := range h.rooms {
		if p.Key != "" && r.opener.key == p.Key {
			byKey++
		}
		if r.opener.address == p.Address {
			byAddress++
		}
	}
	switch {
	case len(h.rooms) >= h.limits.Rooms:
		return TooManyRooms
	case byKey >= h.limits.PerKey:
		return TooManyOwn
	case byAddress >= h.limits.PerAddress:
		return TooManyHere
	}
	return nil
}

// Close ends every room. Games that are not over are lost.
func (h *Hub) Close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.rooms {
		h.close(r)
	}
}

func (h *Hub) close(r *room) {
	for _, s := range r.seats {
		s.release(Broken)
	}
	r.seats = nil
	delete(h.rooms, r.code)
}

// change makes one change to a room, with the lock held, and follows it up. A
// panic ends that room alone.
func (h *Hub) change(r *room, change func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			// The fault's own text is left out, since it could hold a secret.
			h.log.Error("a room panicked", "fault", fmt.Sprintf("%T", fault), "stack", string(debug.Stack()))
			h.close(r)
			err = Broken
		}
	}()
	if err := change(); err != nil {
		return err
	}
	r.settle(h.source)
	if r.deserted() {
		h.close(r)
	}
	return nil
}

// drop keeps a seat for a player who has gone, and forfeits it if they do not come back in time.
func (h *Hub) drop(s *seat) {
	s.release("")
	s.awayUntil = time.Now().Add(Grace)
	var timer *time.Timer
	timer = time.AfterFunc(Grace, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if s.expiry == timer { // It is another timer if the player came back just as this one fired.
			_ = h.change(s.room, func() error { s.room.vacate(s, ""); return nil })
		}
	})
	s.expiry = timer
}

func (h *Hub) newCode() string {
	for {
		if code := h.randomCode(); h.rooms[code] == nil {
			return code
		}
	}
}

func (h *Hub) randomCode() string {
	return fmt.Sprintf("%0*d", CodeLength, h.source.Stream("code").IntN(1e6))
}

// ParseCode reads a room's code or a rejoin code, as a person typed it. The error is BadCode.
func ParseCode(typed string) (string, error) {
	code := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Pd, r) {
			return -1
		}
		return r
	}, engine.FoldNumber(typed))
	if len(code) != CodeLength && len(code) != 2*CodeLength || strings.Trim(code, "0123456789") != "" {
		return "", BadCode
	}
	return code, nil
}
