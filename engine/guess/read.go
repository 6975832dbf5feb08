package guess

import (
	"errors"
	"fmt"

	"caicai/engine/cluelist"
)

// ParseClue reads 1A2B as people write it: also 2B1A, A1B2, 12, 1,2, 1A for 1A0B, ●○○, and
// the notations of bulls and cows, black and white, strikes and balls, and hits and blows.
// The error is a *Refusal.
func ParseClue(typed string) (Clue, error) {
	// Every clue of every saved game comes through here, so the form that String writes skips the reader.
	if len(typed) == len("1A2B") && typed[1] == 'A' && typed[3] == 'B' {
		clue := Clue{typed[0] - '0', typed[2] - '0'}
		if max(clue.A, clue.B) <= MaxDigits {
			return clue, nil
		}
	}
	inPlace, misplaced, ok := cluelist.ReadClue(typed)
	if !ok {
		return Clue{}, &Refusal{Reason: NotClue}
	}
	return Clue{uint8(inPlace), uint8(misplaced)}, nil
}

// ParseClueFor is ParseClue for a known guess, which the text may repeat, as in
// 2468=1A2B. The error is a *Refusal.
func (r Rules) ParseClueFor(guess Number, typed string) (Clue, error) {
	turns, err := ReadClues(typed, r)
	switch {
	case err != nil || len(turns) != 1:
		return ParseClue(typed)
	case turns[0].Guess != guess:
		return Clue{}, &Refusal{Reason: OtherGuess, Turn: Turn{Guess: guess}}
	}
	return turns[0].Clue, nil
}

// ClueError is a part of a list of clues that cannot be read.
type ClueError struct {
	// Typed is that part, exactly as it was given.
	Typed string
	// Fault says why the part is no guess with a clue. It is empty if the part is one, but breaks the rules.
	Fault ClueFault
	Err   error
	// Line is the whole line that the part is on. LineNumber counts from 1, and is 0 in a text with no line break.
	Line       string
	LineNumber int
}

// A ClueFault is why a list of clues cannot be read.
type ClueFault = cluelist.Fault

func (e *ClueError) Error() string {
	if e.Fault != "" {
		return fmt.Sprintf("%q: %v", e.Typed, e.Fault)
	}
	return fmt.Sprintf("%q: %v", e.Typed, e.Err)
}

// Unwrap returns the *Refusal that says what is wrong.
func (e *ClueError) Unwrap() error { return e.Err }

func clueError(at cluelist.Source, err error) *ClueError {
	return &ClueError{Typed: at.Part, Err: err, Line: at.Whole, LineNumber: at.Line}
}

// ClueWords are the words of the languages in which clues may be written as sentences, labelled or headed.
type ClueWords = cluelist.Words

// A ClueList is a list of guesses with their clues, as it was read.
type ClueList struct {
	Turns []Turn
	// Typed holds each turn as it was written.
	Typed []string
	// Interpreted is set if anything was passed over, or reading took more than 1A2B as it stands.
	// The writer should then be shown how the list was read.
	Interpreted bool
}

// ReadClues is ReadClueList without any language's words.
func ReadClues(typed string, rules Rules) ([]Turn, error) {
	list, err := ReadClueList(typed, rules, ClueWords{})
	return list.Turns, err
}

// ReadClueList reads a list of guesses with their clues, as people write or paste
// one. If rules.Digits is 0, the guesses set the length. The error is a *ClueError.
func ReadClueList(typed string, rules Rules, words ClueWords) (ClueList, error) {
	read, err := cluelist.Read(typed, cluelist.Options{Words: words, Digits: rules.Digits, MaxRows: MaxClues})
	if unreadable, ok := errors.AsType[*cluelist.Error](err); ok {
		e := clueError(unreadable.Source, &Refusal{Reason: NotClue})
		e.Fault = unreadable.Fault
		return ClueList{}, e
	}
	if rules.Digits == 0 && len(read.Rows) > 0 {
		rules.Digits = max(min(len(read.Rows[0].Digits), rules.MaxDigits()), MinDigits)
	}
	list := ClueList{Interpreted: read.Interpreted}
	for i, row := range read.Rows {
		turn, err := rules.turnOf(row, i)
		if err != nil {
			return ClueList{}, clueError(row.Source, err)
		}
		list.Turns = append(list.Turns, turn)
		list.Typed = append(list.Typed, row.Source.Part)
	}
	return list, nil
}

// turnOf holds the row at an index of its list to the rules. The error is a *Refusal.
func (r Rules) turnOf(row cluelist.Row, index int) (Turn, error) {
	switch {
	case index == MaxClues:
		return Turn{}, &Refusal{Reason: TooManyClues, Wanted: MaxClues}
	case index > 0 && len(row.Digits) != r.Digits:
		return Turn{}, &Refusal{Reason: MixedLengths, Typed: len(row.Digits), Wanted: r.Digits}
	}
	guess, err := r.Parse(row.Digits)
	return Turn{guess, Clue{uint8(row.InPlace), uint8(row.Misplaced)}}, err
}
