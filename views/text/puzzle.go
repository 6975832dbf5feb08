package text

import (
	"errors"
	"fmt"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/engine/store"
)

// Level names a puzzle's level.
func (p *Printer) Level(l puzzle.Level) string { return p.Say("level." + ID(l)) }

// PuzzleVariant names a puzzle's level, and what differs from the classic rules.
func (p *Printer) PuzzleVariant(s puzzle.Setup) []string {
	name := p.Level(s.Level)
	switch {
	case s.Day != "":
		name = string(s.Day)
	case s.Lesson > 0:
		name = p.Say("course.lesson", s.Lesson)
	}
	return append([]string{name}, p.Differences(guess.NewSetup(guess.ClassicMode, s.Rules))...)
}

// PuzzleRules explains a puzzle, a sentence or two a line.
func (p *Printer) PuzzleRules(s puzzle.Setup) []string {
	return []string{p.secretRule(s.Rules), p.Say("puzzle.rules")}
}

// PuzzleRefusal says why an answer was not taken.
func (p *Printer) PuzzleRefusal(err error) string {
	if r, ok := errors.AsType[*guess.Refusal](err); ok && r.Reason == guess.AgainstClue {
		return p.Misfit(r)
	}
	return p.Refusal(err)
}

// PuzzleEnding says how a puzzle ended.
func (p *Printer) PuzzleEnding(s PuzzleSummary, answer guess.Number) string {
	switch {
	case s.Outcome != puzzle.Solved:
		return p.Say("guess.answer", answer)
	case s.Spoiled, s.Forked:
		return p.sentences(p.Say("puzzle.solved", answer), p.Say("puzzle.spoiled"))
	case s.Clean():
		return p.Say("puzzle.clean", answer)
	}
	return p.Say("puzzle.solved", answer)
}

// A PuzzleSummary is a finished puzzle, with what it did to the player's record.
type PuzzleSummary struct {
	puzzle.Result
	// Ratings ends with the player's before and after the puzzle, if it moved that.
	Ratings []int
	// Streak is that of the daily puzzle, if this is today's.
	Streak int
	// Forked is set if another copy of the program went on with the puzzle first.
	Forked bool
}

// SummaryParts words a summary, as in 1340 (+12), 1:42 and Swap.
func (p *Printer) SummaryParts(s PuzzleSummary) (parts []string) {
	if last := len(s.Ratings) - 1; last > 0 {
		parts = append(parts, fmt.Sprintf("%d (%+d)", s.Ratings[last], s.Ratings[last]-s.Ratings[last-1]))
	} else if s.Grade.Points > 0 {
		parts = append(parts, p.Say("puzzle.rated", s.Grade.Points))
	}
	if s.Seconds > 0 {
		parts = append(parts, Clock(s.Seconds))
	}
	if s.Grade.Technique != "" {
		parts = append(parts, p.Say("technique."+ID(s.Grade.Technique)))
	}
	if s.Streak > 0 {
		parts = append(parts, p.Count("daily.in_a_row", s.Streak))
	}
	return parts
}

// Techniques names some techniques.
func (p *Printer) Techniques(techniques []reason.Technique) string {
	var names []string
	for _, technique := range techniques {
		names = append(names, p.Say("technique."+ID(technique)))
	}
	return strings.Join(names, p.Say("join.list"))
}

// Clock writes a time as minutes and seconds.
func Clock(seconds int) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) }

// SharePuzzle returns a daily puzzle's result, with nothing that gives it away.
func (p *Printer) SharePuzzle(s PuzzleSummary) string {
	parts := []string{p.puzzleStanding(&s.Result)}
	if s.Clean() && !s.Forked {
		parts = append(parts, p.Say("share.first_try"))
	}
	if s.Outcome == puzzle.Solved && s.Wrong > 0 {
		parts = append(parts, p.Say("share.at_try", s.Wrong+1))
	}
	if s.Hints > 0 {
		parts = append(parts, p.Say("variant.assisted"))
	}
	if s.Forked {
		parts = append(parts, p.Origin(store.Forked)...)
	}
	if s.Streak > 0 {
		parts = append(parts, p.Count("daily.in_a_row", s.Streak))
	}
	return p.Say("share.puzzle", s.Setup.Day) + "\n" + strings.Join(parts, p.Say("join.clause"))
}

// NotAPuzzle says why some clues make no puzzle, or returns "" if they do.
func (p *Printer) NotAPuzzle(rules guess.Rules, clues []guess.Turn, name OptionNamer) string {
	if rules.Digits > puzzle.MaxDigits {
		return p.Say("puzzle.too_long", puzzle.MaxDigits)
	}
	fitting := len(rules.Fitting(clues))
	withZero := rules
	withZero.LeadingZero = true
	switch {
	case fitting == 1:
		return ""
	case fitting > 1:
		return p.Say("puzzle.several_fit", fitting)
	case len(withZero.Fitting(clues)) > 0:
		option := name(guess.Remedy{Option: guess.LeadingZeroOption})
		return p.sentences(p.Say("solve.none_fits"), p.Say("solve.fits_with", option))
	}
	return p.Conflict(clues, rules.Conflict(clues))
}

// TechniqueFacts says, for each technique that has come up, how often it was solved unaided.
func (p *Printer) TechniqueFacts(r store.PuzzleRecord) (facts []Fact) {
	for _, technique := range reason.Ladder() {
		if t := r.Techniques[technique]; t.Played > 0 {
			rate := p.Say("statistics.rate", percent(t.Unaided, t.Played), t.Unaided, t.Played)
			facts = append(facts, Fact{p.Say("technique." + ID(technique)), rate})
		}
	}
	return facts
}

// PuzzleStreak gives the streak at a level, and offers the next if it is time.
func (p *Printer) PuzzleStreak(t store.PuzzleTotal) string {
	if next, ready := t.Level.Next(t.Streak); ready {
		return p.Say("puzzle.ready", t.Streak, p.Level(next))
	}
	return p.Say("puzzle.streak", t.Streak, t.BestStreak)
}

// PuzzleRecord words the record at one level.
func (p *Printer) PuzzleRecord(t store.PuzzleTotal) Fact {
	return Fact{p.Level(t.Level), p.Say("puzzle.record", t.Solved, t.Clean, t.Streak, t.BestStreak)}
}

func (p *Printer) puzzleStanding(r *puzzle.Result) string {
	switch {
	case r.Outcome == puzzle.Unsolved && r.Setup.Day != "":
		return p.Say("menu.in_progress")
	case r.Outcome == puzzle.Unsolved:
		return p.Level(r.Setup.Level)
	case r.Outcome == puzzle.Solved && r.Spoiled:
		return p.Say("standing.spoiled")
	case r.Outcome == puzzle.Solved && r.Seconds > 0:
		return p.Say("standing.solved_in", Clock(r.Seconds))
	}
	return p.Say("standing." + ID(r.Outcome))
}
