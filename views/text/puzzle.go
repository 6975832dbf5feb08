package text

import (
	"errors"

	"caicai/engine/guess"
	"caicai/engine/guess/puzzle"
	"caicai/engine/store"
)

// Level names a puzzle's level.
func (p *Printer) Level(l puzzle.Level) string { return p.Say("level." + ID(l)) }

// PuzzleVariant names a puzzle's level, and what differs from the classic rules.
func (p *Printer) PuzzleVariant(s puzzle.Setup) []string {
	return append([]string{p.Level(s.Level)}, p.Differences(guess.NewSetup(guess.ClassicMode, s.Rules))...)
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
func (p *Printer) PuzzleEnding(z *puzzle.Puzzle) string {
	r := z.Result()
	switch {
	case r.Clean():
		return p.Say("puzzle.clean", z.Answer())
	case r.Outcome == puzzle.Solved:
		return p.Say("puzzle.solved", z.Answer())
	}
	return p.Say("guess.answer", z.Answer())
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
	if r.Outcome == puzzle.Unsolved {
		return p.Level(r.Setup.Level)
	}
	return p.Say("standing." + ID(r.Outcome))
}
