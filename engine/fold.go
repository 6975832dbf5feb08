package engine

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Fold turns text as people type it into its plain form: lower case, narrow
// rather than full-width, and without invisible marks such as a BOM.
func Fold(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, width.Fold.String(typed))
}

// Squeeze is Fold with all white space removed.
func Squeeze(typed string) string {
	return strings.Join(strings.Fields(Fold(typed)), "")
}
