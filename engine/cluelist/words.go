package cluelist

import "strings"

// Words are the words and phrases that a list may be written in, in any number of languages.
type Words struct {
	// Counts holds those for one, then those for two, and so on.
	Counts [][]string
	// None and All stand for a count. NothingRight is a whole clue that its words alone would not give.
	None, All, NothingRight []string
	Right, Wrong, Not       []string
	InPlace, Misplaced      []string
	// OfThem and Others take a part of the digits that were just counted, and the rest of them.
	OfThem, Others []string
	// Both adds nothing, except after Not, where it leaves the clue open.
	Both []string
	// Hedge makes a count uncertain, as "at least" does, so it is never passed over as a label.
	Hedge []string
	// Filler is what a sentence means the same without.
	Filler []string
	// Guess and Clue are labels and headings. Row goes with a row's number.
	Guess, Clue, Row []string
	// Total heads a column that counts the right digits, in place or not.
	Total []string
	// Title tells a title from headings that only spaces divide.
	Title []string
}

// A meaning is what a phrase says in a sentence. Its value is its letter in the shapes of sentences.
type meaning byte

const (
	noMeaning    meaning = 0
	number       meaning = '#'
	none         meaning = '0'
	all          meaning = '*'
	nothingRight meaning = 'Z'
	right        meaning = 'R'
	wrong        meaning = 'W'
	not          meaning = 'N'
	inPlace      meaning = 'P'
	misplaced    meaning = 'M'
	ofThem       meaning = 'O'
	others       meaning = 'T'
	both         meaning = 'B'
	hedge        meaning = '?'
	filler       meaning = ' '
)

// A label is a set of the things that a phrase can name.
type label uint8

const (
	guessLabel label = 1 << iota
	clueLabel
	rowLabel
	totalLabel
	titleLabel
)

// A sense is all that a phrase can stand for. "Number" is both filler and a label, and "a" both filler and a name.
// The zero value is that of an unknown word.
type sense struct {
	meaning meaning
	// value goes with the meaning number.
	value int
	label label
	name  name
}

func (s sense) has(l label) bool { return s.label&l != 0 }

// A lexicon holds the sense of each phrase, under its tokens with a space between them.
type lexicon map[string]sense

// maxPhraseTokens is enough for the longest phrase, of which each Chinese character is a token.
const maxPhraseTokens = 8

func newLexicon(w Words) lexicon {
	l := lexicon{}
	for i, phrases := range w.Counts {
		l.add(phrases, sense{meaning: number, value: i + 1})
	}
	for m, phrases := range map[meaning][]string{
		none: w.None, all: w.All, nothingRight: w.NothingRight, right: w.Right, wrong: w.Wrong, not: w.Not,
		inPlace: w.InPlace, misplaced: w.Misplaced, ofThem: w.OfThem, others: w.Others, both: w.Both,
		hedge: w.Hedge, filler: w.Filler,
	} {
		l.add(phrases, sense{meaning: m})
	}
	// Labels come last, because they add to a phrase's meaning.
	for label, phrases := range map[label][]string{
		guessLabel: w.Guess, clueLabel: w.Clue, rowLabel: w.Row, totalLabel: w.Total, titleLabel: w.Title,
	} {
		l.add(phrases, sense{label: label})
	}
	return l
}

func (l lexicon) add(phrases []string, s sense) {
	for _, phrase := range phrases {
		t := newText(phrase)
		key := keyOf(t.cut(span{0, len(t.folded)}))
		known, found := l[key]
		if !found {
			known = s
		}
		known.label |= s.label
		l[key] = known
	}
}

func keyOf(tokens []token) string {
	texts := make([]string, len(tokens))
	for i, t := range tokens {
		texts[i] = t.text
	}
	return strings.Join(texts, " ")
}

// join makes one token of each known phrase in a line, and one of each run of unknown Chinese characters.
func (l lexicon) join(line []token) (joined []token) {
	for len(line) > 0 {
		t, length := l.maxPhraseLength(line)
		line = line[length:]
		// Before a number, "no" is short for "number".
		if t.meaning == none && t.has(rowLabel) && len(line) > 0 && line[0].kind == numberToken {
			t.meaning = noMeaning
			line[0].hasHash = line[0].hasHash || strings.HasPrefix(t.after, ".")
		}
		if last := len(joined) - 1; last >= 0 && t.before == "" && t.isUnknown() && joined[last].isUnknown() {
			joined[last] = merge([]token{joined[last], t})
		} else {
			joined = append(joined, t)
		}
	}
	return joined
}

// maxPhraseLength returns the phrase that a line starts with, or else its first token, and how many tokens that took.
func (l lexicon) maxPhraseLength(line []token) (token, int) {
	length := 1
	for length < min(len(line), maxPhraseTokens) && continuesPhrase(line[length]) {
		length++
	}
	for ; length > 1; length-- {
		if s, found := l[keyOf(line[:length])]; found {
			phrase := merge(line[:length])
			phrase.sense = s
			return phrase, length
		}
	}
	t := line[0]
	if t.kind == wordToken {
		t.sense = l[t.text]
		t.name = nameOf(t.text)
	}
	return t, 1
}

// continuesPhrase reports whether a token may belong with the one before it. In Chinese, even a space parts them.
func continuesPhrase(t token) bool {
	return t.before == "" || t.isLatin() && strings.Trim(t.before, " -_") == ""
}

func (t token) isLatin() bool { return t.text[0] >= 'a' && t.text[0] <= 'z' }

func merge(tokens []token) token {
	return token{
		span:       spanOf(tokens),
		kind:       wordToken,
		text:       keyOf(tokens),
		before:     tokens[0].before,
		after:      tokens[len(tokens)-1].after,
		startsLine: tokens[0].startsLine,
		hasHash:    tokens[0].hasHash,
	}
}

func (t token) isUnknown() bool { return t.kind == wordToken && t.sense == sense{} }
