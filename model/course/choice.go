package course

import (
	"slices"
	"strings"

	"caicai/engine/guess"
	"caicai/views/text"
)

// An Option is one answer of a choice. Which is right is worked out, and never written in a script.
type Option struct {
	Label   Words
	isRight bool
	// why says why it is right, or why it is not.
	why Words
}

func literal(label string) Words { return func(*text.Printer) string { return label } }

func (p Page) choice(s script, r renaming) (question Words, options []Option) {
	switch p.Task {
	case Credit:
		return say("course.ask_credit", p.Tried.Digit(p.Place)), p.creditOptions()
	case Score:
		return say("course.ask_clue", p.Tried), p.scoreOptions(s.options)
	case PickFitting:
		return say("course.ask_fitting"), p.fittingOptions(r.numbers(s.options))
	case PickBroken:
		return say("course.ask_broken"), p.brokenOptions()
	default:
		left := r.numbers(s.left)
		if left == nil {
			left = p.Rules.Fitting(p.clues)
		}
		return say("course.ask_best"), bestOptions(r.numbers(s.options), left)
	}
}

func (p Page) creditOptions() (options []Option) {
	earned := guess.Credits(p.Secret, p.Tried)[p.Place]
	why := func(t *text.Printer) string { return t.Earning(p.Secret, p.Tried, p.Place) }
	for _, credit := range []guess.Credit{guess.CreditA, guess.CreditB, guess.NoCredit} {
		label := func(t *text.Printer) string { return t.Credit(credit) }
		options = append(options, Option{Label: label, isRight: credit == earned, why: why})
	}
	return options
}

func (p Page) scoreOptions(clues string) (options []Option) {
	why := func(t *text.Printer) string { return t.Scoring(p.Secret, p.Tried) }
	for clue := range strings.FieldsSeq(clues) {
		isRight := clue == guess.Score(p.Secret, p.Tried).String()
		options = append(options, Option{Label: literal(clue), isRight: isRight, why: why})
	}
	return options
}

func (p Page) fittingOptions(numbers []guess.Number) (options []Option) {
	for _, n := range numbers {
		option := Option{Label: literal(n.String()), isRight: true, why: say("course.fits", n)}
		if row := guess.RuledOut(n, p.clues); row >= 0 {
			option.isRight = false
			option.why = misfit(n, p.clues[row])
		}
		options = append(options, option)
	}
	return options
}

// misfit shows why a number cannot be the secret.
func misfit(n guess.Number, broken guess.Turn) Words {
	return func(t *text.Printer) string { return t.WhyNot(n, broken) }
}

func (p Page) brokenOptions() (options []Option) {
	notes := p.given.With(p.supposed).Grid(p.Rules)
	for _, clue := range p.clues {
		option := Option{Label: literal(clue.Guess.String()), isRight: true}
		option.why = func(t *text.Printer) string {
			return t.NotesFault(guess.Board{Turns: []guess.Turn{clue}, Grid: notes}, p.Rules)
		}
		fitting := p.Rules.Fitting([]guess.Turn{clue})
		if i := slices.IndexFunc(fitting, notes.Allows); i >= 0 {
			option.isRight = false
			option.why = say("course.still_holds", clue.Guess, fitting[i])
		}
		options = append(options, option)
	}
	return options
}

// bestOptions takes for right the guess that leaves the fewest numbers at worst.
func bestOptions(guesses, left []guess.Number) (options []Option) {
	worst := make([]int, len(guesses))
	for i, played := range guesses {
		sharing := map[guess.Clue]int{}
		for _, secret := range left {
			sharing[guess.Score(secret, played)]++
			worst[i] = max(worst[i], sharing[guess.Score(secret, played)])
		}
	}
	for i, played := range guesses {
		why := func(t *text.Printer) string { return t.Splitting(played, left, worst[i]) }
		isRight := worst[i] == slices.Min(worst)
		options = append(options, Option{Label: literal(played.String()), isRight: isRight, why: why})
	}
	return options
}
