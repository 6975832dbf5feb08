// Package cluelist reads guesses with their clues, as people write or paste them. It
// settles a list's notation and headings once, for the whole list, and refuses
// whatever could still mean two things. It knows nothing of a game's rules.
package cluelist

import (
	"slices"
	"strconv"
)

// A Row is one guess with its clue.
type Row struct {
	Digits             string
	InPlace, Misplaced int
	Source             Source
}

// A List is all the rows of a text.
type List struct {
	Rows []Row
	// Interpreted is set if any row needed more than reading 1A2B, or 1 2, as it stands.
	Interpreted bool
}

// A Fault is why a list was refused.
type Fault uint8

// The faults.
const (
	// Unreadable is text that is no guess with a clue.
	Unreadable Fault = iota
	// Unplaced is a sentence that does not say whether its right digits are in place.
	Unplaced
	// DoubtfulB is a B that could be a bull, or a misplaced digit.
	DoubtfulB
	// DoubtfulNumber is a guess such as 3,579, which could be row 3 and the guess 579.
	DoubtfulNumber
	// DoubtfulOrder is two bare counts under a heading that may put them either way round.
	DoubtfulOrder
	// WrongCount is a first line that gives another number of clues than there are.
	WrongCount
)

// An Error is a fault, and where it is.
type Error struct {
	Fault  Fault
	Source Source
}

func (e *Error) Error() string { return "cannot read " + strconv.Quote(e.Source.Part) }

// Options say what is known before reading.
type Options struct {
	Words Words
	// Digits is the length of the guesses, or 0 if the list is to set it.
	Digits int
	// MostRows is the longest list that is wanted. Reading stops at the row after that.
	MostRows int
}

// Read returns the rows of a text. The error is an *Error.
func Read(typed string, options Options) (List, error) {
	s := newScanner(typed, newLexicon(options.Words), options.MostRows)
	above := s.readPreamble()
	rows, fault := s.readRows(above.heading)
	if fault == nil {
		fault = above.check(len(rows))
	}
	if fault == nil {
		fault = settleNumbers(rows, options.Digits)
	}
	if fault != nil {
		return List{}, fault
	}
	return settleClues(rows, above.heading)
}

// A row is a Row as it was written, before the rest of its list has had a say.
type row struct {
	digits string
	reply  reply
	source Source
	// lead is the number before a guess such as 3,579, until it is settled whether that is part of the guess.
	lead string
	// leadLooksLikeRow is set if what follows the guess is how a row goes on, and not how a spreadsheet's cell ends.
	leadLooksLikeRow bool
	interpreted      bool
}

// readRows reads all that is under a heading, which may be empty.
func (s *scanner) readRows(h heading) ([]row, *Error) {
	table, isTable := h.tableOver(s.line())
	if !isTable {
		return s.readFreely()
	}
	if !table.plain {
		return s.readTable(table)
	}
	// Under a plain heading, rows need not keep to its columns.
	start := s.at
	rows, fault := s.readFreely()
	hasLead := slices.ContainsFunc(rows, func(r row) bool { return r.lead != "" })
	cellsSettleLead := hasLead && (table.delimiter == '\t' || table.delimiter == ';')
	if fault == nil && !cellsSettleLead {
		return rows, nil
	}
	s.at = start
	tableRows, tableFault := s.readTable(table)
	// If both fail, the reading that came further has the likelier fault.
	if tableFault != nil && (fault == nil || tableFault.Source.Line <= fault.Source.Line) {
		return rows, fault
	}
	return tableRows, tableFault
}
