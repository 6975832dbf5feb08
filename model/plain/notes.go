package plain

import (
	"regexp"
	"strconv"
	"strings"

	"caicai/engine/guess"
)

// The letters are those of the full screen's keys. A line comes here without its spaces.
var (
	// A mark is x, + or r, then digits, and perhaps a place: "x 89" or "+5 at 2".
	markCommand = regexp.MustCompile(`^([x+r])(\d[\d,、]*)(?:(?:@|at)(\d))?$`)
	// A clue's command is c or t, then the numbers of clues: "c 1,3".
	clueCommand = regexp.MustCompile(`^([ct])(\d[\d,、]*)$`)
	oneDigit    = regexp.MustCompile(`\d`)
	oneNumber   = regexp.MustCompile(`\d+`)
)

// takeNote carries out a typed line if it is about the notes, and reports whether it was.
func (c *console) takeNote(book guess.Notebook, rules guess.Rules, typed string) bool {
	isNote, problem := c.applyNote(book, rules, typed)
	if problem != "" {
		c.print(problem)
	} else if isNote {
		c.print(c.Notes(book.Board(), rules)...)
	}
	return isNote
}

// applyNote is takeNote, but leaves it to the caller to print the notes or the problem.
func (c *console) applyNote(book guess.Notebook, rules guess.Rules, typed string) (isNote bool, problem string) {
	if digits, found := strings.CutSuffix(typed, "+"); found { // That is the order of the full screen's keys.
		typed = "+" + digits
	}
	mark := markCommand.FindStringSubmatch(typed)
	clue := clueCommand.FindStringSubmatch(typed)
	switch {
	case typed == "n":
		c.print(c.Lines("plain.notes_keys")...)
	case typed == "u":
		book.UndoNotes()
	case typed == "y":
		book.RedoNotes()
	case typed == "clear":
		book.SetNotes(guess.Marks{})
	case typed == "s":
		book.ChangeCase(guess.OpenCase)
	case typed == "d":
		book.ChangeCase(guess.DropCase)
	case typed == "a":
		book.ChangeCase(guess.KeepCase)
	case mark != nil:
		problem = c.markDigits(book, rules, mark[1], mark[2], mark[3])
	case clue != nil:
		problem = c.markClues(book, rules, clue[1], clue[2])
	case strings.IndexAny(typed, "x+rct") == 0:
		problem = c.Say("plain.note_unclear")
	default:
		return false, ""
	}
	return true, problem
}

// markDigits makes all of its marks or, with a problem, none. An empty place stands for whole digits.
func (c *console) markDigits(book guess.Notebook, rules guess.Rules, verb, digits, place string) (problem string) {
	cell := guess.Cell{Place: guess.AnyPlace}
	if place != "" {
		cell.Place = int(place[0] - '1')
		if cell.Place < 0 || cell.Place >= rules.Digits {
			return c.Say("plain.no_such_place", place, rules.Digits)
		}
	}
	marks := book.Board().Marks
	for _, digit := range oneDigit.FindAllString(digits, -1) {
		cell.Digit = int(digit[0] - '0')
		switch {
		case !rules.Range.Has(cell.Digit):
			return c.Say("plain.no_such_digit", digit, rules.Range)
		case verb == "x":
			marks = marks.CrossOut(cell)
		case verb == "+":
			marks = marks.MarkIn(cell)
		default:
			marks = marks.Restore(cell, rules)
		}
	}
	book.SetNotes(marks)
	return ""
}

// markClues writes or ticks off all of the clues or, with a problem, none.
func (c *console) markClues(book guess.Notebook, rules guess.Rules, verb, numbers string) (problem string) {
	board := book.Board()
	marks := board.Marks
	for _, typed := range oneNumber.FindAllString(numbers, -1) {
		number, err := strconv.Atoi(typed)
		if err != nil || number < 1 || number > len(board.Turns) {
			return c.Say("plain.no_such_clue", typed)
		}
		turn := board.Turns[number-1]
		switch {
		case verb == "t":
			marks = marks.ToggleTick(number - 1)
		case turn.Outright(rules) == guess.NothingOutright:
			c.print(c.Say("notes.nothing_outright", turn.Guess))
		default:
			marks = marks.With(turn.Marks(rules))
		}
	}
	book.SetNotes(marks)
	return ""
}
