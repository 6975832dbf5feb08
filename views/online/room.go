// Package online draws rooms, their results and the leaderboard.
package online

import (
	"cmp"
	"time"

	"caicai/engine"
	"caicai/engine/room"
	"caicai/views"
)

// Room is a room as one seat sees it at some moment.
type Room struct {
	room.View
	Now time.Time
}

// SecondsUntil returns what a countdown shows. It stays at 1 until the room says that time is up.
func (r Room) SecondsUntil(t time.Time) int {
	return max(int(t.Sub(r.Now).Round(time.Second).Seconds()), 1)
}

func (r Room) isYou(p room.Player) bool { return p.ID == r.You.ID }

func isAway(p room.Player) bool { return !p.AwayUntil.IsZero() }

// awayNote says how long a dropped player has left to come back in.
func (r Room) awayNote(l *views.Look, p room.Player) string {
	return l.Text.Say("room.away", r.SecondsUntil(p.AwayUntil))
}

// Name returns what everyone may call a player. The name of one who was removed is not shown.
func Name(l *views.Look, p room.Player) string {
	if p.Presence == room.Barred {
		return l.Text.Say("players.nameless")
	}
	return p.Name
}

// listedName draws a name in a list, with a pointer at the reader's own.
func (r Room) listedName(l *views.Look, p room.Player) string {
	if r.isYou(p) {
		return l.Pointed(Name(l, p), true)
	}
	return "  " + l.Strong.Paint(Name(l, p))
}

// Surround is what every page of a room says.
type Surround struct {
	Room
	// Title names the game. In a game for two it replaces the page's own.
	Title string
	// Footnote says how to come back after a drop.
	Footnote string
	// Clock is the time that is left, and Warning something that must be seen. Either may be empty.
	Clock, Warning string
}

// AddTo returns a page with its room's running score, any countdown, and its footnote.
func (s Surround) AddTo(l *views.Look, p views.Page) views.Page {
	p.Footnote = s.Footnote
	p.Warning = cmp.Or(s.Warning, p.Warning)
	if s.Clock != "" {
		p.Status = l.Dotted(p.Status, s.Clock)
	}
	if len(s.Players) != 2 || s.Rules.Kind.Descriptor().Scoring != room.HeadToHead {
		return p
	}
	own := s.Players[0]
	other := s.Players[1]
	if s.Title != p.Title {
		p.Title = s.Title
		p.Detail = nil
	}
	if own.Score > 0 || other.Score > 0 {
		p.Detail = nil
		p.Status = l.Dotted(l.Text.Say("room.score", Name(l, own), own.Score, other.Score, Name(l, other)), p.Status)
	}
	if isAway(other) && s.Warning == "" {
		p.Warning = l.Text.Say("room.dropped", Name(l, other), s.SecondsUntil(other.AwayUntil))
	}
	return p
}

// listedNameWidth holds the longest name, a pointer before it and a space after it.
const listedNameWidth = engine.MaxNameWidth + 3
