package rps

import (
	"encoding/hex"
	"errors"
	"fmt"
	"strings"

	"caicai/engine"
)

// EventKind says what happened.
type EventKind string

// The kinds of event.
const (
	HabitSet EventKind = "habit"
	Played   EventKind = "round"
	Ended    EventKind = "end"
	// HabitNamed is the player's try at the hidden habit.
	HabitNamed EventKind = "name_habit"
	Named      EventKind = "names"
)

// Event is one thing that happened in a match. Its JSON is a saved format.
type Event struct {
	Kind  EventKind `json:"kind"`
	Habit Habit     `json:"habit,omitempty"`
	*Round
	// Chance is the percentage that a Forecaster gave the throw that it played to
	// beat. At 33 it had no idea, and threw at random.
	Chance int           `json:"chance,omitempty"`
	Names  *engine.Names `json:"names,omitempty"`
	// Abandoned is set on an end that came before the match had run its length.
	Abandoned bool `json:"abandoned,omitempty"`
	// Seat is set on an end at which that side forfeited.
	Seat *Side `json:"seat,omitempty"`
}

// Record is a whole match.
type Record = engine.Record[Setup, Event]

// Record returns the match so far. Later play does not change it.
func (m *Match) Record() Record { return m.record }

// Restore rebuilds a match. The computer has to be seated before play goes on.
func Restore(record Record) (*Match, error) {
	if err := record.Setup.Validate(); err != nil {
		return nil, err
	}
	m := NewMatch(record.Setup, "")
	for i, e := range record.Events {
		if !m.allows(e) {
			return nil, fmt.Errorf("event %d cannot have happened", i+1)
		}
		m.apply(e)
	}
	return m, nil
}

// allows reports whether an event is complete, and could happen next.
func (m *Match) allows(e Event) bool {
	if m.Over() {
		return false
	}
	hasHabit := e.Habit != "" && strings.Trim(string(e.Habit), "abcdefghijklmnopqrstuvwxyz_") == ""
	switch e.Kind {
	case HabitSet:
		return hasHabit
	case Played:
		return e.Round != nil
	case Ended:
		return e.Seat == nil || *e.Seat <= Right
	case HabitNamed:
		return hasHabit && m.CanNameHabit()
	case Named:
		return e.Names != nil
	}
	return false
}

// apply is the only place where a match's record and score change.
func (m *Match) apply(e Event) {
	m.record.Events = append(m.record.Events, e)
	switch e.Kind {
	case HabitSet:
		m.habit = e.Habit
	case Played:
		m.rounds = append(m.rounds, *e.Round)
		m.chance = e.Chance
		m.patterns.observe(m.rounds)
		m.score.add(*e.Round)
	case HabitNamed:
		m.lastTry = Try{e.Habit, len(m.rounds)}
		m.ended = m.Cracked()
	case Named:
		m.names = e.Names.Clean()
	case Ended:
		m.ended = true
		m.abandoned = e.Abandoned
		m.forfeiter = e.Seat
	}
}

// MarshalText writes R, P or S.
func (t Throw) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads R, P or S.
func (t *Throw) UnmarshalText(text []byte) error {
	if len(text) == 1 {
		if read, ok := ParseThrow(rune(text[0])); ok {
			*t = read
			return nil
		}
	}
	return fmt.Errorf("%q is not a throw", text)
}

// MarshalText writes hex.
func (n Nonce) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, n[:]), nil }

// UnmarshalText reads hex.
func (n *Nonce) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(n)) {
		return errors.New("a nonce has the wrong length")
	}
	_, err := hex.Decode(n[:], text)
	return err
}
