package play

import (
	"time"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/engine/store"
	"caicai/views/text"
)

// A PuzzleHint answers a request for the next step. With neither field set, the notes hold the whole answer.
// It is told a little at a time: first where to look, or that a note is wrong, and then the rest.
type PuzzleHint struct {
	Step *reason.Step
	// WrongNote is set if the notes rule out the answer, so that no step from them would be true.
	WrongNote *reason.Claim
	// Told is false while only its first part is on show. HiddenLines counts those of a
	// supposition that are still to come.
	Told        bool
	HiddenLines int
}

// FindPuzzleHint returns the solver work that finds a puzzle's next hint. That may be done on any goroutine.
func FindPuzzleHint(p *puzzle.Puzzle) func() PuzzleHint {
	rules := p.Setup().Rules
	clues := p.Clues()
	notes := p.Board().FirmNotes()
	return func() PuzzleHint {
		if note, isWrong := reason.WrongNote(rules, clues, notes); isWrong {
			return PuzzleHint{WrongNote: &note}
		}
		if step, found := reason.Next(rules, clues, notes); found {
			return PuzzleHint{Step: &step, HiddenLines: len(step.Links())}
		}
		return PuzzleHint{Told: true}
	}
}

// Count counts the hint against a puzzle, as it is first shown. Being told that the notes are complete is no help.
func (h *PuzzleHint) Count(p *puzzle.Puzzle) {
	if h.Step != nil || h.WrongNote != nil {
		p.Hint()
	}
}

// TellMore shows the next part of the hint, and reports whether there was one.
func (h *PuzzleHint) TellMore() bool {
	switch {
	case !h.Told:
		h.Told = true
	case h.HiddenLines > 0:
		h.HiddenLines--
	default:
		return false
	}
	return true
}

// Note writes the hint's step into a puzzle's notes.
func (h *PuzzleHint) Note(p *puzzle.Puzzle) { p.Learn(h.Step.Learned) }

// Mend takes the hint's wrong note out of a puzzle's notes. An open case rests on that note, and so is dropped.
func (h *PuzzleHint) Mend(p *puzzle.Puzzle) {
	rules := p.Setup().Rules
	p.ChangeCase(guess.DropCase)
	marks := p.Board().Marks
	for _, digit := range h.WrongNote.In.List() {
		marks = marks.NotIn(digit)
	}
	for _, digit := range h.WrongNote.Out.List() {
		marks = marks.Restore(guess.Cell{Digit: digit, Place: guess.AnyPlace}, rules)
	}
	for _, cell := range h.WrongNote.NotAt {
		marks = marks.Restore(cell, rules)
	}
	p.SetNotes(marks)
}

// A Stopwatch counts the time that a puzzle is on screen. The zero value is stopped.
type Stopwatch struct{ since time.Time }

// Start starts it, unless a seed is to repeat the game exactly.
func (w *Stopwatch) Start(p *Player) {
	if !p.Seeded() {
		w.since = p.Now()
	}
}

// Lap adds the whole seconds since the last lap to a puzzle, unless they come to less than minLap.
func (w *Stopwatch) Lap(p *Player, to *puzzle.Puzzle, minLap time.Duration) {
	elapsed := p.Now().Sub(w.since).Truncate(time.Second)
	if !w.since.IsZero() && elapsed >= minLap {
		to.Spend(int(elapsed.Seconds()))
		w.since = w.since.Add(elapsed)
	}
}

// A PuzzleEnding is what the store adds to a finished puzzle.
type PuzzleEnding struct {
	// Summary is the line of the results, in parts.
	Summary text.PuzzleSummary
	// Total is nil unless the puzzle was dealt at a level, and counts.
	Total *store.PuzzleTotal
}

// SummaryOf returns as much of a finished puzzle's summary as needs no store.
func (p *Player) SummaryOf(g store.Game) text.PuzzleSummary {
	summary := text.SummaryOf(g.Puzzle)
	summary.Counts = p.HasRecords(g) && summary.Graded()
	return summary
}

// ReadPuzzleEnding waits for the store, and may be called on any goroutine. The results stand without the store.
func (p *Player) ReadPuzzleEnding(g store.Game, justEnded bool) PuzzleEnding {
	r := g.Puzzle.Result()
	e := PuzzleEnding{Summary: p.SummaryOf(g)}
	saved, err := p.Store.Saved(g.ID)
	if err != nil || saved.Kind() != store.PuzzleKind {
		return e
	}
	e.Summary.Spoiled = saved.Puzzle.Spoiled
	e.Summary.Forked = saved.Origin == store.Forked
	if saved.Origin != store.Dealt || p.Recordless {
		return e
	}
	e.Summary.RatingChange = saved.RatingChange
	e.Summary.ComesBack = justEnded && r.Graded() && saved.Puzzle.Missed()
	misses, _ := p.Store.Misses(p.Now())
	e.Summary.MissesDue = len(misses.Due)
	progress, _ := p.Store.PuzzleProgress(p.Today())
	if justEnded && saved.RatingChange != nil {
		e.Summary.Rating = &progress.Rating
	}
	if r.Setup.Day == p.Today() {
		e.Summary.Streak = progress.DailyPuzzle.Current
	}
	if justEnded && (r.Setup.Purpose == puzzle.AtLevel || r.Setup.Purpose == puzzle.ForLearner) {
		total, _ := p.Store.PuzzleTotal(r.Setup.Level)
		e.Total = &total
	}
	return e
}
