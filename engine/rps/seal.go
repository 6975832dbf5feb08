package rps

import (
	"crypto/sha256"
	"encoding/hex"
)

// Nonce is the random salt of a seal. Without it, trying all three throws
// would open the seal.
type Nonce [16]byte

// sealBytes makes a seal that fits two throws take billions of tries to forge.
const sealBytes = 8

// Sealed returns the text that a round's seal is made from.
func (r Round) Sealed() string { return r.Opponent.String() + ":" + hex.EncodeToString(r.Nonce[:]) }

// Seal returns the start of the SHA-256 of Sealed, in hex, or "" if the round
// has no seal.
func (r Round) Seal() string {
	if r.Nonce == (Nonce{}) {
		return ""
	}
	sum := sha256.Sum256([]byte(r.Sealed()))
	return hex.EncodeToString(sum[:sealBytes])
}
