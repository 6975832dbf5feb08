package room

import (
	"slices"
	"time"

	"caicai/engine/guess"
	"caicai/engine/store"
)

// Phase is where a seat stands in its room.
type Phase uint8

// The phases.
const (
	// Outside is having no seat.
	Outside Phase = iota
	Waiting
	Playing
	Finished
)

// SeatID names a seat within its room.
type SeatID int

// Player is what everyone in a room may know of a seat.
type Player struct {
	ID   SeatID
	Name string
	// Score counts games won or, in a race, points.
	Score          int
	Host, Watching bool
	// Ready is set on one of two who wants the next game.
	Ready bool
	// AwayUntil is when a dropped player's seat is forfeited, and zero while they are here.
	AwayUntil time.Time
	Left      bool
}

// View is all that one seat may see. Later play does not change it.
type View struct {
	Phase Phase
	// Lost says why a seat was lost, in phase Outside.
	Lost Refusal
	Code string
	// Rejoin brings a guest back to the seat.
	Rejoin string
	Rules  Rules
	You    Player
	// Seated holds everyone in the room, in the order that they came.
	Seated []Player

	// Number counts the room's games. Players are those in the latest one; of two, You are first.
	Number  int
	Players []Player
	// One of these is set, by the room's kind, unless the seat is waiting.
	Match *MatchView
	Duel  *DuelView
	Race  *RaceView
	Notes guess.Grid
	// Game is the seat's own finished game, if there is one to look back on.
	Game *store.Game
}

// Host returns the room's host.
func (v View) Host() Player {
	return v.Seated[slices.IndexFunc(v.Seated, func(p Player) bool { return p.Host })]
}

// Others returns everyone in the room but You.
func (v View) Others() []Player {
	return slices.DeleteFunc(slices.Clone(v.Seated), func(p Player) bool { return p.ID == v.You.ID })
}

// Opponent returns the other player of the latest game of two.
func (v View) Opponent() Player { return v.Players[1] }

func (r *room) view(s *seat) View {
	v := View{Phase: r.phaseOf(s), Code: r.code, Rules: r.rules, You: r.player(s), Number: r.number}
	if s.rejoin != "" {
		v.Rejoin = r.code + "-" + s.rejoin
	}
	for _, other := range r.seats {
		v.Seated = append(v.Seated, r.player(other))
	}
	if v.Phase == Waiting {
		return v
	}
	for _, other := range r.players {
		v.Players = append(v.Players, r.player(other))
	}
	position := slices.Index(r.players, s)
	if r.kind.Scoring == HeadToHead && position > 0 {
		slices.Reverse(v.Players)
	}
	v.Notes, v.Game = s.notes, s.finished
	r.table.show(position, &v)
	return v
}

func (r *room) player(s *seat) Player {
	return Player{
		ID: s.id, Name: s.name, Score: s.score, Host: s == r.host(), Watching: s.watching, Ready: s.ready,
		AwayUntil: s.awayUntil, Left: s.left,
	}
}
