package solver

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"caicai/engine/guess"
	"caicai/engine/solver/book"
)

func name(r guess.Rules) string { return strings.TrimSuffix(book.FileName(r), ".txt") }

// somePosition is one to five random guesses into a game; half the time the
// guesses fit the clues so far.
func somePosition(rules guess.Rules, rng *rand.Rand) (board guess.Board) {
	secret := rules.Random(rng)
	careful := rng.IntN(2) == 0
	for range 1 + rng.IntN(5) {
		g := rules.Random(rng)
		fitting := rules.Fitting(board.Turns)
		if careful {
			g = fitting[rng.IntN(len(fitting))]
		}
		if g != secret {
			board.Turns = append(board.Turns, guess.Turn{Guess: g, Clue: guess.Score(secret, g)})
		}
	}
	return board
}

func BenchmarkHint(b *testing.B) {
	for _, rules := range []guess.Rules{
		guess.Classic(), {Digits: 4, LeadingZero: true}, {Digits: 5, LeadingZero: true},
		{Digits: 6}, {Digits: 6, LeadingZero: true},
		guess.RepeatsPreset.Rules(), {Digits: 4, LeadingZero: true, Repeats: true},
		{Digits: 5, Range: guess.OneToEight, Repeats: true},
		{Digits: 5, LeadingZero: true, Repeats: true},
	} {
		b.Run(name(rules), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			exact := 0.0
			var times []time.Duration
			for b.Loop() {
				board := somePosition(rules, rng)
				board.Hint = guess.GuessHint
				start := time.Now()
				if Coach(rules, board).Advice.Exact {
					exact++
				}
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "max-ms")
			b.ReportMetric(100*exact/float64(len(times)), "%exact")
		})
	}
}

func BenchmarkWhole(b *testing.B) {
	for _, rules := range []guess.Rules{
		{Digits: 5, LeadingZero: true}, {Digits: 6, LeadingZero: true},
		{Digits: 4, LeadingZero: true, Repeats: true}, {Digits: 5, Range: guess.OneToEight, Repeats: true},
	} {
		b.Run(name(rules), func(b *testing.B) {
			for b.Loop() {
				s, err := Whole(b.Context(), rules, func(float64) {})
				if err != nil {
					b.Fatal(err)
				}
				takes, total := s.Replay()
				b.ReportMetric(float64(total), "guesses")
				b.ReportMetric(float64(len(takes)), "worst")
			}
		})
	}
}

// BenchmarkReview judges whole classic games of random guesses that fit the clues.
func BenchmarkReview(b *testing.B) {
	rules := guess.Classic()
	rng := rand.New(rand.NewPCG(3, 3))
	for b.Loop() {
		board := guess.Board{Answer: rules.Random(rng)}
		for !board.Solved() {
			fitting := rules.Fitting(board.Turns)
			g := fitting[rng.IntN(len(fitting))]
			board.Turns = append(board.Turns, guess.Turn{Guess: g, Clue: guess.Score(board.Answer, g)})
		}
		Review(rules, board)
	}
}

func BenchmarkProve(b *testing.B) {
	for _, rules := range []guess.Rules{
		{Digits: 4, LeadingZero: true}, guess.Classic(), {Digits: 4, Range: guess.OneToSeven, Repeats: true},
	} {
		b.Run(name(rules), func(b *testing.B) {
			for b.Loop() {
				if _, err := Prove(b.Context(), rules, func(float64) {}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkStrength(b *testing.B) {
	for _, strength := range guess.Strengths() {
		b.Run(string(strength), func(b *testing.B) {
			b.ReportMetric(meanGuesses(guess.Classic(), strength, b.N), "guesses")
		})
	}
}
