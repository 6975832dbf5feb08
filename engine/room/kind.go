package room

import (
	"slices"

	"caicai/engine/store"
)

// Kind names the game that a room plays: in commands, in the catalogs, and in the games that it saves.
type Kind string

// A Descriptor is all that sets one kind of room apart. Shared code reads it, and never asks which kind a room is.
type Descriptor struct {
	Kind Kind

	// A game takes from MinPlayers to MaxPlayers. Those who watch are extra.
	MinPlayers, MaxPlayers int

	// Hosted makes it a group's room, where the host has the say and gets a report. Any other
	// room starts by itself, once it is full and everyone is ready, and lets latecomers watch.
	Hosted bool
	// Timed lets a game be ended by the clock.
	Timed bool
	// NeedsWinner takes only matches that go on until somebody has won.
	NeedsWinner bool
	// alternatesFirst has the players go in reverse order in every second game.
	alternatesFirst bool

	Scoring Scoring

	// Plays is the game whose setup the rules hold.
	Plays store.Kind
	// usual are the rules that the room opens with, and validate holds others against them.
	usual    Rules
	validate func(rules, usual Rules) error
	newGame  func(gameSpec) game
}

// MaxWatchers is how many may watch a room for two.
const MaxWatchers = 50

// Scoring is what a room's running score counts. Each game gives the points.
type Scoring uint8

// The ways to score.
const (
	// HeadToHead counts the games won between two people, and starts again with a new opponent.
	HeadToHead Scoring = iota
	// ByPlace adds up points for each player's place among many.
	ByPlace
)

// descriptors is the one list of the kinds, in the order that a menu offers them.
func descriptors() []Descriptor {
	return []Descriptor{matchDescriptor(), duelDescriptor(), raceDescriptor(), puzzleDescriptor(), knockoutDescriptor()}
}

// Kinds returns every kind of room.
func Kinds() (kinds []Kind) {
	for _, d := range descriptors() {
		kinds = append(kinds, d.Kind)
	}
	return kinds
}

// Descriptor describes a kind, which must be one of Kinds.
func (k Kind) Descriptor() Descriptor {
	all := descriptors()
	return all[slices.IndexFunc(all, func(d Descriptor) bool { return d.Kind == k })]
}

// Alternatives returns the kinds that a room of this one can change to, and this one among them.
func (k Kind) Alternatives() []Kind {
	hosted := k.Descriptor().Hosted
	return slices.DeleteFunc(Kinds(), func(other Kind) bool { return other.Descriptor().Hosted != hosted })
}
