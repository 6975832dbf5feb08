package engine

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// MaxNameWidth is the most terminal cells that a player's name takes.
const MaxNameWidth = 12

// mostNameBytes bounds a name made of marks that take no room.
const mostNameBytes = 96

// CleanName makes typed text fit to be a name: one line, with nothing in it that
// could steer a terminal or turn the text round. whole is false if it had to be cut.
func CleanName(typed string) (name string, whole bool) {
	rest := strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) && !unicode.IsSpace(r) || r == unicode.ReplacementChar {
			return -1
		}
		return r
	}, typed)), " ")
	// A mark with nothing before it would attach itself to whatever precedes the name.
	rest = strings.TrimLeftFunc(rest, func(r rune) bool { return unicode.IsMark(r) || r == ' ' })
	for state := -1; rest != ""; {
		var character string
		character, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
		if uniseg.StringWidth(name+character) > MaxNameWidth || len(name+character) > mostNameBytes {
			return strings.TrimSpace(name), false
		}
		name += character
	}
	return name, true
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
