package cluelist

import (
	"slices"
	"strings"
)

// groupLength is the digits in a group of thousands, and in the shortest guess.
const groupLength = 3

const (
	// markedRow is a row's number with something to show that it is one: #1, 1., 第1次.
	markedRow = `(?:(?:第|#|no\.?|guess|round|row|try) *\d{1,2}\b *[次轮輪回条條步]?|\d{1,2}[.、):])`
	// guessLike is digits that could be a guess, together or one by one.
	guessLike = `\d{3,}|\d(?:[ -]\d){2,}`
	bar       = `[│|]`
)

//nolint:gochecknoglobals // They are read-only.
var (
	markedRowPattern = lazyPattern(`^` + markedRow)
	rowNumberPattern = lazyPattern(`^ *\d{1,2}\b`)
	bareRowPattern   = lazyPattern(`^(\d{1,2}[ \t,;|"]+)(?:\d{3}|\d{1,2},\d{3})`)
	// A guess may have a spreadsheet's comma, if its cell ends there, or a spreadsheet's decimals.
	wholeGuessPattern    = lazyPattern(`^(?:(\d{1,3},\d{3})["\t;]|(\d{3,})(\.0+\b)?)`)
	spacedGuessPattern   = lazyPattern(`^\d(?:[ -]\d){2,7}`)
	numberedGuessPattern = lazyPattern(`^ *\d\d[.、):] *\d{3}`)
	leadPattern          = lazyPattern(`^\d{1,2}[,. ]$`)
	guessLikePattern     = lazyPattern(guessLike)
	nextRowPattern       = lazyPattern(`(?:` + markedRow + ` *)?(?:` + guessLike + `)`)
	// A row copied from the board may have pegs, and whatever stood beside it.
	boardRowPattern = lazyPattern(`^[^0-9a-z\p{Han}]*?` + bar + ` *[\d↑↓^v]+ *` + bar + ` *((?:\d[ x×+●○*o]*){3,})` + bar +
		` *(\da\db)(?:[ │|]+[●○·*o.]+ *` + bar + `)?`)
	anotherBoardRowPattern = lazyPattern(bar + ` *(?:\d[ x×+●○*o]*){3,}` + bar + ` *\da\db`)
	// The rest of a copied board is its borders, its heading and its empty rows.
	boardLinePattern = lazyPattern(`^ *(?:[╭├╰]─|\+--|` + bar + ` *(?:#|\d+) *` + bar + `\D*` + bar + `\D*` + bar + `\D*` + bar + `)`)
)

// A scanner is a reading position in a text.
type scanner struct {
	text
	at       int
	words    *lexicon
	mostRows int
}

func newScanner(typed string, words *lexicon, mostRows int) *scanner {
	return &scanner{text: newText(typed), words: words, mostRows: mostRows}
}

func (s *scanner) rest() string { return s.folded[s.at:] }

// line returns what is left of the current line.
func (s *scanner) line() string { return firstLine(s.rest()) }

func (s *scanner) nextLine() { s.at = min(s.at+len(s.line())+1, len(s.folded)) }

// offsetOf returns where some end of the text begins.
func (s *scanner) offsetOf(rest string) int { return len(s.folded) - len(rest) }

// skipBlankLines also passes the frame of a copied board. It reports whether any text is left.
func (s *scanner) skipBlankLines() bool {
	for s.rest() != "" && (isBlank(s.line()) || boardLinePattern().MatchString(s.line())) {
		s.nextLine()
	}
	return s.rest() != ""
}

// readFreely reads rows that follow one another in any layout.
func (s *scanner) readFreely() (rows []row, fault *Error) {
	for len(rows) <= s.mostRows && s.skipBlankLines() {
		r, fault := s.readRow()
		if fault != nil {
			return nil, fault
		}
		rows = append(rows, r)
	}
	return rows, nil
}

// readRow reads one guess with its clue. After a fault the position is as it was.
func (s *scanner) readRow() (row, *Error) {
	if r, found := s.readBoardRow(); found {
		return r, nil
	}
	before, start := cutPunctuation(s.rest())
	fault := Unreadable
	for _, afterMark := range s.rowStarts(before, start) {
		_, guess := cutPunctuation(afterMark)
		if label, found := s.words.guess.cut(guess); found {
			_, guess = cutPunctuation(label)
		}
		r, end, how := s.readGuessAndReply(guess)
		if how == understood {
			s.at = end
			return s.noteLead(r, start, guess), nil
		}
		if how == placesUnsaid {
			fault = Unplaced
		}
	}
	return row{}, &Error{fault, s.unreadablePart()}
}

func (s *scanner) readBoardRow() (row, bool) {
	match := boardRowPattern().FindStringSubmatchIndex(s.line())
	if match == nil {
		return row{}, false
	}
	guessFrom := s.at + match[2]
	guessTo := s.at + match[3]
	clueFrom := s.at + match[4]
	clueTo := s.at + match[5]
	r := row{digits: digitsOf(s.folded[guessFrom:guessTo]), source: s.source(guessFrom, clueTo)}
	r.reply, _ = readCountsFirst(s.folded[clueFrom:clueTo])
	s.at += match[1]
	if !anotherBoardRowPattern().MatchString(s.line()) {
		s.at += len(s.line())
	}
	return r, true
}

