// Package engine holds what both games share: the record of a game, the source
// of randomness and the clean-up of typed text. It knows nothing of terminals.
package engine

// Record is a whole game: its setup and everything that happened, in order.
// Scores and outcomes are derived from it, never stored beside it.
type Record[Setup, Event any] struct {
	Setup  Setup
	Events []Event
}
