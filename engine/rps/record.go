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
)

// Event is one thing that happened in a match. Its JSON is a saved format.
type Event struct {
	Kind  EventKind `json:"kind"`
	Habit Habit     `json:"habit,omitempty"`
	*Round
	// Abandoned is set on an end that came before the match had run its length.
	Abandoned bool `json:"abandoned,omitempty"`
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
		named := e.Habit != "" && strings.Trim(string(e.Habit), "abcdefghijklmnopqrstuvwxyz_") == ""
		whole := e.Kind == HabitSet && named || e.Kind == Played && e.Round != nil || e.Kind == Ended
		if m.Over() || !whole {
			return nil, fmt.Errorf("event %d cannot have happened", i+1)
		}
		m.apply(e)
	}
	return m, nil
}

// apply is the only place where a match's record and score change.
func (m *Match) apply(e Event) {
	m.record.Events = append(m.record.Events, e)
	switch e.Kind {
	case HabitSet:
		m.habit = e.Habit
	case Played:
		if played := len(m.rounds); played > 0 {
			last := m.rounds[played-1]
			m.tendencies[last.Player][last.Opponent][e.Player]++
		}
		m.rounds = append(m.rounds, *e.Round)
		m.score.add(*e.Round)
	case Ended:
		m.ended, m.abandoned = true, e.Abandoned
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
