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

// FoldNumeral returns the digit that a Chinese numeral stands for, or else the
// character itself. It suits strings.Map.
func FoldNumeral(r rune) rune {
	for digit, numerals := range [...]string{"零〇", "一幺", "二两兩", "三", "四", "五", "六", "七", "八", "九"} {
		if strings.ContainsRune(numerals, r) {
			return '0' + rune(digit)
		}
	}
	return r
}

// FoldNumber is Squeeze for a number or a short answer, as an input method
// leaves it: Chinese numerals become digits, and commas and a closing full stop go.
func FoldNumber(typed string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(",、。", r) {
			return -1
		}
		return FoldNumeral(r)
	}, strings.TrimSuffix(Squeeze(typed), "."))
}

// HasOnlyDigits reports whether a text has nothing but 0 to 9 in it. That is true of an empty one.
func HasOnlyDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }
