package course

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"caicai/engine/guess"
	"caicai/views/text"
)

// cluePages score one guess, and have the player score some more. The clues come in rising order of difficulty.
func cluePages(l Lesson, rng *rand.Rand) (pages []Page) {
	for i, clue := range []guess.Clue{{A: 1, B: 1}, {A: 1}, {B: 1}, {B: 2}, {A: 1, B: 2}} {
		secret := l.Rules().Random(rng)
		tried := l.Rules().Random(rng)
		for guess.Score(secret, tried) != clue {
			tried = l.Rules().Random(rng)
		}
		why := func(t *text.Printer) string { return t.Scoring(secret, tried) }
		page := Page{
			Text:     say("course.secret_is", secret),
			Question: say("course.which_clue", tried),
			Why:      why,
			advice:   "course.digit_by_digit",
		}
		page.Accepts = func(typed string) bool {
			given, err := guess.ParseClue(typed)
			return err == nil && given == clue
		}
		if i == 0 {
			page = Page{Clues: []guess.Turn{{Guess: tried, Clue: clue}}, Text: func(t *text.Printer) string {
				lines := []string{t.Say("lesson_text.clue"), t.Say("course.secret_is", secret), why(t)}
				return strings.Join(lines, "\n")
			}}
		}
		pages = append(pages, page)
	}
	return pages
}

// A choice is two guesses in a game with few numbers left: one that tells them all apart, and one that does not.
type choice struct {
	clues      []guess.Turn
	left       []guess.Number
	good, poor guess.Number
}

// worstCase returns the most numbers that a guess may leave.
func worstCase(left []guess.Number, tried guess.Number) int {
	sizes := map[guess.Clue]int{}
	for _, n := range left {
		sizes[guess.Score(n, tried)]++
	}
	return slices.Max(slices.Collect(maps.Values(sizes)))
}

func newChoice(rules guess.Rules, rng *rand.Rand) choice {
	const numbersLeft = 3
	const guesses = 3
	for {
		c := choice{}
		secret := rules.Random(rng)
		for range guesses {
			tried := rules.Random(rng)
			c.clues = append(c.clues, guess.Turn{Guess: tried, Clue: guess.Score(secret, tried)})
		}
		c.left = rules.Fitting(c.clues)
		if len(c.left) != numbersLeft {
			continue
		}
		good := slices.IndexFunc(c.left, func(n guess.Number) bool { return worstCase(c.left, n) == 1 })
		poor := slices.IndexFunc(c.left, func(n guess.Number) bool { return worstCase(c.left, n) > 1 })
		if good >= 0 && poor >= 0 {
			c.good = c.left[good]
			c.poor = c.left[poor]
			return c
		}
	}
}

func (c choice) situation(t *text.Printer) string {
	return t.Say("course.still_possible", c.left[0], c.left[1], c.left[2])
}

func (c choice) why(t *text.Printer) string {
	clues := func(tried guess.Number) string {
		var each []string
		for _, n := range c.left {
			each = append(each, t.Say("course.would_give", n, guess.Score(n, tried)))
		}
		return strings.Join(each, t.Say("join.list"))
	}
	return t.Say("course.poor_guess", c.poor, clues(c.poor)) + "\n" + t.Say("course.good_guess", c.good, clues(c.good))
}

// guessPages compare two guesses, and have the player choose between others.
func guessPages(l Lesson, rng *rand.Rand) []Page {
	worked := newChoice(l.Rules(), rng)
	pages := []Page{{Clues: worked.clues, Text: func(t *text.Printer) string {
		return strings.Join([]string{t.Say("lesson_text.guess"), worked.situation(t), worked.why(t)}, "\n")
	}}}
	for range 1 + exercises {
		c := newChoice(l.Rules(), rng)
		offered := slices.SortedFunc(slices.Values([]guess.Number{c.good, c.poor}), guess.Number.Compare)
		pages = append(pages, Page{
			Clues: c.clues, Text: c.situation, Question: say("course.which_guess", offered[0], offered[1]), Why: c.why,
			Accepts: func(typed string) bool {
				n, err := l.Rules().Parse(typed)
				return err == nil && n == c.good
			},
		})
	}
	return pages
}
