// Package room holds the games between sessions. A room owns its game, takes a
// seat's moves, and hands each seat only what it may see.
//
// A room never waits for a session: it leaves a signal, and the session asks for
// its View when it is ready.
package room

import (
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"

	"caicai/engine"
)

// The digits in a room's code, and in a guest's rejoin code, which starts with that.
const (
	CodeLength       = 6
	RejoinCodeLength = 2 * CodeLength
)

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
	WrongNumber  Refusal = "wrong_number"
	Locked       Refusal = "locked"
	Closed       Refusal = "closed"
	Removed      Refusal = "removed"
	TakenOver    Refusal = "taken_over"
	Broken       Refusal = "broken"
	ClassFull    Refusal = "class_full"
	MergeLater   Refusal = "merge_later"
	NameTaken    Refusal = "name_taken"
	TurnedAway   Refusal = "turned_away"
)

func (r Refusal) Error() string { return "refused: " + string(r) }

// Limits bound the rooms that are open at once: in all, and of those that one key or one address has opened.
type Limits struct{ Rooms, PerKey, PerAddress int }

// Hub holds a server's rooms.
type Hub struct {
	limits Limits
	keep   Keeper
	log    *slog.Logger

	// One lock covers every room, seat and client. A move takes microseconds and
	// nothing waits while it holds the lock, so finer ones would gain nothing.
	mu     sync.Mutex
	rooms  map[string]*room
	source *engine.Source
}

// NewHub returns a hub with no rooms.
func NewHub(limits Limits, source *engine.Source, keep Keeper, log *slog.Logger) *Hub {
	return &Hub{limits: limits, keep: keep, log: log, rooms: map[string]*room{}, source: source}
}

// An opener is whose limits a room counts against, for as long as it is open.
type opener struct{ key, address string }

// makeRoomFor refuses a person one room too many. A room that is empty and never
// played keeps nobody out: the oldest such room that is in the way is closed.
func (h *Hub) makeRoomFor(p Person) error {
	for {
		err := h.checkLimits(p)
		var oldest *room
		for _, r := range h.rooms {
			isUnused := r.game == nil && !r.emptySince.IsZero()
			fillsKeyLimit := errors.Is(err, TooManyOwn) && r.opener.key == p.Key
			fillsAddressLimit := errors.Is(err, TooManyHere) && r.opener.address == p.Address
			isInTheWay := errors.Is(err, TooManyRooms) || fillsKeyLimit || fillsAddressLimit
			if isUnused && isInTheWay && (oldest == nil || r.opened.Before(oldest.opened)) {
				oldest = r
			}
		}
		if oldest == nil {
			return err
		}
		h.close(oldest, Closed)
	}
}

// checkLimits refuses a person one room too many.
func (h *Hub) checkLimits(p Person) error {
	byKey := 0
	byAddress := 0
	for _, r := range h.rooms {
		if p.Key != "" && r.opener.key == p.Key {
			byKey++
		}
		if r.opener.address == p.Address {
			byAddress++
		}
	}
	switch {
	case byKey >= h.limits.PerKey:
		return TooManyOwn
	case byAddress >= h.limits.PerAddress:
		return TooManyHere
	case len(h.rooms) >= h.limits.Rooms:
		return TooManyRooms
	}
	return nil
}

// StopGroupGames ends every group's running game as its host could, so that its report has the answers so far.
func (h *Hub) StopGroupGames() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.rooms {
		if r.playing && r.kind().Hosted {
			_ = h.change(r, nil, func() error { return Stop{}.carryOut(r) }) // A room that panics is logged.
		}
	}
}

// Close ends every room. Games that are not over are lost.
func (h *Hub) Close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.rooms {
		h.close(r, Broken)
	}
}

func (h *Hub) close(r *room, why Refusal) {
	for _, s := range r.seats {
		s.release(why)
	}
	r.seats = nil
	if r.alarm != nil {
		r.alarm.Stop()
	}
	delete(h.rooms, r.code)
}

// change makes one change to a room, with the lock held, and follows it up. The mover
// is set for a throw, which in a bracket is news to only some seats. A panic ends that room alone.
func (h *Hub) change(r *room, mover *seat, change func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			// The fault's own text is left out, since it could hold a secret.
			h.log.Error("a room panicked", "fault", fmt.Sprintf("%T", fault), "stack", string(debug.Stack()))
			h.close(r, Broken)
			err = Broken
		}
	}()
	err = change()
	// A wrong answer to a puzzle is refused, and counts all the same.
	if _, isRefusal := errors.AsType[Refusal](err); isRefusal || h.rooms[r.code] != r {
		return err
	}
	now := time.Now()
	r.advance(now)
	r.followUp()
	r.checkSave(now)
	r.tell(mover)
	if r.deserted(now) {
		h.close(r, Closed)
	} else {
		h.setAlarm(r, r.untilAlarm(now))
	}
	return err
}

// setAlarm has a room followed up after a time, as if it had changed.
func (h *Hub) setAlarm(r *room, after time.Duration) {
	if r.alarm != nil {
		r.alarm.Reset(after)
		return
	}
	r.alarm = time.AfterFunc(after, func() { h.refresh(r) })
}

// refresh takes the lock and follows a room up, as if it had changed. It does nothing to a room that has closed.
func (h *Hub) refresh(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	_ = h.change(r, nil, func() error { return nil }) // It fails only by ending the room.
}

func (h *Hub) newCode() string {
	for {
		if code := h.randomCode(); h.rooms[code] == nil {
			return code
		}
	}
}

func (h *Hub) randomCode() string {
	const codeCount = 1_000_000 // There are so many codes of CodeLength digits.
	return fmt.Sprintf("%0*d", CodeLength, h.source.Stream("code").IntN(codeCount))
}

// groupDigits sets the parts of a code apart, for reading.
func groupDigits(code string) string {
	var parts []string
	for part := range slices.Chunk([]byte(code), CodeLength) {
		parts = append(parts, string(part))
	}
	return strings.Join(parts, "-")
}

// ParseCode reads a room's code or a rejoin code, as a person typed it. The error is BadCode.
func ParseCode(typed string) (string, error) {
	code := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Pd, r) {
			return -1
		}
		return r
	}, engine.FoldNumber(typed))
	lengthFits := slices.Contains([]int{CodeLength, RejoinCodeLength}, len(code))
	isAllDigits := engine.HasOnlyDigits(code)
	if !lengthFits || !isAllDigits {
		return "", BadCode
	}
	return code, nil
}
