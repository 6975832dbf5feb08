package text

import (
	"fmt"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/store"
)

// A PuzzleSummary is a finished puzzle, with what it did to the player's record.
type PuzzleSummary struct {
	puzzle.Result
	Answer       guess.Number
	WrongAnswers []guess.Number
	// Counts is set if the puzzle goes into the player's record, as a clean solve or as a miss.
	Counts bool
	// RatingChange is nil unless the puzzle was rated.
	RatingChange *store.RatingChange
	// Rating is the player's as it now stands. It is nil unless the puzzle has just changed it.
	Rating *puzzle.Rating
	// ComesBack is set if it has just been listed among the player's misses.
	ComesBack bool
	// MissesDue is how many missed puzzles can be tried again today.
	MissesDue int
	// Lesson is the title of the one that is offered, if any is.
	Lesson ID
	// Streak is that of the daily puzzle, if this is today's.
	Streak int
	// Forked is set if another copy of the program went on with the puzzle first.
	Forked bool
}

// SummaryOf returns as much of a summary as the puzzle itself knows.
func SummaryOf(p *puzzle.Puzzle) PuzzleSummary {
	return PuzzleSummary{Result: p.Result(), Answer: p.Answer(), WrongAnswers: p.WrongAnswers()}
}

// PuzzleEnding says how a puzzle ended.
func (p *Printer) PuzzleEnding(s PuzzleSummary) string {
	switch {
	case s.Outcome != puzzle.Solved:
		return p.Say("guess.answer", s.Answer)
	case s.Spoiled, s.Forked:
		return p.sentences(p.Say("puzzle.solved", s.Answer), p.Say("puzzle.spoiled"))
	case s.Clean() && s.Setup.Purpose == puzzle.SecondTry:
		return p.Say("misses.cleared", s.Answer)
	case s.Clean():
		return p.Say("puzzle.clean", s.Answer)
	case s.Counts: // It is a miss, so it is not cheered as a solve.
		return p.Say("puzzle.got_there", s.Answer)
	}
	return p.Say("puzzle.solved", s.Answer)
}

// MissNote says what made a puzzle a miss, and that it comes back, a sentence for each.
func (p *Printer) MissNote(s PuzzleSummary) (sentences []string) {
	if causes := p.MissCauses(s.Result, s.WrongAnswers); causes != nil && s.Counts {
		sentences = append(sentences, p.Say("misses.because", strings.Join(causes, p.Say("join.clause"))))
	}
	if s.ComesBack {
		sentences = append(sentences, p.Say("misses.comes_back"))
	}
	if s.Counts && s.Setup.Purpose == puzzle.SecondTry {
		sentences = append(sentences, p.Say("misses.left", s.MissesDue))
	}
	return sentences
}

// MissCauses lists a puzzle's first few wrong answers, and counts its hints.
func (p *Printer) MissCauses(r puzzle.Result, wrong []guess.Number) (causes []string) {
	const maxListed = 3
	if len(wrong) > 0 {
		listed := each(wrong[:min(len(wrong), maxListed)], guess.Number.String)
		if r.Wrong > len(listed) {
			listed = append(listed, "...")
		}
		causes = append(causes, p.Count("misses.wrong", r.Wrong, strings.Join(listed, p.Say("join.list"))))
	}
	if r.Hints > 0 {
		causes = append(causes, p.Count("misses.hints", r.Hints))
	}
	return causes
}

// OwnRating words a player's rating, as in "Your rating: 650, provisional".
func (p *Printer) OwnRating(r puzzle.Rating) string {
	return p.provisional(p.Say("puzzle.your_rating", r.Points()), r.Provisional())
}

// ShortRating is OwnRating for a menu, as in "Rating 650, provisional".
func (p *Printer) ShortRating(r puzzle.Rating) string {
	return p.provisional(p.Say("puzzle.rating_now", r.Points()), r.Provisional())
}

