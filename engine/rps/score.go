package rps

// Score sums up rounds from the player's side.
type Score struct {
	Wins, Losses, Ties int
	// Streak counts the current run: positive for wins, negative for losses.
	// A tie ends it.
	Streak int
	// These are the longest runs of wins and of losses. Both are lengths, so neither is negative.
	BestStreak, WorstStreak      int
	PlayerThrows, OpponentThrows [3]int
}

// Rounds returns how many rounds were played.
func (s Score) Rounds() int { return s.Wins + s.Losses + s.Ties }

// Outcome returns who is ahead.
func (s Score) Outcome() Outcome {
	switch {
	case s.Wins > s.Losses:
		return Win
	case s.Wins < s.Losses:
		return Loss
	}
	return Tie
}

func (s *Score) add(r Round) {
	s.PlayerThrows[r.Player]++
	s.OpponentThrows[r.Opponent]++
	switch r.Outcome() {
	case Win:
		s.Wins++
		s.Streak = max(s.Streak, 0) + 1
	case Loss:
		s.Losses++
		s.Streak = min(s.Streak, 0) - 1
	case Tie:
		s.Ties++
		s.Streak = 0
	}
	s.BestStreak = max(s.BestStreak, s.Streak)
	s.WorstStreak = max(s.WorstStreak, -s.Streak)
}
