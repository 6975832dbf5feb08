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
	Line int
	// Whole is the line, or the lines, that the Part is on.
	Whole, Part string
}

// A span is a stretch of the folded text, in bytes.
type span struct{ from, to int }

// A text is folded for matching, and can still quote the original.
type text struct {
	typed, folded string
	// origin holds, for each byte of folded and for its end, the offset in typed.
	origin []int
}

func newText(typed string) text {
	var folded []byte
	origin := make([]int, 0, len(typed)+1)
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
	case r == '−', r == '–':
		return "-"
	case r == '’':
		return "'"
	}
	plain := strings.Map(engine.FoldNumeral, engine.Fold(string(r)))
	// In 357一个对 and in 张三357, the numeral is no part of the guess.
	if isNumeral(r) && unicode.IsDigit(previous) || unicode.IsDigit(r) && isNumeral(previous) {
		return " " + plain
	}
	return plain
}

func isNumeral(r rune) bool { return r > unicode.MaxASCII && engine.FoldNumeral(r) != r }

// original returns a span as it was typed.
func (t text) original(s span) string {
	return strings.TrimSpace(t.typed[t.origin[s.from]:t.origin[s.to]])
}

// lineAt returns the line that an offset is on, without its line break.
func (t text) lineAt(offset int) span {
	rest, _, _ := strings.Cut(t.folded[offset:], "\n")
	return span{strings.LastIndexByte(t.folded[:offset], '\n') + 1, offset + len(rest)}
}

// source quotes a span, and the lines that it is on.
func (t text) source(s span) Source {
	lines := span{t.lineAt(s.from).from, t.lineAt(s.to).to}
	source := Source{Whole: t.original(lines), Part: t.original(s)}
	if strings.Contains(t.folded, "\n") {
		source.Line = strings.Count(t.folded[:s.from], "\n") + 1
	}
	return source
}

// lazyPattern keeps compiling out of the program's start. Every pattern is matched against folded text.
func lazyPattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
