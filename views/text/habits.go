package text

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/rps"
	"caicai/engine/rps/opponent"
	"caicai/engine/store"
)

// habitsIn words the player's strongest habits, or why there are none to tell.
func (p *Printer) habitsIn(patterns rps.Patterns, none ID) []string {
	findings, enough := patterns.Findings()
	switch {
	case !enough:
		return []string{p.Say("habits.too_short")}
	case findings == nil:
		return []string{p.Say(none)}
	default:
		return each(findings, p.finding)
	}
}

// finding words a habit with its counts.
func (p *Printer) finding(f rps.Finding) string {
	var situation string
	switch f.Situation {
	case rps.InSequence:
		return p.Say("habits.sequence", f.Period, f.Times, f.Of)
	case rps.AfterPair:
		first, second := f.PairThrows()
		situation = p.Say("situation.after_pair", strings.ToLower(p.Throw(first)), strings.ToLower(p.Throw(second)))
	default:
		situation = p.Say("situation." + ID(f.Situation))
	}
	return p.Say("habits.finding", situation, p.response(f), f.Times, f.Of)
}

// MatchHabits is the report on a finished match. It accounts for whatever was
// said during it, and for a reader that did well without a habit to name.
func (p *Printer) MatchHabits(m *rps.Match) (lines []string) {
	findings, isLongEnough := m.Patterns().Findings()
	none := ID("habits.none")
	shookOff := false
	if m.Setup().Opponent == rps.ReaderRival {
		watcher := rps.Watch(m.Rounds())
		for _, f := range watcher.Shaken[max(len(watcher.Shaken)-2, 0):] {
			if !slices.ContainsFunc(findings, f.Same) {
				lines = append(lines, p.Say("habits.shaken", p.finding(f)))
			}
		}
		if f, claimed := watcher.Claimed(); claimed && !slices.ContainsFunc(findings, f.Same) {
			lines = append(lines, p.Say("habits.for_a_while", p.finding(f)))
		}
		shookOff = len(watcher.Shaken) > 0
		if m.Score().BeatChance() {
			none = "habits.unnamed"
		}
	}
	if !isLongEnough || findings == nil && lines != nil {
		return lines
	}
	overall := p.habitsIn(m.Patterns(), none)
	if shookOff { // These may rest on the rounds before that.
		overall[0] = p.Say("habits.whole_match", overall[0])
	}
	return append(overall, lines...)
}

// OverallHabits is the report on all matches, and says why it lacks any habit that the last one named.
func (p *Printer) OverallHabits(s store.Statistics) []string {
	s.Patterns.Tendencies = s.Tendencies
	lines := p.habitsIn(s.Patterns, "habits.none_overall")
	why := ID("habits.last_seeded")
	if s.LastCounts {
		why = "habits.last_outweighed"
	}
	for _, f := range s.LastHabits {
		if !slices.ContainsFunc(s.Habits, f.Same) {
			return append(lines, p.Say("habits.last", p.finding(f)), p.Say(why))
		}
	}
	return lines
}

// Habit says what a habit of the computer's is.
func (p *Printer) Habit(h rps.Habit) string { return p.Say("habit." + ID(h)) }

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
	s := m.Score()
	switch {
	case m.Habit() != "":
		return p.Say("match.habit", p.Habit(m.Habit()))
	case m.Setup().Opponent == rps.ReaderRival && s.Rounds() > 0:
		return p.Say("match.predicted", s.Losses, s.Rounds(), percent(s.Losses, s.Rounds()))
	}
	return ""
}

// Best sets a finished match beside the player's best, or returns "".
func (p *Printer) Best(m *rps.Match, bests store.MatchBests) string {
	read, enough := rps.Readability(m.Score().Losses, len(m.Rounds()))
	reader := m.Setup().Opponent == rps.ReaderRival
	switch {
	case m.Cracked() && len(bests.Cracked) > 0:
		return p.Say("crack.ladder", len(bests.Cracked), len(opponent.Ladder()))
	case !reader || bests.LeastRead == nil || bests.ReaderRounds == len(m.Rounds()):
		// There is no other match to compare with.
		return ""
	case enough && read == *bests.LeastRead:
		return p.Say("reader.best_now")
	}
	return p.Say("reader.best", *bests.LeastRead)
}

// Forecast says what the reader expected in the last round, or returns "".
func (p *Printer) Forecast(m *rps.Match) string {
	f, made := m.Forecast()
	switch {
	case !made:
		return ""
	case f.Random():
		return p.Say("reader.no_idea")
	default:
		return p.Say("reader.expected", strings.ToLower(p.Throw(f.Throw)), f.Chance)
	}
}

// News words what a watcher has noticed, or returns "".
func (p *Printer) News(news rps.News, f rps.Finding) string {
	switch news {
	case rps.HabitFound:
		return p.Say("reader.found", p.finding(f))
	case rps.HabitShaken:
		return p.Say("reader.shaken")
	default:
		return ""
	}
}

// WrongTry says which rounds speak against the habit that was last named.
func (p *Printer) WrongTry(m *rps.Match) string {
	const maxListed = 6
	try := m.LastTry()
	against, of := opponent.Against(try.Habit, m.Rounds()[:try.Rounds])
	why := p.Say("crack.nothing_against")
	if len(against) > 0 {
		latest := each(against[max(len(against)-maxListed, 0):], func(i int) string { return strconv.Itoa(i + 1) })
		why = p.Say("crack.against", len(against), of, strings.Join(latest, p.Say("join.list")))
	}
	return p.sentences(why, p.Count("crack.wait", m.RoundsToNextTry()))
}

// ShareMatch returns a short text about a match against the reader or a habit.
func (p *Printer) ShareMatch(m *rps.Match) string {
	if m.Cracked() {
		return p.Count("share.cracked", len(m.Rounds()))
	}
	s := m.Score()
	return p.Say("share.read", percent(s.Losses, s.Rounds()), s.Rounds(), s.Wins, s.Losses)
}
