package cluelist

import (
	"slices"
	"strings"
)

// maxReplyTokens bounds the work on a line that is no reply at all.
const maxReplyTokens = 40

// A form is how a reply is written.
type form uint8

const (
	letterForm    form = iota // 1A2B, or half of it
	namedForm                 // 1 bull 2 cows, or counts under their headings
	bareForm                  // 1 2
	pegForm                   // ●○○
	letterPegForm             // BWW, or Pico Pico Fermi
	sentenceForm              // three are right, one of them in its place
)

// A reply is a clue as it was written.
type reply struct {
	span
	form   form
	counts []count
	// length is the number of its tokens.
	length int
}

func newReply(f form, tokens []token, counts []count) reply {
	return reply{span: spanOf(tokens), form: f, counts: counts, length: len(tokens)}
}

func (c clue) counts() []count {
	return []count{{c.inPlace, name{role: inPlaceRole}}, {c.misplaced, name{role: misplacedRole}}}
}

// isComplete reports whether a reply names both its counts, so that no word beside it could be the other.
func (r reply) isComplete() bool {
	return (r.form == letterForm || r.form == namedForm) && len(r.counts) == 2
}

func (r reply) hasLoneB() bool { return len(r.counts) == 1 && r.counts[0].name.role == letterBRole }

// isPlain reports whether a reply means just what it seems to.
func (r reply) isPlain(loneB role) bool {
	return r.form == bareForm || r.form == letterForm && (!r.hasLoneB() || loneB == misplacedRole)
}

// withNames gives two bare counts the names of their headings.
func (r reply) withNames(names []name) reply {
	r.counts = countsOf(names, []int{r.counts[0].value, r.counts[1].value})
	return r
}

// repliesAt returns every reply that some tokens could start with, for a guess of so many digits.
func repliesAt(tokens []token, digits int) (replies []reply) {
	if len(tokens) == 0 {
		return nil
	}
	tokens = tokens[:min(len(tokens), maxReplyTokens)]
	for _, parse := range []func([]token) (reply, bool){parseNamed, parsePegs, parseBare, parseLetterPegs} {
		if r, ok := parse(tokens); ok {
			replies = append(replies, r)
		}
	}
	if r, fault := parseSentence(sentenceAt(tokens), digits); fault == "" {
		replies = append(replies, r)
	}
	return replies
}

// wholeReply returns the reply that takes all of some tokens.
func wholeReply(tokens []token, digits int) (reply, bool) {
	for _, r := range repliesAt(tokens, digits) {
		if r.length == len(tokens) && (r.form != bareForm || !isSigned(tokens)) {
			return r, true
		}
	}
	return reply{}, false
}

// parseNamed reads one count with its name, or two: 1A2B, 1 bull and 2 cows, A1B2, or bulls: 1.
// The second may be on the next line.
func parseNamed(tokens []token) (reply, bool) {
	parseCount := parseCountFirst
	first, length := parseCount(tokens)
	if length == 0 {
		parseCount = parseNameFirst
		first, length = parseCount(tokens)
	}
	if length == 0 {
		return reply{}, false
	}
	counts := []count{first}
	next := length
	if next < len(tokens) && (tokens[next].text == "and" || tokens[next].text == "和") {
		next++
	}
	if second, n := parseCount(tokens[next:]); n > 0 {
		counts = append(counts, second)
		length = next + n
	} else if tokens[0].isLetterName() && !tokens[1].isName() && tokens[0].after != "" {
		return reply{}, false // "A: 1" is as likely a speaker, and "a 1" an article.
	}
	f := letterForm
	isOtherWord := func(t token) bool { return !t.isDigit() && t.text != "a" && t.text != "b" }
	if slices.ContainsFunc(tokens[:length], isOtherWord) {
		f = namedForm
	}
	return newReply(f, tokens[:length], counts), true
}

// parseCountFirst reads 2B, 2个B, two white pegs, no cows or a cow. The length is 0 if there is none.
func parseCountFirst(tokens []token) (c count, length int) {
	at := 1
	if len(tokens) > at && tokens[at].isMeasureWord() {
		at++
	}
	if len(tokens) <= at || !tokens[at].isName() {
		return count{}, 0
	}
	if tokens[at].startsLine || strings.Trim(tokens[at].before, " \t") != "" {
		return count{}, 0
	}
	c = count{tokens[0].value, tokens[at].name}
	switch {
	case tokens[0].meaning == number:
	case tokens[0].meaning == none && !tokens[at].isLetterName():
	case tokens[0].text == "a" && tokens[0].before != "" && !tokens[at].isLetterName():
		c.value = 1
	default:
		return count{}, 0
	}
	if len(tokens) > at+1 && strings.TrimSuffix(tokens[at+1].text, "s") == "peg" {
		at++
	}
	return c, at + 1
}

