package cluelist

import (
	"slices"
	"strings"
)

// isKnownLabel reports whether a word is known to change nothing about the counts beside it.
func (t token) isKnownLabel() bool {
	return t.has(guessLabel|clueLabel|rowLabel) || t.meaning == filler && !t.isName()
}

func (t token) isSentenceWord() bool { return t.meaning != noMeaning && t.meaning != filler }

// isCountLike reports whether a token could be part of a clue.
func (t token) isCountLike() bool {
	return t.kind == numberToken || t.kind == pegsToken || t.namesCount() || t.letterPegs() != nil || t.isBagels() ||
		t.meaning == number || t.meaning == nothingRight || t.isLetterName() && !t.endsLabel()
}

// unaccounted refuses a token that may not be passed over.
func (r *reader) unaccounted(t token) *Error {
	if t.isCountLike() {
		return r.fault(Leftover, t.span)
	}
	return r.fault(UnknownWord, t.span)
}

// checkGuessLabel accounts for what stands before a guess on its line: any words, and numbers that are a row's.
func (r *reader) checkGuessLabel(label []token, guess token) *Error {
	if reply, found := findReply(label); found {
		return r.fault(NoGuess, reply.span)
	}
	first := slices.IndexFunc(label, func(t token) bool { return t.kind == numberToken || t.kind == wordToken })
	for i, t := range label {
		if t.kind == numberToken && i != first && !t.hasHash && !followsItsWord(label, i) {
			return r.unaccounted(t)
		}
	}
	// The l of l234 is a mistyped digit.
	if len(label) > 0 && guess.before == "" {
		if last := label[len(label)-1]; last.isLatin() && !last.isKnownLabel() {
			return r.unaccounted(last)
		}
	}
	return nil
}

// followsItsWord reports whether a number is part of a label, as in "Player 2" or "Turn: 3", and not its value.
func followsItsWord(tokens []token, i int) bool {
	if i == 0 || tokens[i].startsLine || tokens[i-1].kind != wordToken {
		return false
	}
	word := tokens[i-1]
	return strings.Trim(word.after, " .#_-") == "" || word.has(rowLabel) && !word.has(guessLabel)
}

// numbersLabel reports whether a token is the 2 of "Player 2:".
func numbersLabel(tokens []token, i int) bool {
	return i < len(tokens) && tokens[i].isSmallNumber() && tokens[i].endsLabel() && followsItsWord(tokens, i)
}

func (t token) endsLabel() bool { return strings.HasPrefix(t.after, ":") }

// checkReplyLabel accounts for what stands between a guess and its reply. Any label may stand before a reply that
// says what it is. One that leaves a count out needs the label set off, lest an unknown word be that count.
func (r *reader) checkReplyLabel(label []token, reply reply) *Error {
	if len(label) == 0 {
		return nil
	}
	after := r.folded[label[len(label)-1].to:reply.from]
	isSetOff := strings.ContainsAny(after, ":=>→\n") && reply.form != bareForm
	for i, t := range label {
		if numbersLabel(label, i) && (reply.isComplete() || label[i-1].isKnownLabel()) {
			continue
		}
		if t.isLetterName() && numbersLabel(label, i+1) && reply.isComplete() { // This is the A1: that answers Q1:.
			continue
		}
		if t.isLetterName() && reply.form == letterForm && !reply.isComplete() { // It may be the A of "A:1 B:2".
			return r.fault(Leftover, t.span)
		}
		if isSetOff && t.kind == wordToken && !t.isCountLike() && !t.isSentenceWord() {
			continue
		}
		if err := r.checkBeside(t, reply); err != nil {
			return err
		}
	}
	return nil
}

// checkNote accounts for what follows a reply on its line. Before the next row, that may be the row's number.
func (r *reader) checkNote(w row, reply reply, note []token, beforeNextRow bool) *Error {
	for i, t := range note {
		if beforeNextRow && t.isSmallNumber() {
			countsUp := w.number > 0 && rowNumberIn(note[i:i+1]) == w.number+1 && t.before != ""
			isLabelled := numbersLabel(note, i) || followsItsWord(note, i) && note[i-1].has(rowLabel)
			if countsUp || isLabelled || t.hasHash {
				continue
			}
		}
		if err := r.checkBeside(t, reply); err != nil {
			return err
		}
	}
	return nil
}

// checkBeside refuses a token that could change what a reply beside it means.
func (r *reader) checkBeside(t token, reply reply) *Error {
	switch {
	case t.kind == dateToken:
		return nil
	case t.isCountLike(), t.meaning == not, t.meaning == hedge:
		return r.unaccounted(t)
	case t.isKnownLabel(), reply.isComplete():
		return nil
	case reply.form == bareForm:
		return r.fault(UnknownLabel, t.span)
	case t.kind == symbolToken && reply.form != pegForm:
		return nil
	}
	return r.unaccounted(t)
}

// findReply returns the first reply in a title, a label or a note that could not be there by chance.
func findReply(tokens []token) (reply, bool) {
	for i, t := range tokens {
		for _, r := range repliesAt(tokens[i:], minDigits) {
			var isClear bool
			switch r.form {
			case letterForm, namedForm:
				isClear = r.isComplete() || t.isDigit()
			case sentenceForm:
				isClear = t.isSentenceWord() && slices.ContainsFunc(tokens[i+1:i+r.length], token.isSentenceWord)
			case pegForm, letterPegForm:
				isClear = i > 0 && tokens[i-1].kind == numberToken && i+r.length == len(tokens)
			case bareForm:
			}
			if isClear {
				return r, true
			}
		}
	}
	return reply{}, false
}
