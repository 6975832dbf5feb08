package cluelist

import (
	"strings"
	"unicode/utf8"
)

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
	// Filler is what a sentence means the same without.
	Filler []string
	// Guess and Clue are labels and headings. Row comes before a row's number.
	Guess, Clue, Row []string
}

// A meaning is what a phrase says. Its value is its letter in the shapes of sentences.
type meaning byte

const (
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
	filler       meaning = ' '
	// strange is a word that is in no list.
	strange meaning = '?'
)

// A phrase is folded text with its meaning, and its value if it is a number.
type phrase struct {
	text    string
	meaning meaning
	value   int
}

// A lexicon is Words, ready for matching.
type lexicon struct {
	phrases          []phrase
	guess, clue, row labels
}

func newLexicon(w Words) *lexicon {
	l := &lexicon{guess: foldAll(w.Guess), clue: foldAll(w.Clue), row: foldAll(w.Row)}
	add := func(m meaning, value int, texts ...string) {
		for _, text := range foldAll(texts) {
			l.phrases = append(l.phrases, phrase{text, m, value})
		}
	}
	for digit := range 10 {
		add(number, digit, string(rune('0'+digit)))
	}
	for i, words := range w.Counts {
		add(number, i+1, words...)
	}
	for m, texts := range map[meaning][]string{
		none: w.None, all: w.All, nothingRight: w.NothingRight, right: w.Right, wrong: w.Wrong, not: w.Not,
		inPlace: w.InPlace, misplaced: w.Misplaced, ofThem: w.OfThem, others: w.Others, both: w.Both, filler: w.Filler,
	} {
		add(m, 0, texts...)
	}
	return l
}

func foldAll(texts []string) (folded []string) {
	for _, text := range texts {
		folded = append(folded, withoutPunctuation(fold(text)))
	}
	return folded
}

// withoutPunctuation leaves one space between words.
func withoutPunctuation(s string) string {
	return strings.Join(strings.FieldsFunc(s, isPunctuation), " ")
}

// split cuts folded text into phrases, the longest first, and leaves out the filler.
func (l *lexicon) split(s string) (phrases []phrase) {
	for s = withoutPunctuation(s); s != ""; {
		longest := phrase{meaning: strange}
		for _, p := range l.phrases {
			if len(p.text) > len(longest.text) && startsWithWord(s, p.text) {
				longest = p
			}
		}
		if longest.meaning == strange {
			longest.text = firstWord(s)
		}
		if longest.meaning != filler {
			phrases = append(phrases, longest)
		}
		s = strings.TrimPrefix(s[len(longest.text):], " ")
	}
	return phrases
}

// startsWithWord is strings.HasPrefix, but does not cut a Latin word or a number in two.
func startsWithWord(s, prefix string) bool {
	rest, found := strings.CutPrefix(s, prefix)
	if !found || rest == "" {
		return found
	}
	last, next := rune(prefix[len(prefix)-1]), rune(rest[0])
	cutsInTwo := isLatin(last) && isLatin(next) || isDigit(last) && isDigit(next)
	return !cutsInTwo
}

// firstWord returns the Latin word that a text starts with, or else its first character.
func firstWord(s string) string {
	_, size := utf8.DecodeRuneInString(s)
	return s[:max(len(s)-len(strings.TrimLeftFunc(s, isLatin)), size)]
}

// labels are folded words that name a part of a row.
type labels []string

// cut returns a text without the longest label that it starts with.
func (all labels) cut(s string) (rest string, found bool) {
	rest = s
	for _, label := range all {
		if startsWithWord(s, label) && len(s)-len(label) < len(rest) {
			rest, found = s[len(label):], true
		}
	}
	return rest, found
}

// occurIn reports whether any of the labels is a word of a text.
func (all labels) occurIn(s string) bool {
	for s != "" {
		if _, found := all.cut(s); found {
			return true
		}
		s = s[len(firstWord(s)):]
	}
	return false
}
