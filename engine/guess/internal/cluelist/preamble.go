package cluelist

import (
	"strconv"
	"strings"
	"unicode"
)

const (
	year  = `(?:19|20)\d\d`
	month = `\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`
	day   = `\d{1,2}(?:st|nd|rd|th)?`
)

//nolint:gochecknoglobals // They are read-only.
var (
	datePattern = lazyPattern(`\b` + year + `[-/.]\d\d?[-/.]\d\d?(?:t|\b)|\b\d\d?[-/.]\d\d?[-/.]` + year + `\b|` +
		`\b` + year + ` ?年(?: ?\d\d? ?月)?(?: ?\d\d? ?[日号號])?|` +
		`(?:\b` + day + `[ -])?` + month + `(?: ` + day + `)?[, -]+` + year + `\b|\d\d?:\d\d(?::\d\d)?`)
	numberPattern     = lazyPattern(`\d+`)
	namedCountPattern = lazyPattern(countFirst + `(?:\d|\b)`)
	countLinePattern  = lazyPattern(`^[ \t"]*(\d{1,2})[ \t",;]*$`)
)

// A preamble is what stands above a list's first row.
type preamble struct {
	heading heading
	// first is its first line, if it has any.
	first *Source
	// promised is the number of rows, if the first line holds only that.
	promised *int
}

// readPreamble passes titles, headings and a first line that counts the rows.
func (s *scanner) readPreamble() (p preamble) {
	speaksOfBulls := false
	for s.skipBlankLines() {
		line := s.line()
		countLine := countLinePattern().FindStringSubmatch(line)
		switch {
		case countLine != nil && p.first == nil:
			promised, _ := strconv.Atoi(countLine[1])
			p.promised = &promised
		case s.atTitle():
			h := s.words.readHeading(line)
			speaksOfBulls = speaksOfBulls || h.speaksOfBulls
			if h.namesAClue() {
				p.heading = h
			}
			p.heading.speaksOfBulls, p.heading.isUnread = speaksOfBulls, !p.heading.namesAClue()
		default:
			return p
		}
		if p.first == nil {
			p.first = new(s.source(s.at, s.at+len(line)))
		}
		s.nextLine()
	}
	return p
}

// check refuses a preamble over nothing, or over another number of rows than it promises.
func (p preamble) check(rows int) *Error {
	switch {
	case p.first != nil && rows == 0:
		return &Error{Unreadable, *p.first}
	case p.promised != nil && *p.promised != rows:
		return &Error{WrongCount, *p.first}
	}
	return nil
}

// atTitle reports whether the current line can be passed over without losing a row, however badly written.
func (s *scanner) atTitle() bool {
	line := s.line()
	undated := datePattern().ReplaceAllString(line, " ")
	if guessLikePattern().MatchString(undated) || undated != line && s.atWholeRow() {
		return false
	}
	if !strings.ContainsFunc(s.original(s.at, s.at+len(line)), unicode.IsDigit) || !strings.ContainsFunc(undated, isDigit) {
		return true
	}
	// "Puzzle 8" is a title, but "68 one is right" and "Guess: 68" are rows with a digit missing.
	_, words := cutPunctuation(undated)
	_, labelled := s.words.guess.cut(words)
	return !isDigit(rune(words[0])) && !labelled && len(numberPattern().FindAllString(words, 2)) == 1 && !namedCountPattern().MatchString(words)
}

// atWholeRow tells a row such as 2026-1-2 from a date.
func (s *scanner) atWholeRow() bool {
	ahead := *s
	if _, fault := ahead.readRow(); fault != nil {
		return false
	}
	return isBlank(ahead.line()) || guessLikePattern().MatchString(ahead.line())
}
