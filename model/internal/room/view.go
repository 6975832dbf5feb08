package room

import (
	"slices"
	"time"

	"caicai/engine/guess"
	"caicai/engine/rps"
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

// MatchView is one side of a match.
type MatchView struct {
	// Rounds are told from the left; Side says which side is the seat's.
	Rounds []rps.Round
	Side   rps.Side
	// Thrown is the seat's own hidden throw, or nil.
	Thrown     *rps.Throw
	OtherReady bool
}

// DuelView is one side of a duel.
type DuelView struct {
	// Boards holds the seat's own, and then the other's.
	Boards [2]guess.Board
	// Secret is the number that the seat has set, and Early a guess that waits for its turn.
	Secret, Early guess.Number
	// Begun is set once both secrets are.
	Begun, YourTurn, LastChance bool
}

// RaceView is a race as one racer, or a watcher, sees it.
type RaceView struct {
	// Board is nil unless the seat still plays.
	Board *guess.Board
	// Each standing's Racer is an index into Players.
	Standings []guess.Standing
	// Answer is set once the race is over.
	Answer guess.Number
}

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
	if r.rules.Kind != Race && position > 0 {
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
