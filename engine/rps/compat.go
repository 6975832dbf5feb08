package rps

import "io"

// Seat brings the computer into a match.
//
// Deprecated: Use Attach.
func (m *Match) Seat(opponent Opponent, nonces io.Reader) { m.Attach(opponent, nonces) }
