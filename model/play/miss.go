package play

import (
	"errors"
	"slices"

	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/engine/store"
	"caicai/model/course"
	"caicai/views/text"
)

// NextMiss deals the missed puzzle that has waited longest, with its digits renamed.
type NextMiss struct{ request }

// ErrNoMiss is what opening a NextMiss gives if none is due.
var ErrNoMiss = errors.New("no missed puzzle is due")

func (NextMiss) opening(p *Player) Opening {
	g := p.newGame()
	rng := p.source.Stream("second try")
	now := p.Now()
	return Opening{Open: func() (store.Game, error) {
		misses, err := p.Store.Misses(now)
		if err != nil {
			return g, err
		}
		for _, id := range misses.Due {
			if missed, err := p.Store.Read(id); err == nil { // One that cannot be read holds up no other.
				g.Puzzle = missed.Puzzle.SecondTry(rng)
				g.RetryOf = id
				return g, nil
			}
		}
		return g, ErrNoMiss
	}}
}

// OpeningProblem words an error of an Opening.
func OpeningProblem(err error, unreadable text.ID) text.ID {
	if errors.Is(err, ErrNoMiss) {
		return "misses.none_due"
	}
	return unreadable
}

// LessonAfterMiss is solver work. It returns the lesson on the step that rules out a missed puzzle's first wrong
// answer or, without one, on its hardest step.
func LessonAfterMiss(p *puzzle.Puzzle) (lesson course.Lesson, found bool) {
	steps := slices.Collect(reason.Steps(p.Setup().Rules, p.Clues()))
	if p.Result().Wrong > 0 {
		return course.For(steps[puzzle.RulingStep(steps, p.FirstWrongAnswer())])
	}
	return course.For(reason.Hardest(steps))
}
