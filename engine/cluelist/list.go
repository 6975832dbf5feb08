// Package cluelist reads guesses with their clues, as people write or paste them. It knows nothing of a game's rules.
//
// It accepts only what it can account for. The text is cut into tokens, and each line is then one of three things:
// a record of a table (table.go), rows written freely (row.go), or a line without a guess, such as a title or
// headings (remark.go). Each says which tokens it may pass over, and the first token that none may is refused by name.
package cluelist

import (
	"cmp"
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
	// Interpreted is set if anything was passed over, or took more than reading 1A2B or 1 2 as it stands.
	Interpreted bool
}

// Options say what is known before reading.
type Options struct {
	Words Words
	// Digits is the length of the guesses, or 0 if the list is to set it.
	Digits int
	// MaxRows is the longest list that is wanted. Reading stops at the row after that.
	MaxRows int
}

// A reader holds what has been learnt of a text so far.
type reader struct {
	text
	lexicon lexicon
	options Options
	rows    []row
	// heading is the last that was seen.
	heading heading
	// mentionsBulls is set if a title does, which makes a B on its own doubtful.
	mentionsBulls bool
	// interpreted becomes List.Interpreted.
	interpreted bool
}

// Read returns the rows of a text. The error is an *Error.
func Read(typed string, options Options) (List, error) {
	r := &reader{text: newText(typed), lexicon: newLexicon(options.Words), options: options}
	r.eraseBoard()
	if err := r.readList(r.tokens(span{0, len(r.folded)})); err != nil {
		return List{}, err
	}
	if err := cmp.Or(r.checkFirstDigits(), r.resolveThousands()); err != nil {
		return List{}, err
	}
	rows, err := r.resolveClues()
	if err != nil {
		return List{}, err
	}
	return List{Rows: rows, Interpreted: r.interpreted}, nil
}

// ReadClue reads one clue on its own, in any notation but a sentence.
func ReadClue(typed string) (inPlace, misplaced int, ok bool) {
	r := &reader{text: newText(typed)}
	reply, found := wholeReply(r.tokens(span{0, len(r.folded)}), 0)
	if !found || reply.form == letterPegForm && reply.hasLoneB() {
		return 0, 0, false
	}
	c, ok := reply.resolve(misplacedRole)
	return c.inPlace, c.misplaced, ok
}

// readList reads every line. The first may give the number of rows, as in a programming contest.
func (r *reader) readList(tokens []token) *Error {
	if len(tokens) == 0 {
		return nil
	}
	first := firstLine(tokens)
	countsRows := len(first) == 1 && first[0].isSmallNumber() && !first[0].hasRowMark()
	if countsRows {
		r.interpreted = true
		tokens = tokens[1:]
	}
	for len(tokens) > 0 && len(r.rows) <= r.options.MaxRows {
		end, err := r.readNext(tokens)
		if err != nil {
			return err
		}
		for len(tokens) > 0 && tokens[0].from < end {
			tokens = tokens[1:]
		}
	}
	if len(r.rows) == 0 {
		return r.fault(NoRows, spanOf(first))
	}
	promised, _ := strconv.Atoi(first[0].text)
	if countsRows && promised != len(r.rows) && len(r.rows) <= r.options.MaxRows {
		return r.fault(WrongCount, first[0].span)
	}
	return nil
}

// readNext reads a record, a row or a remark, and returns the offset at which it ends.
func (r *reader) readNext(tokens []token) (end int, err *Error) {
	if tokens[0].startsLine && r.heading.isTable() {
		end, err := r.readRecord(r.lineAt(tokens[0].from).from)
		if end > 0 || err != nil {
			return end, err
		}
	}
	line := firstLine(tokens)
	if guessIndex(line) == len(line) {
		return spanOf(line).to, r.readRemark(line)
	}
	row, err := r.parseRow(tokens)
	if err != nil {
		return 0, err
	}
	r.interpreted = r.interpreted || row.hasExtras
	r.rows = append(r.rows, row)
	return row.to, nil
}

// resolveClues gives every row its two counts, in the one notation of the list.
func (r *reader) resolveClues() ([]Row, *Error) {
	loneB := r.roleOfLoneB()
	var rows []Row
	for _, row := range r.rows {
		var clues []clue
		for _, reply := range row.replies {
			if reply.hasLoneB() && loneB == letterBRole {
				return nil, r.fault(DoubtfulB, reply.span)
			}
			c, ok := reply.resolve(loneB)
			if !ok || len(clues) > 0 && !slices.Contains(clues, c) {
				return nil, r.fault(Contradiction, reply.span)
			}
			clues = append(clues, c)
			r.interpreted = r.interpreted || !reply.isPlain(loneB)
		}
		rows = append(rows, Row{row.digits, clues[0].inPlace, clues[0].misplaced, r.source(row.span)})
	}
	return rows, nil
}
