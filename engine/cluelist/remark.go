package cluelist

import (
	"slices"
	"strings"
)

// readRemark reads a line that has no guess: headings, a title, a label or some talk.
// It is refused if it could be a mistyped row, or the rest of the row above.
func (r *reader) readRemark(line []token) *Error {
	r.interpreted = true
	h := r.parseHeading(line)
	isTitle := r.isTitle(h, line)
	// Headings such as "B W" or "Pico Fermi" are also pegs, so below a row they need the guess's beside them.
	headsCounts := len(h.names()) > 1 && (len(r.rows) == 0 || len(h.indexes(guessColumn)) > 0)
	if isTitle || !headsCounts || line[0].kind == numberToken {
		if err := r.checkRemark(line); err != nil {
			return err
		}
	}
	switch {
	case isTitle:
		r.readTitle(line)
	case h.speaksOfOrder() || !r.heading.speaksOfOrder(): // A line such as "Your guesses" leaves the order as it was.
		r.heading = h
	}
	return nil
}

// speaksOfOrder reports whether a heading says, or may be saying, which bare count is which.
func (h heading) speaksOfOrder() bool { return h.unknown != nil || len(h.names()) > 0 }

func (r *reader) checkRemark(line []token) *Error {
	if reply, found := findReply(line); found {
		return r.fault(NoGuess, reply.span)
	}
	if len(r.rows) > 0 {
		if reply, found := wholeReply(line, minDigits); found && reply.form != sentenceForm {
			return r.fault(NoGuess, reply.span)
		}
		if i := slices.IndexFunc(line, token.namesCount); i >= 0 {
			return r.fault(NoGuess, line[i].span)
		}
	}
	for i, t := range line {
		if t.kind == numberToken && !t.isNumeral && couldBeRowPart(line, i) {
			return r.unaccounted(t)
		}
	}
	return nil
}

// couldBeRowPart tells the numbers of "68 1 2", "68 wrong" and "Guess: 68" from those of "Puzzle 8" and "3 digits".
func couldBeRowPart(line []token, i int) bool {
	t := line[i]
	isRange := t.isDigit() && (t.after == "-" || t.after == "~") && i > 0 && line[i-1].kind == wordToken
	switch {
	case i+1 < len(line) && line[i+1].kind == numberToken:
		return !isRange || len(line) > i+2 && line[i+2].kind == numberToken
	case i == 0:
		return !t.hasRowMark() && (len(line) == 1 || !t.isDigit())
	}
	return line[i-1].has(guessLabel|clueLabel) && strings.ContainsAny(t.before, ":=") && i == len(line)-1
}

// isTitle tells a title from headings. A line of several cells is taken for headings unless it reads like prose.
func (r *reader) isTitle(h heading, line []token) bool {
	filled := 0
	for _, c := range h.columns {
		if c.isFilled() {
			filled++
		}
	}
	words := r.folded[line[0].from:line[len(line)-1].to]
	isOneWord := !strings.ContainsAny(words, " /、")
	switch {
	case filled == 1 && h.delimiter != ' ', isOneWord && h.delimiter == ' ':
		return len(h.names()) < 2 || slices.ContainsFunc(line, token.isTitleWord)
	case h.delimiter != ' ' && !strings.Contains(words, ", "):
		return false
	case len(h.indexes(guessColumn)) > 0 && h.isAligned:
		return false
	}
	if len(line) == 1 || strings.ContainsAny(line[len(line)-1].after, ".?!。") {
		return true
	}
	// "Game Guess Vacas Toros" has the word of a title, but ends like headings.
	end := line[max(0, len(line)-3):]
	endsLikeHeadings := len(end) == 3 && end[0].has(guessLabel) && end[1].isUnknown() && end[2].isUnknown()
	return slices.ContainsFunc(line, token.isTitleWord) && !endsLikeHeadings
}

func (t token) isTitleWord() bool {
	return t.has(titleLabel) || t.kind == numberToken || t.kind == dateToken
}

// readTitle notes what a title such as "Cows and Bulls" may be saying about the notation.
func (r *reader) readTitle(line []token) {
	if slices.ContainsFunc(line, func(t token) bool { return t.name == nameOf("bull") }) {
		r.mentionsBulls = true
	}
	i := slices.IndexFunc(line, func(t token) bool { return t.namesCount() || t.text == "a" || t.text == "b" })
	if i < 0 || len(r.heading.names()) > 0 {
		return
	}
	if first := headingName(line[i]).role; first == misplacedRole || first == letterBRole {
		r.heading.unknown = new(spanOf(line))
	}
}
