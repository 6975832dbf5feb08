package course

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/reason"
	"caicai/views/text"
)

// A Task is what a page asks the player to do.
type Task uint8

// The tasks that are a choice.
const (
	// Credit asks what one digit of a guess earns, and Score what the whole guess does.
	Credit Task = iota
	Score
	// PickFitting asks which number fits the clues, PickBroken which clue the
	// notes break, and PickBest which guess tells the most.
	PickFitting
	PickBroken
	PickBest

	// Note asks for marks in the notes. With Suppose, they must be inside a case.
	Note
	Suppose

	// Solve asks for the one number that fits, Guess for any that does, and Play for guesses until one is the secret.
	Solve
	Guess
	Play
)

// IsChoice reports whether the player picks one of some options.
func (t Task) IsChoice() bool { return t < Note }

// IsMarking reports whether every key goes to the notes.
func (t Task) IsMarking() bool { return t == Note || t == Suppose }

// Keys names the keys that a page reminds the player of. Each front end has its own words for them.
type Keys string

// The reminders.
const (
	choosing      Keys = "choose"
	crossing      Keys = "cross"
	markingIn     Keys = "mark_in"
	markingBoth   Keys = "mark_both"
	crossingPlace Keys = "cross_place"
	placing       Keys = "place"
	writingClue   Keys = "write_clue"
	opening       Keys = "open_case"
	dropping      Keys = "drop_case"
	answering     Keys = "answer"
	guessing      Keys = "guess"
)

// Words are put into a language when they are shown.
type Words func(*text.Printer) string

func say(id text.ID, args ...any) Words {
	return func(t *text.Printer) string { return t.Say(id, args...) }
}

// both sets one sentence after another.
func both(first, second Words) Words {
	return func(t *text.Printer) string { return t.Say("join.sentences", first(t), second(t)) }
}

// A Page is a script with its digits named, ready to be shown.
type Page struct {
	Task  Task
	Rules guess.Rules
	Text  Words
	Keys  Keys
	// Secret is shown over Tried, if that is set. Place is the digit asked about, or -1, and
	// Credited how many of the digits have their marks shown.
	Secret, Tried   guess.Number
	Place, Credited int
	// Question and Options are those of a choice.
	Question Words
	Options  []Option
	// HasNotes says that the notes are in view from the start, and HasPlaces that they have a row for each place.
	HasNotes, HasPlaces bool

	clues           []guess.Turn
	given, supposed guess.Marks
	goal            []Mark
	// cases are those that the player has been shown by now.
	cases []reason.Case
}

// defaultDigits is the length of the numbers on a page that has none.
const defaultDigits = 3

func (l Lesson) page(index int, r renaming) Page {
	s := l.pages[index]
	id := "lesson_page." + l.name + "_" + text.ID(strconv.Itoa(index+1))
	p := Page{
		Task:      s.task,
		Rules:     guess.Rules{Digits: defaultDigits},
		Text:      func(t *text.Printer) string { return t.Renamed(id, r.digits) },
		Secret:    r.number(s.secret),
		Tried:     r.number(s.tried),
		Place:     s.place - 1,
		Credited:  s.credited,
		HasNotes:  s.task == Solve || s.goal+s.supposed != "",
		HasPlaces: s.task >= Solve || strings.Contains(s.given+s.goal, "@"),
		clues:     r.turns(s.clues),
		given:     together(r.marks(s.given)),
		supposed:  together(r.marks(s.supposed)),
		goal:      r.marks(s.goal),
		cases:     l.casesBy(index),
	}
	if len(p.clues) > 0 {
		p.Rules.Digits = p.clues[0].Guess.Len()
	}
	p.Keys = cmp.Or(s.keys, p.usualKeys())
	if s.task.IsChoice() {
		p.Question, p.Options = p.choice(s, r)
	}
	return p
}

func (p Page) usualKeys() Keys {
	marksIn := p.AsksForIn()
	crosses := slices.ContainsFunc(p.goal, func(m Mark) bool { return !m.In })
	switch {
	case p.Task.IsChoice():
		return choosing
	case p.Task == Solve:
		return answering
	case !p.Task.IsMarking():
		return guessing
	case p.goal[0].Place != guess.AnyPlace && marksIn:
		return placing
	case p.goal[0].Place != guess.AnyPlace:
		return crossingPlace
	case marksIn && crosses:
		return markingBoth
	case marksIn:
		return markingIn
	}
	return crossing
}

// AsksForIn reports whether the page asks for any digit to be marked as in.
func (p Page) AsksForIn() bool { return slices.ContainsFunc(p.goal, func(m Mark) bool { return m.In }) }

// FirstRow returns the row of the notes that the cursor starts in. That is the first place's,
// if the page asks for marks in places.
func (p Page) FirstRow() int {
	if len(p.goal) > 0 && p.goal[0].Place != guess.AnyPlace {
		return 0
	}
	return guess.AnyPlace
}
