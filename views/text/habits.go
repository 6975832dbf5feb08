package text

import (
	"strconv"

	"caicai/engine/rps"
)

// Habits words the player's strongest habits, or why there are none to tell.
func (p *Printer) Habits(t rps.Tendencies) (lines []string) {
	findings, enough := t.Findings()
	if !enough {
		return []string{p.Say("habits.too_short")}
	}
	for _, f := range findings {
		lines = append(lines, p.Say("habits.finding", p.Say("situation."+ID(f.Situation)), p.response(f), f.Times, f.Of))
	}
	if lines == nil {
		return []string{p.Say("habits.none")}
	}
	return lines
}

func (p *Printer) response(f rps.Finding) string {
	id := ID(f.Basis) + "_" + ID(strconv.Itoa(f.Step))
	switch {
	case f.Avoided:
		return p.Say("rarely." + id)
	case f.Situation == rps.AfterLoss && id == "own_1":
		return p.Say("response.what_beat_you")
	}
	return p.Say("response." + id)
}

// Reading says what a finished match showed of its rival: the hidden habit, or
// how well the reader did. It is empty for other rivals.
func (p *Printer) Reading(m *rps.Match) string {
	switch s := m.Score(); {
	case m.Habit() != "":
		return p.Say("match.habit", p.Say("habit."+ID(m.Habit())))
	case m.Setup().Opponent == rps.ReaderRival && s.Rounds() > 0:
		// The reader throws what beats its prediction, so it wins just when it was right.
		return p.Say("match.predicted", s.Losses, s.Rounds(), percent(s.Losses, s.Rounds()))
	}
	return ""
}
