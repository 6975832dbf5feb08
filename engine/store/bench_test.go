package store

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/rps/opponent"
)

// fill saves so many games, in turn a match and a game of guess the number,
// by playing two and copying them.
func fill(b *testing.B, games int) (folder string) {
	b.Helper()
	folder = b.TempDir()
	if games == 0 {
		return folder
	}
	s := Open(folder)
	match := newMatch(rps.ReaderRival, epoch)
	throw(s, match, "RPSRRPSSRP")
	match.Match.End()
	s.Save(match, epoch, true)
	s.Save(played(guess.DefaultSetup(), 6, epoch), epoch, false)
	s.Close()
	execute(b, folder, fmt.Sprintf(`
		CREATE TEMP TABLE copies AS
			WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < %d)
			SELECT n FROM counter;
		INSERT INTO events SELECT game + n * %[2]d, seq, event FROM copies, events;
		INSERT INTO games
			SELECT id + n * %[2]d, kind, updated + n, n %% 50 > 0, day, teaches, events, entry FROM copies, games`,
		games/2-1, idSpread))
	return folder
}

// BenchmarkOpen times each screen's reading from a file that is not yet open.
func BenchmarkOpen(b *testing.B) {
	for _, games := range []int{0, 2, 10_000, 100_000} {
		folder := fill(b, games)
		for _, c := range []struct {
			name string
			read func(*Store)
		}{
			{"menu", func(s *Store) { s.Settings(); must(s.Overview("2026-03-01")) }},
			{"history", func(s *Store) { must(s.History(0, 120)) }},
			{"history-end", func(s *Store) { must(s.History(games, 120)) }},
			{"statistics", func(s *Store) { must(s.Statistics("2026-03-01")) }},
			{"lessons", func(s *Store) { must(s.RememberedRounds(NewID(epoch.AddDate(1, 0, 0)), 600)) }},
		} {
			b.Run(fmt.Sprint(c.name, "-", games), func(b *testing.B) {
				for b.Loop() {
					s := Open(folder)
					c.read(s)
					s.Close()
				}
			})
		}
	}
}

// BenchmarkResume times loading a match of 100,000 rounds, and seating its reader.
func BenchmarkResume(b *testing.B) {
	folder := b.TempDir()
	g := newMatch(rps.ReaderRival, epoch)
	rng := rand.New(rand.NewPCG(1, 1))
	for range 100_000 {
		player := rps.Throw(rng.IntN(3))
		opponent := rps.Throw(rng.IntN(3))
		_ = g.Match.Add(rps.Round{Player: player, Opponent: opponent, Nonce: rps.Nonce{1}})
	}
	s := Open(folder)
	s.Save(g, epoch, false)
	s.Close()
	for b.Loop() {
		s := Open(folder)
		m := must(s.Load(g.ID)).Match
		m.Attach(opponent.New(rps.ReaderRival, "", rng), nil)
		rps.Watch(m.Rounds())
		s.Close()
	}
}