// rowStarts returns where a row's guess may be, likeliest first: after the row's number, if it seems to have one.
func (s *scanner) rowStarts(before, start string) (starts []string) {
	if thousands := wholeGuessPattern().FindStringSubmatch(start); thousands != nil && thousands[1] != "" {
		return []string{start}
	}
	// A bare number is only taken for a row's at the start of a line or of an item.
	startsItem := s.at == 0 || s.folded[s.at-1] == '\n' || strings.ContainsAny(before, ",;")
	if match := bareRowPattern().FindStringSubmatch(start); match != nil && startsItem {
		starts = append(starts, start[len(match[1]):])
	}
	if number := rowNumberPattern().FindString(start); number != "" && strings.HasSuffix(strings.TrimSpace(before), "#") {
		starts = append(starts, start[len(number):])
	}
	if mark := markedRowPattern().FindString(start); mark != "" {
		starts = append(starts, start[len(mark):])
	}
	if label, found := s.words.row.cut(start); found {
		starts = append(starts, label[len(rowNumberPattern().FindString(label)):], label)
	}
	return append(starts, start)
}

// noteLead marks a row whose number could be the thousands of its guess.
func (s *scanner) noteLead(r row, start, guess string) row {
	lead := start[:len(start)-len(guess)]
	marked := strings.HasSuffix(s.folded[:s.offsetOf(start)], "#")
	if !marked && len(r.digits) == groupLength && strings.HasPrefix(guess, r.digits) && leadPattern().MatchString(lead) {
		separator, after := lead[len(lead)-1], guess[groupLength]
		r.lead = digitsOf(lead)
		r.leadLooksLikeRow = after == separator || separator != ',' && !strings.ContainsRune("\t;\"", rune(after))
		r.source = s.source(s.offsetOf(start), s.at)
	}
	return r
}

// readGuessAndReply reads a row from its guess on, and returns where it ends.
func (s *scanner) readGuessAndReply(start string) (r row, end int, how understanding) {
	if match := wholeGuessPattern().FindStringSubmatch(start); match != nil {
		thousands, whole, decimals := match[1], match[2], match[3]
		r, end, how = s.readReplyTo(start, len(thousands+whole+decimals), readCountsFirst, readBare)
		r.digits = digitsOf(thousands + whole)
		r.interpreted = thousands+decimals != ""
		return r, end, how
	}
	// Digit by digit, a guess could swallow the first count of its clue, so each length is
	// tried. Bare counts are not, since nothing would show where the guess ends.
	spaced := spacedGuessPattern().FindString(start)
	for _, namedOnly := range []bool{true, false} {
		for length := len(spaced); length >= len("1 2 3"); length -= len(" 3") {
			if _, isNamed := readCountsFirst(strings.TrimLeftFunc(start[length:], isPunctuation)); namedOnly && isNamed == 0 {
				continue
			}
			found, end, got := s.readReplyTo(start, length, readCountsFirst)
			found.digits = digitsOf(start[:length])
			if got == understood {
				return found, end, got
			}
			how = max(how, got)
		}
	}
	return row{}, 0, how
}

// readReplyTo reads the reply to a guess of so many bytes, on its line or else on the next.
func (s *scanner) readReplyTo(start string, guessLength int, counted ...notation) (r row, end int, how understanding) {
	after := start[guessLength:]
	// A digit that a digit or a measure word follows is not the guess's last.
	if strings.IndexFunc(after, isDigit) == 0 || strings.IndexAny(after, "个個") == 0 {
		return row{}, 0, notUnderstood
	}
	digits := len(digitsOf(strings.Split(start[:guessLength], ".")[0]))
	reply, length, how := s.words.readReply(firstLine(after), digits, counted)
	if how != understood && isBlank(firstLine(after)) {
		gap, _ := cutPunctuation(after)
		after = after[strings.LastIndexByte(gap, '\n')+1:]
		reply, length, how = s.words.readReply(firstLine(after), digits, counted)
		// There, "12." is more likely the next row's number than two bare counts.
		if reply.form == bareForm && numberedGuessPattern().MatchString(after) {
			how = notUnderstood
		}
	}
	end = s.offsetOf(after) + length
	if how != understood {
		return row{}, 0, how
	}
	return row{reply: reply, source: s.source(s.offsetOf(start), end)}, end, how
}

// readReply reads the reply that a line starts with, to a guess of so many digits. counted
// are the notations that start with a digit. It also returns the bytes that it has read.
func (l *lexicon) readReply(line string, digits int, counted []notation) (reply, int, understanding) {
	gap, rest := cutPunctuation(line)
	if afterLabel, found := l.clue.cut(rest); found {
		gap, rest = cutPunctuation(afterLabel)
	}
	start := len(line) - len(rest)
	if pegs, length := readSymbolPegs(gap); length > 0 {
		if named, namedLength := readCountsFirst(rest); namedLength > 0 {
			return named, start + namedLength, understood
		}
		return pegs, start - len(gap) + length, understood
	}
	if r, length := readAny(rest, slices.Concat(counted, []notation{readNamesFirst})...); length > 0 {
		return r, start + length, understood
	}
	sentence := untilNextRow(rest)
	if pegs, length := readLetterPegs(rest); length > 0 && isBlank(rest[length:max(length, len(sentence))]) {
		return pegs, start + length, understood
	}
	r, how := l.readSentence(sentence, digits)
	return r, start + len(sentence), how
}

// untilNextRow cuts a line short before any other row that is on it.
func untilNextRow(line string) string {
	if next := nextRowPattern().FindStringIndex(line); next != nil {
		line = line[:next[0]]
	}
	return strings.TrimRightFunc(line, isPunctuation)
}

// unreadablePart quotes what comes next, as far as it seems to be meant for one row.
func (s *scanner) unreadablePart() Source {
	from := s.offsetOf(strings.TrimLeft(s.rest(), " \t,;、"))
	item := firstLine(s.folded[from:])
	if guesses := guessLikePattern().FindAllStringIndex(item, 2); len(guesses) == 2 {
		item = strings.TrimRight(item[:guesses[1][0]], " \t,;、")
	}
	return s.source(from, from+len(item))
}
