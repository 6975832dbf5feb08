package course

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/views/text"
)

// techniquePages show one step, have the player make another, and give puzzles that need the
// technique and nothing later.
func techniquePages(l Lesson, rng *rand.Rand) []Page {
	deal := func() *puzzle.Puzzle {
		return puzzle.Deal(puzzle.Spec{
			Rules:     l.Rules(),
			Technique: l.technique,
			Rating:    puzzle.MinRating,
			Lesson:    l.Number,
		}, rng)
	}
	example := func() Page {
		for {
			clues := deal().Clues()
			for step := range reason.Steps(l.Rules(), clues) {
				step.Answer = guess.Number{}
				if l.isPlainExample(step, clues) {
					return Page{Clues: clues, Step: &step}
				}
			}
		}
	}
	worked := example()
	worked.Text = say("lesson_text." + l.name)
	pages := []Page{worked, l.ask(example())}
	for range exercises {
		pages = append(pages, Page{Puzzle: deal()})
	}
	return pages
}

// isPlainExample reports whether a step shows the lesson's technique, and has a point that one digit can answer.
func (l Lesson) isPlainExample(s reason.Step, clues []guess.Turn) bool {
	switch {
	case s.Needs() != l.technique || len(s.Clues) == 0:
		return false
	case len(s.Follows) > 0 && l.technique.Rung() < reason.ByPlaces.Rung():
		return false
	case s.Pattern == reason.AllFound: // It makes ten marks at once.
		return false
	case l.technique == reason.ByAddingUp:
		first := s.Turns[0].Clue
		second := s.Turns[1].Clue
		return s.Pattern == reason.AddUp && int(first.A+first.B+second.A+second.B) == l.digits && s.Digits == 0
	case l.technique == reason.BySwapping:
		shared := guess.Digits(s.Turns[0].Guess.DigitSet() & s.Turns[1].Guess.DigitSet())
		return shared.Len() == l.digits-1 && s.Claim.In != 0
	case s.Supposes():
		const oneLinkAndItsClash = 2
		return len(s.Then) == oneLinkAndItsClash && len(s.Then[1].Clues) == 1 && len(l.failing(s, clues)) == 1
	}
	return s.Claim.In|s.Claim.Out != 0 || s.Claim.At != nil
}

// failing returns the rows, from 1, that no number fits once a supposition has come to its clash.
func (l Lesson) failing(s reason.Step, clues []guess.Turn) (rows []int) {
	supposed := s.Then[len(s.Then)-1].Known
	for i := range clues {
		if !slices.ContainsFunc(l.Rules().Fitting(clues[i:i+1]), supposed.Allows) {
			rows = append(rows, i+1)
		}
	}
	return rows
}

// ask turns an example into a question. Any digit that follows from the step's clues is a
// right answer, whether or not the step names it.
func (l Lesson) ask(p Page) Page {
	s := *p.Step
	rules := l.Rules()
	p.Text = func(t *text.Printer) string {
		return t.Say("join.sentences", t.Say("course.your_turn"), t.Lead(s))
	}
	isRuledOut := func(n guess.Number) bool { return !s.Known.Allows(n) }
	follows := rules.GridOf(slices.DeleteFunc(rules.Fitting(s.Turns), isRuledOut))
	answer := guess.Digits(rules.Fitting(p.Clues)[0].DigitSet())
	switch {
	case s.Supposes():
		row := l.failing(s, p.Clues)[0]
		p.Text = say("course.your_turn")
		p.ShownLines = len(s.Then)
		p.Question = say("course.which_fails")
		p.Accepts = func(typed string) bool {
			return slices.Contains([]string{strconv.Itoa(row), p.Clues[row-1].Guess.String()}, engine.FoldNumber(typed))
		}
	case s.Claim.At != nil:
		place := s.Claim.At[0].Place
		p.Question = func(t *text.Printer) string { return t.Say("course.which_at", t.Lines("reason.places")[place]) }
		p.Accepts = isAmong(follows.Open(place))
	case s.Claim.In != 0:
		p.Question = say("course.which_in")
		p.Accepts = isAmong(follows.In &^ s.Known.In)
		p.isTrue = isAmong(answer)
	default:
		p.Question = say("course.which_out")
		p.Accepts = isAmong(follows.Out(rules.Digits) &^ s.Known.Out(rules.Digits))
		p.isTrue = isAmong(^answer)
	}
	return p
}

// isAmong accepts one or more digits, however they are set apart, if they are all right.
func isAmong(right guess.Digits) func(string) bool {
	return func(typed string) bool {
		typed = strings.NewReplacer(",", "", "、", "").Replace(engine.FoldNumber(typed))
		isWrong := func(char rune) bool {
			digit, err := strconv.Atoi(string(char))
			return err != nil || !right.Has(digit)
		}
		return typed != "" && !strings.ContainsFunc(typed, isWrong)
	}
}
