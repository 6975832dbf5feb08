package cluelist

import (
	"strconv"
	"strings"
)

// minDigits is the length of the shortest guess, and of a group of thousands.
const minDigits = 3

// guessIndex returns where the first guess starts, or len(tokens) if there is none.
func guessIndex(tokens []token) int {
	for i := range tokens {
		if guessLength(tokens[i:]) > 0 {
			return i
		}
	}
	return len(tokens)
}

// guessLength returns how many tokens the guess takes that some tokens start with, or 0. A guess is
// one long number, or single digits with the same punctuation between them, as in 2 4 6 8 or 3、5、0.
func guessLength(tokens []token) int {
	first := tokens[0]
	if first.kind == numberToken && !first.isSmallNumber() {
		return 1
	}
	if !first.isDigit() || first.hasHash {
		return 0
	}
	length := 1
	for _, t := range tokens[1:] {
		if !t.isDigit() || t.startsLine || t.isNumeral != first.isNumeral || !sameSeparator(t.before, first.after) {
			break
		}
		length++
	}
	// In 2468,1,2,2,1357 they are two counts and the number of the next row.
	beforeGuess := length < len(tokens) && !tokens[length].startsLine && len(tokens[length].text) >= minDigits &&
		tokens[length].kind == numberToken
	if length < minDigits || length == minDigits && beforeGuess {
		return 0
	}
	return length
}

// startsLikeRow reports whether some tokens begin with a guess in plain digits and a count, however they go on.
func startsLikeRow(tokens []token) bool {
	return len(tokens) > 1 && guessLength(tokens) == 1 && tokens[1].isSmallNumber() && tokens[0].after != "."
}

// sameSeparator does not mind how many spaces there are, as long as both have some or neither has.
func sameSeparator(a, b string) bool {
	return strings.Trim(a, " ") == strings.Trim(b, " ") && strings.Contains(a, " ") == strings.Contains(b, " ")
}

func digitsOf(tokens []token) string { return strings.ReplaceAll(keyOf(tokens), " ", "") }

// knownLength returns the length of the guesses, or 0 if nothing has shown it yet.
func (r *reader) knownLength() int {
	if r.options.Digits == 0 && len(r.rows) > 0 && r.rows[0].lead == nil {
		return len(r.rows[0].digits)
	}
	return r.options.Digits
}

// mayStartWithRowNumber reports whether the first digit of a guess that is written digit by digit could be
// the row's number, as in "Round 1 2 4 6 8", or in 1,2,4,6,8,1A2B where every digit has a cell.
func mayStartWithRowNumber(label, guess []token) bool {
	if len(guess) <= minDigits {
		return false
	}
	separator := strings.Trim(guess[0].after, " -")
	if len(label) > 0 {
		return label[len(label)-1].has(rowLabel) && guess[0].before == " " && separator == ""
	}
	return separator != "" && sameSeparator(guess[len(guess)-1].after, guess[0].after)
}

// checkFirstDigits refuses guesses that are written digit by digit and start with 1, 2, 3
// and so on down the list. Unless their length was given, those may number the rows.
func (r *reader) checkFirstDigits() *Error {
	const minRows = 3 // Fewer would often count up by chance.
	if r.options.Digits > 0 || len(r.rows) < minRows {
		return nil
	}
	for i, row := range r.rows {
		mayBeNumbered := row.guess.isDigit() && row.number == 0 && len(row.digits) > minDigits
		if !mayBeNumbered || row.digits[:1] != strconv.Itoa(i+1) {
			return nil
		}
	}
	return r.fault(DoubtfulNumber, span{r.rows[0].from, r.rows[0].guess.to})
}

// leadOf returns the number before a guess of three digits, if it could be the thousands of that guess.
func leadOf(label, guess []token) *token {
	if len(label) == 0 || len(guess) > 1 || len(guess[0].text) != minDigits {
		return nil
	}
	lead := label[len(label)-1]
	isGrouped := lead.after == "," || lead.after == "." || lead.after == "'" || lead.after == " " && len(label) == 1
	if !lead.isSmallNumber() || lead.isNumeral || lead.hasHash || !isGrouped {
		return nil
	}
	return &lead
}

// resolveThousands decides whether the 3 in 3,579 or 3.579 numbers a row or belongs to the guess.
// A given length decides that. Otherwise it numbers a row only in a list whose rows count up.
func (r *reader) resolveThousands() *Error {
	var doubtful []*row
	for i := range r.rows {
		if r.rows[i].lead != nil {
			doubtful = append(doubtful, &r.rows[i])
		}
	}
	for i, row := range doubtful {
		var isRowNumber bool
		switch {
		case r.options.Digits > minDigits:
			row.digits = row.lead.text + row.digits
			continue
		case r.options.Digits == minDigits:
			isRowNumber = true
		case len(doubtful) == 1:
			isRowNumber = row.number == 1 && !row.endsLikeCell()
		default:
			isRowNumber = i == 0 || row.number == doubtful[i-1].number+1
		}
		if !isRowNumber {
			return r.fault(DoubtfulNumber, span{row.lead.from, row.guess.to})
		}
	}
	return nil
}

// endsLikeCell reports whether the punctuation after a guess sets it off together with its lead.
func (w row) endsLikeCell() bool {
	if strings.HasPrefix(w.guess.after, w.lead.after) {
		return false
	}
	return w.lead.after == "," || strings.IndexAny(w.guess.after, "\t;\"") == 0
}

// rowNumberIn returns the last number in a row's label, or 0.
func rowNumberIn(label []token) (n int) {
	for _, t := range label {
		if t.isSmallNumber() {
			n, _ = strconv.Atoi(t.text)
		}
	}
	return n
}
