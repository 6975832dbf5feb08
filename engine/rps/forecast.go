package rps

import "math"

// byChance is the percentage of throws that any forecast gets right by luck.
const byChance = 33

// Forecast is what a Forecaster expected of the player, before a round.
type Forecast struct {
	Throw Throw
	// Chance is how likely it took that throw to be, as a percentage.
	Chance int
}

// Random reports whether it had no idea, and threw at random.
func (f Forecast) Random() bool { return f.Chance <= byChance }

// Forecast returns what the computer expected in the last round, if it made a forecast.
func (m *Match) Forecast() (Forecast, bool) {
	if m.chance == 0 {
		return Forecast{}, false
	}
	// The computer threw to beat what it expected, and two counters on from a throw is the one that it beats.
	expected := m.rounds[len(m.rounds)-1].Opponent.Counter().Counter()
	return Forecast{Throw: expected, Chance: m.chance}, true
}

// meterRounds is how many rounds the meter of a match covers.
const meterRounds = 20

// RecentLosses returns in how many of the latest rounds the computer's throw beat the player's.
func RecentLosses(rounds []Round) (lost, of int) {
	rounds = rounds[max(len(rounds)-meterRounds, 0):]
	for _, r := range rounds {
		if r.Outcome() == Loss {
			lost++
		}
	}
	return lost, len(rounds)
}

// Readability returns the percentage of a match's throws that the reader beat.
// enough is false if there are too few for that to go on record.
func Readability(losses, rounds int) (percent int, enough bool) {
	// This is 100 * losses / rounds, rounded to the nearest whole number.
	return (200*losses + rounds) / max(2*rounds, 1), rounds >= minRounds
}

// BeatChance reports whether the computer won more rounds than luck gives in 19 matches of 20.
func (s Score) BeatChance() bool {
	const risk = 0.05
	return Finding{Times: s.Losses, Of: s.Rounds()}.logChance() <= math.Log(risk)
}
