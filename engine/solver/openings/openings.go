// Package openings holds a proven best guess for every position of the classic game after one or two guesses.
package openings

import (
	_ "embed" // for the table
	"strings"

	"caicai/engine/guess"
)

// The table has a line for each standard pair: the pair, and then for each of its positions the
// clues and the guess, as in "1234 1256 0001:5789 0002:5781". It is searched as it is, so nothing has to be loaded.
//
//go:embed classic.txt
var table string

// Best returns a best guess after one or two turns of the classic game. It finds none if
// they leave fewer than three numbers.
func Best(turns []guess.Turn) (best guess.Number, found bool) {
	if len(turns) == 0 || len(turns) > 2 {
		return guess.Number{}, false
	}
	first := turns[0]
	last := turns[len(turns)-1]
	form, by := Position{Pair{first.Guess, last.Guess}, [2]guess.Clue{first.Clue, last.Clue}}.standard()
	_, entry, found := strings.Cut(LineIn(table, form.Pair), " "+form.key()+":")
	if !found {
		return guess.Number{}, false
	}
	best, err := guess.Classic().Parse(entry[:places])
	if err != nil {
		return guess.Number{}, false
	}
	return by.undo(best), true
}

// LineIn returns a pair's line in a table, or "".
func LineIn(table string, pair Pair) string {
	start := pair.String()
	for line := range strings.Lines(table) {
		if strings.HasPrefix(line, start) {
			return strings.TrimSpace(line)
		}
	}
	return ""
}

// ProveLine returns a pair's line, with each guess as prove gives it.
func ProveLine(pair Pair, prove func(secrets []guess.Number) guess.Number) string {
	words := []string{pair.String()}
	for _, p := range pair.Positions() {
		words = append(words, p.key()+":"+prove(guess.Classic().Fitting(p.Turns())).String())
	}
	return strings.Join(words, " ")
}
