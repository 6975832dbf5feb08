package engine

import (
	crand "crypto/rand"
	"crypto/sha256"
	"fmt"
	"io"
	"math/rand/v2"
)

// Source hands out independent random streams. It is for one goroutine.
type Source struct {
	key    [sha256.Size]byte
	seeded bool
	opened map[string]int
}

// NewSource returns a source that nobody can predict.
func NewSource() *Source {
	s := &Source{opened: map[string]int{}}
	_, _ = crand.Read(s.key[:]) // This is documented never to fail.
	return s
}

// SeededSource returns a source that repeats exactly for the same seed.
func SeededSource(seed int64) *Source {
	key := sha256.Sum256(fmt.Appendf(nil, "caicai seed %d", seed))
	return &Source{key: key, seeded: true, opened: map[string]int{}}
}

// Seeded reports whether the source came from a seed.
func (s *Source) Seeded() bool { return s.seeded }

// Stream opens the next stream for a purpose. No stream tells anything about
// another, and playing one game never shifts the seeded numbers of the other.
func (s *Source) Stream(purpose string) *rand.Rand { return rand.New(s.open(purpose)) }

func (s *Source) open(purpose string) *rand.ChaCha8 {
	s.opened[purpose]++
	label := fmt.Appendf(nil, "%x %s %d", s.key, purpose, s.opened[purpose])
	return rand.NewChaCha8(sha256.Sum256(label))
}

// Nonces returns the bytes that seals are salted with. They share nothing
// with any stream, so showing them tells nothing about a throw to come.
func (s *Source) Nonces() io.Reader {
	if s.seeded {
		return s.open("nonces")
	}
	return crand.Reader
}