// parseNameFirst reads B2 or cows: 2. The length is 0 if there is none.
func parseNameFirst(tokens []token) (c count, length int) {
	if len(tokens) < 2 || !tokens[0].isName() || !tokens[1].isDigit() || tokens[1].startsLine {
		return count{}, 0
	}
	if strings.Trim(tokens[1].before, " \t:=\"'") != "" || tokens[1].endsLabel() {
		return count{}, 0
	}
	return count{tokens[1].value, tokens[0].name}, 2
}

// isMeasureWord reports whether a token shows that the digit before it counts something.
func (t token) isMeasureWord() bool {
	return strings.HasPrefix(t.text, "个") || strings.HasPrefix(t.text, "個")
}

// parseBare reads 1 2 or 12.
func parseBare(tokens []token) (reply, bool) {
	first := tokens[0]
	if first.kind == numberToken && len(first.text) == 2 {
		return newReply(bareForm, tokens[:1], clue{int(first.text[0] - '0'), int(first.text[1] - '0')}.counts()), true
	}
	if len(tokens) < 2 || !first.isDigit() || !tokens[1].isDigit() || tokens[1].startsLine {
		return reply{}, false
	}
	if _, length := parseCountFirst(tokens[1:]); length > 0 && tokens[1].after == "" { // The 1 of "7 1A" has its name.
		return reply{}, false
	}
	isSeparator := strings.Trim(first.after, " \t,;\"、/|│+-") == ""
	return newReply(bareForm, tokens[:2], clue{first.value, tokens[1].value}.counts()), isSeparator
}

// isSigned tells the signs of -3 +0, which say what is counted, from the dashes of 5678-0-1 or 5678 - 0 1.
func isSigned(counts []token) bool {
	first := counts[0]
	last := counts[len(counts)-1]
	between := ""
	if len(counts) > 1 {
		between = first.after
	}
	switch {
	case strings.Contains(first.before, "+"), strings.IndexAny(last.after, "+-") == 0:
		return true
	case strings.HasSuffix(first.before, "-") && (strings.TrimLeft(first.before, `"')]*`) != "-" || first.startsLine):
		return true
	case strings.HasSuffix(strings.TrimSpace(first.before), "-") && strings.Contains(between, "+"):
		return true
	}
	return strings.ContainsAny(between, "+-") && !slices.Contains([]string{"-", "+", " - ", " + "}, between)
}

// parsePegs reads ●○○ or ····.
func parsePegs(tokens []token) (reply, bool) {
	pegs := tokens[0]
	if pegs.kind != pegsToken {
		return reply{}, false
	}
	c := clue{countAny(pegs.text, fullPegs), countAny(pegs.text, hollowPegs)}
	return newReply(pegForm, tokens[:1], c.counts()), true
}

// parseLetterPegs reads BWW, b c c, Pico Pico Fermi, or Bagels for no peg at all.
func parseLetterPegs(tokens []token) (reply, bool) {
	if tokens[0].isBagels() {
		return newReply(letterPegForm, tokens[:1], clue{}.counts()), true
	}
	var pegs []string
	length := 0
	for length < len(tokens) && tokens[length].letterPegs() != nil && (length == 0 || !tokens[length].startsLine) {
		pegs = append(pegs, tokens[length].letterPegs()...)
		length++
	}
	var counts []count
	slices.Sort(pegs)
	for i, peg := range pegs {
		if i == 0 || peg != pegs[i-1] {
			counts = append(counts, count{name: nameOf(peg)})
		}
		counts[len(counts)-1].value++
	}
	if length == 0 || len(counts) > 2 {
		return reply{}, false
	}
	return newReply(letterPegForm, tokens[:length], counts), true
}

// letterPegs returns the name of each peg that a word spells. A word before a colon is a label.
func (t token) letterPegs() []string {
	switch {
	case t.kind != wordToken || t.endsLabel():
		return nil
	case t.text == "fermi" || t.text == "pico":
		return []string{t.text}
	case strings.Trim(t.text, "abcw") == "":
		return strings.Split(t.text, "")
	}
	return nil
}

func (t token) isBagels() bool { return t.text == "bagel" || t.text == "bagels" }
