package cluelist

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"caicai/engine"
)

// A Source is a part of the text, exactly as it was given.
type Source struct {
	// Line counts from 1. It is 0 in a text that has no line break at all.
	Line        int
	Whole, Part string
}

// A text is folded for matching, and can still quote the original.
type text struct {
	typed, folded string
	// origin holds, for each byte of folded and for its end, the offset in typed.
	origin []int
}

func newText(typed string) text {
	var folded []byte
	var origin []int
	var previous rune
	for offset, r := range typed {
		plain := foldCharacter(previous, r)
		folded = append(folded, plain...)
		for range len(plain) {
			origin = append(origin, offset)
		}
		previous = r
	}
	return text{typed, string(folded), append(origin, len(typed))}
}

func foldCharacter(previous, r rune) string {
	switch {
	case r == '\n' && previous == '\r':
		return ""
	case r == '\n', r == '\r':
		return "\n"
	case r == '\t':
		return "\t"
	case unicode.IsSpace(r):
		return " "
	case engine.FoldNumeral(r) != r && unicode.IsDigit(previous): // In 357一个对, the numeral is no part of the guess.
		return " " + string(engine.FoldNumeral(r))
	}
	return fold(string(r))
}

func fold(typed string) string { return strings.Map(engine.FoldNumeral, engine.Fold(typed)) }

// original returns a stretch of the folded text as it was typed.
func (t text) original(from, to int) string {
	return strings.TrimSpace(t.typed[t.origin[from]:t.origin[to]])
}

// source quotes a stretch of the folded text, and the lines that it is on.
func (t text) source(from, to int) Source {
	lineStart := strings.LastIndexByte(t.folded[:from], '\n') + 1
	lineEnd := to + len(firstLine(t.folded[to:]))
	source := Source{Whole: t.original(lineStart, lineEnd), Part: t.original(from, to)}
	if strings.Contains(t.folded, "\n") {
		source.Line = strings.Count(t.folded[:from], "\n") + 1
	}
	return source
}

func firstLine(s string) string {
	line, _, _ := strings.Cut(s, "\n")
	return line
}

// isPunctuation reports whether a folded character is neither a digit, a Latin letter nor a Chinese character.
func isPunctuation(r rune) bool {
	return !isDigit(r) && !isLatin(r) && !unicode.Is(unicode.Han, r)
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func isLatin(r rune) bool { return r >= 'a' && r <= 'z' }

func isBlank(s string) bool { return strings.TrimLeftFunc(s, isPunctuation) == "" }

// cutPunctuation returns the punctuation that a text starts with, and the rest.
func cutPunctuation(s string) (punctuation, rest string) {
	rest = strings.TrimLeftFunc(s, isPunctuation)
	return s[:len(s)-len(rest)], rest
}

func digitsOf(s string) string {
	return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return !isDigit(r) }), "")
}

// lazyPattern keeps compiling out of the program's start. Every pattern is matched against folded text.
func lazyPattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
