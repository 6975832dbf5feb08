package cluelist

import (
	"cmp"
	"slices"
	"strings"
)

// maxRowTokens bounds how far a reply is looked for after its guess.
const maxRowTokens = 80

// A row is a Row as it was written, before the rest of its list has had a say.
type row struct {
	span
	digits string
	// replies has more than one if the row gives its clue twice, as in ●○○ 1A2B. They must agree.
	replies []reply
	// label is what stands before the guess on its line, and number the row's number there, or 0.
	label  []token
	number int
	// guess is the last token of the guess.
	guess token
	// lead is the 3 of 3,579, which may yet turn out to be part of the guess.
	lead *token
	// hasExtras is set if the row has anything more than a guess in plain digits and one reply.
	hasExtras bool
}

// parseRow reads the first row of some tokens, whose first line has a guess. A row is
//
//	[label] guess [label] reply [the same reply in another form] [note]
//
// and it ends where its line does, or where the label of the next row on that line begins.
func (r *reader) parseRow(tokens []token) (row, *Error) {
	start := guessIndex(tokens)
	end := start + guessLength(tokens[start:])
	if err := r.checkGuessLabel(tokens[:start], tokens[start]); err != nil {
		return row{}, err
	}
	w, err := r.parseRowAt(tokens, start, end)
	if end-start <= minDigits {
		return w, err
	}
	// Written digit by digit, a guess may have swallowed the first count of its clue.
	shorter, shorterErr := r.parseRowAt(tokens, start, end-1)
	beforeName := end < len(tokens) && tokens[end].isName()
	switch {
	case shorterErr != nil:
	case err != nil, beforeName && tokens[end].before == "", len(shorter.digits) == r.knownLength():
		w = shorter
		err = nil
	case beforeName && len(w.digits) != r.knownLength():
		return row{}, r.fault(DoubtfulDigit, spanOf(tokens[end-1:end+1]))
	}
	if err != nil {
		return row{}, err
	}
	// It may also have swallowed the number of its row.
	guess := tokens[start : start+len(w.digits)]
	if mayStartWithRowNumber(w.label, guess) && len(w.digits) != r.knownLength() {
		return row{}, r.fault(DoubtfulNumber, spanOf(guess))
	}
	return w, nil
}

// parseRowAt reads the row whose guess is tokens[start:end].
func (r *reader) parseRowAt(tokens []token, start, end int) (row, *Error) {
	label := tokens[:start]
	guess := tokens[start:end]
	w := row{
		span:   spanOf(guess),
		digits: digitsOf(guess),
		label:  label,
		number: rowNumberIn(label),
		guess:  guess[len(guess)-1],
		lead:   leadOf(label, guess),
	}
	if w.lead != nil {
		w.from = w.lead.from
	}
	w.hasExtras = start > 0 || r.folded[w.from:w.to] != w.digits
	rest := tokens[end:min(len(tokens), end+maxRowTokens)]
	if len(rest) > 0 && rest[0].isMeasureWord() {
		return row{}, r.fault(DoubtfulDigit, span{w.guess.to - 1, rest[0].to})
	}
	next := guessIndex(rest)
	sharesLine := next < len(rest) && !rest[next].startsLine
	return r.parseReplies(w, rest[:next], sharesLine)
}

// parseReplies completes a row from the tokens between its guess and the next, which may share a line with them.
// It takes the first reply around which all else can be accounted for.
func (r *reader) parseReplies(w row, tokens []token, sharesLine bool) (row, *Error) {
	var firstErr *Error
	for i := range tokens {
		for _, reply := range repliesAt(tokens[i:], len(w.digits)) {
			end := i + reply.length
			lineEnd := end - 1 + len(firstLine(tokens[end-1:]))
			repeats, note := cutRepeats(reply, tokens[end:lineEnd], len(w.digits))
			beforeNextRow := sharesLine && lineEnd == len(tokens)
			if reply.form == bareForm && tokens[i].startsLine && beforeNextRow && i+1 == len(tokens) {
				return row{}, r.fault(NoClue, w.span) // The 12 of "12. 5678" is more likely the number of that row.
			}
			labelErr := r.checkReplyLabel(tokens[:i], reply)
			if labelErr != nil && reply.form == sentenceForm {
				continue // It is only the end of a longer sentence, whose fault is the one to name.
			}
			err := cmp.Or(labelErr, r.checkNote(w, reply, note, beforeNextRow))
			if reply.form == bareForm && err == nil {
				reply, err = r.nameBareCounts(w, reply, tokens[i:end])
			}
			if err != nil {
				firstErr = cmp.Or(firstErr, err)
				continue
			}
			w.replies = slices.Insert(repeats, 0, reply)
			w.to = tokens[lineEnd-1].to
			if beforeNextRow {
				w.to = w.replies[len(repeats)].to
			}
			w.hasExtras = w.hasExtras || i > 0 || lineEnd > end
			return w, nil
		}
	}
	return row{}, cmp.Or(firstErr, r.explainNoReply(w, tokens))
}

// cutRepeats reads any further replies that follow one on its line, and returns the rest.
func cutRepeats(first reply, tokens []token, digits int) (repeats []reply, rest []token) {
	for {
		replies := slices.DeleteFunc(repliesAt(tokens, digits), func(r reply) bool {
			// After the peg A, the 2B of "A 2B" is more likely half of a clue whose first count is missing.
			return r.form == bareForm || r.form == letterPegForm || first.form == letterPegForm && !r.isComplete()
		})
		if len(replies) == 0 {
			return repeats, tokens
		}
		repeats = append(repeats, replies[0])
		tokens = tokens[replies[0].length:]
	}
}

// nameBareCounts says which of two bare counts is which. That takes headings that are all known, or none.
func (r *reader) nameBareCounts(w row, bare reply, counts []token) (reply, *Error) {
	if isSigned(counts) {
		before := counts[0].before
		sign := before[len(strings.TrimRight(before, "+-")):]
		return reply{}, r.fault(Signed, span{bare.from - len(sign), bare.to})
	}
	for _, t := range w.label {
		if t.kind == wordToken && !t.isKnownLabel() {
			return reply{}, r.fault(UnknownLabel, t.span)
		}
	}
	if r.heading.unknown != nil {
		return reply{}, r.fault(UnknownLabel, *r.heading.unknown)
	}
	if names := r.heading.names(); len(names) == 2 {
		return bare.withNames(names), nil
	}
	return bare, nil
}

// explainNoReply names what keeps the tokens after a guess from being a reply.
func (r *reader) explainNoReply(w row, tokens []token) *Error {
	for len(tokens) > 0 && tokens[0].isKnownLabel() {
		tokens = tokens[1:]
	}
	line := firstLine(tokens)
	if len(line) == 0 || line[0].startsLine && !slices.ContainsFunc(line, token.isSentenceWord) {
		return r.fault(NoClue, w.span)
	}
	sentence := sentenceAt(line)
	switch {
	case len(sentence) < len(line) && !line[len(sentence)].isKnownLabel():
		return r.unaccounted(line[len(sentence)])
	case !slices.ContainsFunc(sentence, func(t token) bool { return t.meaning != number }):
		return r.unaccounted(line[0])
	}
	_, fault := parseSentence(sentence, len(w.digits))
	return r.fault(cmp.Or(fault, Unclear), spanOf(sentence))
}
