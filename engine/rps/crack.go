package rps

// triesApart is the rounds for which a wrong try at the habit bars another.
const triesApart = 5

// A Try is a habit that the player named, after so many rounds.
type Try struct {
	Habit  Habit
	Rounds int
}

// NameHabit takes the player's try at the hidden habit, if CanNameHabit. The
// right one ends the match.
func (m *Match) NameHabit(h Habit) {
	if m.CanNameHabit() {
		m.apply(Event{Kind: HabitNamed, Habit: h})
	}
}

// CanNameHabit reports whether there is a habit to name, and no bar on trying.
func (m *Match) CanNameHabit() bool { return m.habit != "" && !m.Over() && m.RoundsToNextTry() == 0 }

// RoundsToNextTry returns how much longer a wrong try bars another.
func (m *Match) RoundsToNextTry() int {
	if m.lastTry.Habit == "" {
		return 0
	}
	return max(m.lastTry.Rounds+triesApart-len(m.rounds), 0)
}

// LastTry returns the latest try, which is empty if there was none.
func (m *Match) LastTry() Try { return m.lastTry }

// Cracked reports whether the player has named the habit, which wins the match.
func (m *Match) Cracked() bool { return m.habit != "" && m.lastTry.Habit == m.habit }

// Result returns how a finished match ended for the player, if it has a result.
func (m *Match) Result() (result Outcome, has bool) {
	if m.forfeiter != nil {
		return m.forfeiter.Forfeits(), true
	}
	return m.Setup().Result(m.score.Outcome(), m.abandoned, m.Cracked())
}