// RatingChange words what a puzzle did to it, as in "Your rating: 650 (+150), provisional".
func (p *Printer) RatingChange(c store.RatingChange) string {
	rating := p.Say("puzzle.rating_change", c.After, signed(c.Gain()))
	switch {
	case c.Gain() != 0:
	case c.After == puzzle.MinRating:
		rating = p.Say("puzzle.rating_floor", c.After)
	default:
		rating = p.Say("puzzle.rating_stays", c.After)
	}
	return p.provisional(rating, c.Provisional)
}

// RatingOutlook says how a rating will move from here, a sentence for each fact, with the nearest first.
func (p *Printer) RatingOutlook(r puzzle.Rating) []string {
	if !r.Provisional() {
		return []string{p.Say("puzzle.settled")}
	}
	left := p.Count("puzzle.settles_in", puzzle.ProvisionalPuzzles-r.Played)
	switch {
	case r.Climb() > 0:
		return []string{p.Say("puzzle.climbing", r.Climb()), left}
	case r.Points() < puzzle.MaxRating:
		return []string{p.Count("puzzle.slowed", r.SolvesToForgive()), left}
	}
	return []string{left}
}

func signed(n int) string { return fmt.Sprintf("%+d", n) }

func (p *Printer) provisional(rating string, isProvisional bool) string {
	if isProvisional {
		return p.Say("puzzle.provisional", rating)
	}
	return rating
}

// SummaryParts words the puzzle's own figures, as in "Puzzle rated 1340", "1:42" and "Swap".
func (p *Printer) SummaryParts(s PuzzleSummary) (parts []string) {
	if s.Graded() {
		parts = append(parts, p.Say("puzzle.rated", s.Grade.Points))
	}
	if s.Seconds > 0 {
		parts = append(parts, Clock(s.Seconds))
	}
	if s.Graded() {
		parts = append(parts, p.Say("puzzle.needed", p.Say("technique."+ID(s.Grade.Technique))))
	}
	if s.Streak > 0 {
		parts = append(parts, p.Count("daily.in_a_row", s.Streak))
	}
	return parts
}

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

func (p *Printer) puzzleStanding(r *puzzle.Result) string {
	switch {
	case r.Outcome == puzzle.Unsolved && r.Setup.Day != "":
		return p.Say("menu.in_progress")
	case r.Outcome == puzzle.Unsolved:
		return p.PuzzleVariant(r.Setup)[0]
	case r.Outcome == puzzle.Solved && r.Spoiled:
		return p.Say("standing.spoiled")
	case r.Outcome == puzzle.Solved && r.Seconds > 0:
		return p.Say("standing.solved_in", Clock(r.Seconds))
	}
	return p.Say("standing." + ID(r.Outcome))
}

// PuzzleVerdict is a saved puzzle's result in a list. It tells a miss from a clean solve, and gives any
// change of rating.
func (p *Printer) PuzzleVerdict(e store.Entry) string {
	r := e.Puzzle
	verdict := p.Say("standing.solved")
	switch {
	case !r.Judged():
		return p.Say("history.unfinished")
	case r.Outcome == puzzle.GaveUp:
		verdict = p.Say("standing.gave_up")
	case r.Missed() && r.Setup.Purpose == puzzle.ForLearner && e.Finished:
		verdict = p.Say("standing.helped")
	case r.Missed():
		verdict = p.Say("standing.missed")
	}
	if e.RatingChange != nil && e.RatingChange.Gain() != 0 {
		return verdict + " " + signed(e.RatingChange.Gain())
	}
	return verdict
}

// PuzzleFacts lists what a saved puzzle's verdict leaves out.
func (p *Printer) PuzzleFacts(e store.Entry) []string {
	r := *e.Puzzle
	facts := p.MissCauses(r, e.WrongAnswers)
	if r.Spoiled {
		facts = append(facts, p.Say("standing.spoiled"))
	}
	if c := e.RatingChange; c != nil {
		facts = append(facts, p.Say("history.rating", c.Before, c.After))
	}
	if e.Finished && r.Graded() {
		facts = append(facts, p.Say("puzzle.rated", r.Grade.Points))
	}
	if e.Finished && r.Seconds > 0 {
		facts = append(facts, Clock(r.Seconds))
	}
	if !e.Finished && r.Judged() {
		facts = append(facts, p.Say("history.unfinished"))
	}
	return facts
}
