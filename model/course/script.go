package course

import (
	"math/rand/v2"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

// A script is a page as it is written. It is plain text, so that the tables can be read at a glance.
//
// Marks are written as in plain mode: "x89" crosses out 8 and 9, "+5" marks 5 as in, and "+5@2" puts it second.
type script struct {
	task  Task
	clues string
	// given holds the marks that the page opens with, and supposed those of a case that is open on it.
	given, supposed string
	// goal holds the marks that finish a marking task.
	goal string
	// secret is the number that a guess is scored against. tried is a guess that is shown under it.
	secret, tried string
	// place is the digit of that guess which is asked about, from 1, and credited how many have their marks shown.
	place, credited int
	// options are the choices, where they are not always the same.
	options string
	// left holds the numbers that are still possible, where the clues do not tell them.
	left string
	// keys replaces the usual reminder of the keys.
	keys Keys
	// shows is the case that is new on this page.
	shows reason.Case
}

// A renaming reads a script with its digits renamed.
type renaming struct{ guess.Renaming }

// renamingFor returns the same for the same play, so that a lesson which was left goes on as it was.
// The first play has the digits as they were written.
func renamingFor(lesson, plays int) renaming {
	if plays == 0 {
		return renaming{}
	}
	return renaming{guess.Classic().RandomRenaming(rand.New(rand.NewPCG(uint64(lesson), uint64(plays))))}
}

// digits renames a text that holds only digits.
func (r renaming) digits(written string) string {
	return strings.Map(func(digit rune) rune { return '0' + rune(r.Digit(int(digit-'0'))) }, written)
}

// The readers below panic on a fault, since the scripts are constants and the tests read all of them.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (r renaming) number(written string) guess.Number {
	if written == "" {
		return guess.Number{}
	}
	return must(guess.Rules{Digits: len(written)}.Parse(r.digits(written)))
}

func (r renaming) numbers(written string) (numbers []guess.Number) {
	for word := range strings.FieldsSeq(written) {
		numbers = append(numbers, r.number(word))
	}
	return numbers
}

func (r renaming) turns(written string) (turns []guess.Turn) {
	for word := range strings.FieldsSeq(written) {
		played, clue, _ := strings.Cut(word, "=")
		turns = append(turns, guess.Turn{Guess: r.number(played), Clue: must(guess.ParseClue(clue))})
	}
	return turns
}

// A Mark is one press of a key in the notes.
type Mark struct {
	guess.Cell
	In bool
}

func (m Mark) on(marks guess.Marks) guess.Marks {
	if m.In {
		return marks.MarkIn(m.Cell)
	}
	return marks.CrossOut(m.Cell)
}

func (r renaming) marks(written string) (marks []Mark) {
	for word := range strings.FieldsSeq(written) {
		digits, place, hasPlace := strings.Cut(word[1:], "@")
		mark := Mark{Cell: guess.Cell{Place: guess.AnyPlace}, In: word[0] == '+'}
		if hasPlace {
			mark.Place = int(place[0] - '1')
		}
		for _, digit := range r.digits(digits) {
			mark.Digit = int(digit - '0')
			marks = append(marks, mark)
		}
	}
	return marks
}

func together(marks []Mark) (all guess.Marks) {
	for _, m := range marks {
		all = m.on(all)
	}
	return all
}
