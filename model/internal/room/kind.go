package room

import (
	"slices"

	"caicai/engine"
	"caicai/engine/store"
)

// Kind names the game that a room plays: in commands, in the catalogs, and in the games that it saves.
type Kind string

// A Descriptor is all that sets one kind of room apart. Shared code reads it, and never asks which kind a room is.
type Descriptor struct {
	Kind Kind

	// MostPlayers is how many may play at once. A host who watches is one more.
	MostPlayers int
	// AdmitsLatecomers lets somebody join during a game, to play in the next.
	AdmitsLatecomers bool

	// Hosted gives the host the say: they start and end each game, may watch it, and may remove
	// players. Any other room starts by itself, once it is full and everyone is ready.
	Hosted bool
	// alternatesFirst has the players go in reverse order in every second game.
	alternatesFirst bool

	Scoring Scoring

	// Plays is the game whose setup the rules hold.
	Plays store.Kind
	// usual are the rules that the room opens with, and validate holds others against them.
	usual    Rules
	validate func(rules, usual Rules) error
	newTable func(rules Rules, players []*seat, source *engine.Source) table
}

// Scoring is what a room's running score counts. A game's table gives the points.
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
	return []Descriptor{matchDescriptor(), duelDescriptor(), raceDescriptor()}
}

// Kinds returns every kind of room.
func Kinds() (kinds []Kind) {
	for _, d := range descriptors() {
		kinds = append(kinds, d.Kind)
	}
	return kinds
}

// Descriptor returns that of one of Kinds.
func (k Kind) Descriptor() Descriptor {
	all := descriptors()
	return all[slices.IndexFunc(all, func(d Descriptor) bool { return d.Kind == k })]
}
