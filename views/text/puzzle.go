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

// PuzzleVariant names a puzzle's level or purpose, and what differs from the classic rules.
func (p *Printer) PuzzleVariant(s puzzle.Setup) []string {
	name := p.Level(s.Level)
	switch {
	case s.Day != "":
		name = string(s.Day)
	case s.Lesson > 0:
		name = p.Say("course.lesson", s.Lesson)
	case s.Purpose == puzzle.AtRating:
		name = p.Say("purpose.at_rating", s.Asked)
	case s.Purpose != "" && s.Purpose != puzzle.AtLevel:
		name = p.Say("purpose." + ID(s.Purpose))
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
			rate := p.Say("statistics.unaided_rate", percent(t.Unaided, t.Played), t.Unaided, t.Played)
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
	return Fact{p.Level(t.Level), p.Say("puzzle.record", t.Clean, t.Solved-t.Clean, t.Streak, t.BestStreak)}
}
