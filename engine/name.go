package engine

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// MaxNameWidth is the most terminal cells that a player's name takes.
const MaxNameWidth = 12

// MaxFullNameWidth is the same for a name on a teacher's register.
const MaxFullNameWidth = 32

// maxBytesPerCell bounds a name made of marks that take no room.
const maxBytesPerCell = 8

// CleanName makes typed text fit to be a name: one line, with nothing in it that
// could steer a terminal or turn the text round. whole is false if it had to be cut.
func CleanName(typed string) (name string, whole bool) { return FitName(typed, MaxNameWidth) }

// FitName is CleanName for any width.
func FitName(typed string, width int) (name string, whole bool) {
	rest := strings.Join(strings.Fields(strings.Map(visible, typed)), " ")
	// A mark with nothing before it would attach itself to whatever precedes the name.
	rest = strings.TrimLeftFunc(rest, func(r rune) bool { return unicode.IsMark(r) || r == ' ' })
	for state := -1; rest != ""; {
		var character string
		character, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
		if uniseg.StringWidth(name+character) > width || len(name+character) > width*maxBytesPerCell {
			return strings.TrimSpace(name), false
		}
		name += character
	}
	return name, true
}

// visible drops a character that shows nothing, and turns one that only leaves a gap into a space.
func visible(r rune) rune {
	const (
		blankBraille      = '\u2800'
		nullNotehead      = '\U0001d159'
		objectReplacement = '\ufffc'
	)
	switch {
	case unicode.IsSpace(r), r == blankBraille, r == nullNotehead, r == objectReplacement:
		return ' '
	case !unicode.IsPrint(r), r == unicode.ReplacementChar:
		return -1
	case unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r): // The Hangul fillers count as letters.
		return -1
	}
	return r
}

// Names are those of two friends, in playing order. Either may be "".
type Names [2]string

// Clean returns the names as CleanName leaves them.
func (n Names) Clean() Names {
	for i := range n {
		n[i], _ = CleanName(n[i])
	}
	return n
}
