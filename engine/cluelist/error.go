package cluelist

import "fmt"

// A Fault is why a list was refused. Its value is the key of its message in the catalogs.
type Fault string

// The faults. Each comment says what the Part of the error's Source is.
const (
	NoRows         Fault = "no_rows"         // the first line of a text that has no guess at all
	NoClue         Fault = "no_clue"         // a guess that no clue follows
	NoGuess        Fault = "no_guess"        // a clue, or a piece of one, that follows no guess
	UnknownWord    Fault = "unknown_word"    // a word that could change what a clue means
	UnknownLabel   Fault = "unknown_label"   // a label or heading that does not say which bare count is which
	Leftover       Fault = "leftover"        // a number or count that is part of neither a guess nor its clue
	Signed         Fault = "signed"          // bare counts with plus or minus signs
	BadCell        Fault = "bad_cell"        // the heading of a column whose cell does not hold what it should
	Contradiction  Fault = "contradiction"   // counts that disagree with each other
	Unclear        Fault = "unclear"         // a sentence of known words that gives no two counts
	Unplaced       Fault = "unplaced"        // a sentence that does not say whether its right digits are in place
	DoubtfulB      Fault = "doubtful_b"      // a B that could be a bull, or a misplaced digit
	DoubtfulNumber Fault = "doubtful_number" // a guess such as 3,579, which could be row 3 and the guess 579
	DoubtfulDigit  Fault = "doubtful_digit"  // a digit that could end the guess, or begin the clue
	WrongCount     Fault = "wrong_count"     // a first line that gives another number of clues than there are
)

// An Error is a fault, and where it is.
type Error struct {
	Fault  Fault
	Source Source
}

func (e *Error) Error() string { return fmt.Sprintf("%s: %q", e.Fault, e.Source.Part) }

func (t text) fault(fault Fault, at span) *Error { return &Error{fault, t.source(at)} }
