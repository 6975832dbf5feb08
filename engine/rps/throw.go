// Package rps holds the rules of rock-paper-scissors: throws, rounds, matches.
package rps

import "strings"

// Throw is one hand shape. Each throw beats the one before it, in a circle.
type Throw uint8

// The three throws.
const (
	Rock Throw = iota
	Paper
	Scissors
)

// String returns R, P or S.
func (t Throw) String() string { return "RPS"[t : t+1] }

// ParseThrow reads R, P or S in either case.
func ParseThrow(letter rune) (Throw, bool) {
	i := strings.IndexRune("RPSrps", letter)
	return Throw(i % 3), i >= 0
}

// Counter returns the throw that beats t.
func (t Throw) Counter() Throw { return (t + 1) % 3 }

// Against returns how t fares against other.
func (t Throw) Against(other Throw) Outcome { return Outcome((3 + t - other) % 3) }

// Outcome is the result of a round or a match for one side.
type Outcome uint8

// The three outcomes.
const (
	Tie Outcome = iota
	Win
	Loss
)

// String returns tie, win or loss.
func (o Outcome) String() string { return [...]string{"tie", "win", "loss"}[o] }

// Net returns 1 for a win, -1 for a loss and 0 for a tie.
func (o Outcome) Net() int { return [...]int{Win: 1, Loss: -1}[o] }

// Round is one finished round.
type Round struct {
	Player   Throw `json:"player"`
	Opponent Throw `json:"opponent"`
	// Nonce is set if the opponent's throw was sealed.
	Nonce Nonce `json:"nonce,omitzero"`
}

// Outcome returns the result for the player.
func (r Round) Outcome() Outcome { return r.Player.Against(r.Opponent) }
