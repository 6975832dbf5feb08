package room

import (
	"slices"
	"time"
)

// How long a room waits.
const (
	// GracePeriod is how long a dropped player's seat is kept.
	GracePeriod = time.Minute
	// EmptyTimeout is how long a group's room stays open with nobody in it.
	EmptyTimeout = 30 * time.Minute
	// ThrowTimeout and GuessTimeout are how long one of two players can keep the other waiting.
	ThrowTimeout = time.Minute
	GuessTimeout = 5 * time.Minute
	// stallCountdown is how much of either is counted down on screen.
	stallCountdown = 45 * time.Second
)

// ends returns when the clock ends the running game, or zero if it does not.
func (r *room) ends() time.Time {
	if !r.playing || r.played.Time == 0 {
		return time.Time{}
	}
	return r.started.Add(r.played.Time)
}

// advance does whatever has fallen due.
func (r *room) advance(now time.Time) {
	for _, s := range r.seatsWhere(func(s *seat) bool { return isDue(s.awayUntil, now) }) {
		if r.kind().Hosted {
			r.vacate(s)
		} else {
			r.leave(s)
		}
	}
	if matches, ok := r.game.(bracket); ok && r.playing {
		matches.advance(now)
	}
	if isDue(r.ends(), now) {
		r.stop()
	}
}

func isDue(at, now time.Time) bool { return !at.IsZero() && !at.After(now) }

// deserted reports whether the room can close. One for two that never played closes as soon as it is empty.
func (r *room) deserted(now time.Time) bool {
	if r.class != nil || slices.ContainsFunc(r.seats, (*seat).isHere) {
		r.emptySince = time.Time{}
		return false
	}
	if r.emptySince.IsZero() {
		r.emptySince = now
	}
	if r.kind().Hosted {
		return isDue(r.emptySince.Add(EmptyTimeout), now)
	}
	return r.game == nil || !slices.ContainsFunc(r.seats, (*seat).inRoom)
}

// untilAlarm returns how long it is until the room next changes by itself.
func (r *room) untilAlarm(now time.Time) time.Duration {
	times := []time.Time{r.ends(), r.heldUntil, r.emptySince.Add(EmptyTimeout)}
	for _, s := range r.seats {
		times = append(times, s.awayUntil)
	}
	if r.playing {
		times = append(times, r.game.alarms()...)
	}
	soonest := EmptyTimeout
	for _, at := range times {
		if at.After(now) {
			soonest = min(soonest, at.Sub(now))
		}
	}
	return soonest
}

// A Stall is a wait for one of two players that is nearly too long.
type Stall struct {
	// Until is when the match may be claimed. Yours is set for the player who is being waited for.
	Until time.Time
	Yours bool
}

// A wait is for a position's move. The zero value waits for nobody.
type wait struct {
	position int
	until    time.Time
}

func (w wait) alarms() []time.Time { return []time.Time{w.until.Add(-stallCountdown), w.until} }

func (w wait) seenBy(position int) *Stall {
	if w.until.IsZero() || position == notPlaying || time.Until(w.until) > stallCountdown {
		return nil
	}
	return &Stall{Until: w.until, Yours: position == w.position}
}

// claim has the player who is waited for forfeit the game, if the other has waited long enough.
func (w wait) claim(g game, by int) error {
	if by == w.position || !isDue(w.until, time.Now()) {
		return NotNow
	}
	g.forfeit(w.position)
	return nil
}
