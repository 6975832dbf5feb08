package cluelist

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A tokenKind is also the number of the group of tokenPattern that matches it.
type tokenKind uint8

const (
	// A dateToken is a date or a time of day.
	dateToken tokenKind = iota + 1
	numberToken
	// A wordToken is a word, or a phrase of the lexicon.
	wordToken
	pegsToken
	// A symbolToken is any other picture, such as an emoji. It could be a peg of another colour.
	symbolToken
)

// A token is the least that must be accounted for. All that lies between tokens is punctuation.
type token struct {
	span
	kind tokenKind
	// text is folded. That of a number has only its digits.
	text string
	sense
	// before and after are the punctuation on either side, as far as the line goes.
	before, after string
	startsLine    bool
	// isNumeral is set on a number in Chinese characters.
	isNumeral bool
	// hasHash is set after # or No., which show that a number is a row's.
	hasHash bool
}

const (
	year  = `(?:19|20)\d\d`
	month = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|t|tember|ober|ember)?\.?`
	day   = `\d\d?(?:st|nd|rd|th)?`
	clock = `\d\d?:\d\d(?::\d\d(?:\.\d+|,\d{3} )?)?z?\b`
	// 2019-1-2 is no date unless a time follows, since it could be the guess 2019 with its counts.
	date = `\b(?:` + year + `[-/.]\d\d?[-/.]\d\d?[t ]` + clock +
		`|` + year + `[-/.](?:\d\d[-/.]\d\d?|\d[-/.]\d\d)\b` +
		`|` + year + `\.\d\.\d\b` +
		`|\d\d?[-/.]\d\d?[-/.]` + year + `\b` +
		`|` + year + ` ?年(?: ?\d\d? ?月)?(?: ?\d\d? ?[日号號])?` +
		`|(?:` + day + `[ -])?` + month + `(?: ` + day + `)?[, -]+` + year + `\b` +
		`|` + clock + `)`
	// A spreadsheet may add decimals to a number, or a comma, which is told from a delimiter by the end of its cell.
	numberText = `\d{1,3},\d{3}["\t;]|\d+(?:\.0+\b)?`
	letter     = `(?:[^\PL\p{Han}]|[^\P{Nd}0-9]|\x{fffd})`
	wordText   = `\p{Han}|` + letter + `(?:'?` + letter + `|\pM)*(?:\(s\))?`

	fullPegs   = "●⚫🟩"
	hollowPegs = "○⚪🟨"
	emptyPegs  = "·⬜⬛"
	peg        = `[` + fullPegs + hollowPegs + emptyPegs + `]`
	pegsText   = peg + `(?:[ ,\x{fe0f}]*` + peg + `)*`
	// Arrows, pointers and the lines of boxes are punctuation.
	symbolText = `[^\P{So}\x{2190}-\x{21ff}\x{2500}-\x{259f}\x{25b6}-\x{25bb}\x{2794}-\x{27bf}👉]`
)

//nolint:gochecknoglobals // It is read-only.
var tokenPattern = lazyPattern(
	`(` + date + `)|(` + numberText + `)|(` + wordText + `)|(` + pegsText + `)|(` + symbolText + `)`)

// tokens cuts a span into tokens, and gives each its sense.
func (r *reader) tokens(s span) (tokens []token) {
	from := s.from
	for line := range strings.SplitSeq(r.folded[s.from:s.to], "\n") {
		tokens = append(tokens, r.lexicon.join(r.cut(span{from, from + len(line)}))...)
		from += len(line) + 1
	}
	return tokens
}

// cut returns the tokens of one line, with a token for each word or Chinese character.
func (t text) cut(line span) (tokens []token) {
	for _, match := range tokenPattern().FindAllStringSubmatchIndex(t.folded[line.from:line.to], -1) {
		kind := dateToken
		for match[2*kind] < 0 {
			kind++
		}
		tokens = append(tokens, t.newToken(kind, span{line.from + match[0], line.from + match[1]}))
	}
	// One peg that a line goes straight on from is a bullet, and a dot or two are no row of pegs.
	if len(tokens) > 1 && tokens[0].kind == pegsToken && utf8.RuneCountInString(tokens[0].text) == 1 {
		if strings.Trim(t.folded[tokens[0].to:tokens[1].from], " \t\ufe0f") == "" {
			tokens = tokens[1:]
		}
	}
	tokens = slices.DeleteFunc(tokens, func(t token) bool {
		isOnlyDots := t.kind == pegsToken && countAny(t.text, fullPegs+hollowPegs) == 0
		return isOnlyDots && countAny(t.text, emptyPegs) < minDigits
	})
	end := line.from
	for i := range tokens {
		tokens[i].startsLine = i == 0
		tokens[i].before = t.folded[end:tokens[i].from]
		tokens[i].hasHash = strings.HasSuffix(strings.TrimSpace(tokens[i].before), "#")
		end = tokens[i].to
		tokens[i].after = t.folded[end:line.to]
		if i > 0 {
			tokens[i-1].after = tokens[i].before
		}
	}
	return tokens
}

func (t text) newToken(kind tokenKind, s span) token {
	matched := t.folded[s.from:s.to]
	if kind != numberToken {
		return token{span: s, kind: kind, text: strings.TrimSuffix(matched, "(s)")}
	}
	matched = strings.TrimRight(matched, "\"\t;")
	whole, _, _ := strings.Cut(matched, ".")
	first, _ := utf8.DecodeRuneInString(t.typed[t.origin[s.from]:])
	n := token{
		span:      span{s.from, s.from + len(matched)},
		kind:      numberToken,
		text:      strings.ReplaceAll(whole, ",", ""),
		isNumeral: isNumeral(first),
	}
	if n.isDigit() {
		n.meaning = number
		n.value = int(n.text[0] - '0')
	}
	return n
}

func (t token) isDigit() bool { return t.kind == numberToken && len(t.text) == 1 }

// isSmallNumber reports whether a token is a number too short to be a guess.
func (t token) isSmallNumber() bool { return t.kind == numberToken && len(t.text) < minDigits }

// hasRowMark reports whether a number is written as a row's is: #1, 1., (1) or 1:.
func (t token) hasRowMark() bool { return t.hasHash || strings.IndexAny(t.after, ".、):]") == 0 }

// firstLine returns the tokens up to the next line break.
func firstLine(tokens []token) []token {
	for i, t := range tokens {
		if i > 0 && t.startsLine {
			return tokens[:i]
		}
	}
	return tokens
}

func spanOf(tokens []token) span { return span{tokens[0].from, tokens[len(tokens)-1].to} }

// countAny returns how many characters of s are among chars.
func countAny(s, chars string) (n int) {
	for _, char := range chars {
		n += strings.Count(s, string(char))
	}
	return n
}
