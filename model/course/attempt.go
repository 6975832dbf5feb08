package course

import (
	"errors"
	"slices"

	"caicai/engine/guess"
	"caicai/views/text"
)

// missesBeforeWay is how many a page takes before it shows the way.
const missesBeforeWay = 2

// A Verdict is what a page thought of the player's last move.
type Verdict uint8

// The verdicts.
const (
	Neutral Verdict = iota
	Right
	Wrong
)

// An Attempt is a page being played. It is the guess.Notebook of that page, and takes only marks that follow.
type Attempt struct {
	Page
	// Reply answers the last move, or is nil.
	Reply   Words
	Verdict Verdict
	Done    bool
	// ShowsWay is set once the player has missed twice, or has asked.
	ShowsWay bool

	turns []guess.Turn
	notes guess.Notes
	// changes counts those that the player has made to the notes, and so may undo.
	changes int
	// pending holds a cross that does not follow, while a + could still make it a mark that does.
	pending *guess.Marks
	// misses counts those since the page was last put to the player, and earlierSlips what came before that.
	misses, earlierSlips int
}

func newAttempt(p Page) *Attempt {
	a := &Attempt{Page: p, turns: p.clues}
	a.notes.Set(p.given)
	if !p.supposed.IsEmpty() {
		a.notes.ChangeCase(guess.OpenCase)
		a.notes.Set(p.given.With(p.supposed))
	}
	return a
}

// slips returns what the page counts against the lesson's stars. Being shown the way counts at least once.
func (a *Attempt) slips() int {
	slips := a.misses
	if a.ShowsWay {
		slips = max(slips, 1)
	}
	return min(a.earlierSlips+slips, missesBeforeWay)
}

func (a *Attempt) reply(verdict Verdict, words Words) {
	a.Verdict = verdict
	a.Reply = words
}

func (a *Attempt) miss(why Words) {
	a.reply(Wrong, why)
	a.misses++
	a.ShowsWay = a.ShowsWay || a.misses >= missesBeforeWay
}

func (a *Attempt) finish(words Words) {
	a.reply(Right, words)
	a.Done = true
}

// Choose answers a choice with one of its options.
func (a *Attempt) Choose(option int) {
	if o := a.Options[option]; o.isRight {
		a.finish(both(say("course.right"), o.why))
	} else {
		a.miss(both(say("course.not_that"), o.why))
	}
}

// RightOption returns the index of the one that is.
func (a *Attempt) RightOption() int {
	return slices.IndexFunc(a.Options, func(o Option) bool { return o.isRight })
}

// Enter takes a typed number. The error is a *guess.Refusal. Only a number that breaks a clue counts as a miss.
func (a *Attempt) Enter(typed string) error {
	n, err := a.Rules.Parse(typed)
	if err == nil {
		err = guess.Fits(n, a.turns)
	}
	refusal, isRefused := errors.AsType[*guess.Refusal](err)
	switch {
	case isRefused && refusal.Reason == guess.AgainstClue:
		a.miss(misfit(n, refusal.Turn))
	case isRefused:
		a.reply(Neutral, func(t *text.Printer) string { return t.Refusal(refusal) })
	case a.Task == Solve:
		a.finish(say("course.solved", n))
	case a.Secret.Len() == 0:
		a.finish(both(say("course.right"), say("course.fits", n)))
	default:
		a.score(n)
	}
	return err
}

// score gives a guess its clue.
func (a *Attempt) score(n guess.Number) {
	turn := guess.Turn{Guess: n, Clue: guess.Score(a.Secret, n)}
	a.turns = append(slices.Clip(a.turns), turn)
	switch {
	case turn.Wins():
		a.finish(say("course.won", n))
	case a.Task == Guess:
		a.finish(say("course.gets", n, turn.Clue))
	default: // The next guess is the player's own again.
		a.earlierSlips = a.slips()
		a.misses = 0
		a.ShowsWay = false
		a.reply(Right, both(say("course.gets", n, turn.Clue), say("course.guess_again")))
	}
}
