package rps

import "io"

// Seat brings the computer into a match.
//
// Deprecated: Use Attach.
func (m *Match) Seat(opponent Opponent, nonces io.Reader) { m.Attach(opponent, nonces) }

// Findings returns the strongest habits, strongest first. enough is false if
// there are too few rounds to tell.
//
// Deprecated: Use Patterns.Findings, which also looks further back than one round.
func (t Tendencies) Findings() (findings []Finding, enough bool) {
	return Patterns{Tendencies: t}.Findings()
}
