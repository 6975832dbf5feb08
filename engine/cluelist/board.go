package cluelist

import (
	"slices"
	"strings"
)

const (
	bar = `[│|▸>]`
	// The first cell has the number of the row, and may have an arrow.
	boardNumber = bar + ` *[\d↑↓^v]+ *` + bar
	// The board writes a guess digit by digit, and may mark each digit.
	boardGuess = `((?:\d[ x×+●○*o]+){3,})`
	// In ASCII, the pegs of 1A2B are *oo. and say nothing more.
	boardPegs = `(?: *` + bar + `(?: [●○·]+ *` + bar + `|( [*o.]+ *)` + bar + `)| *)`
)

//nolint:gochecknoglobals // They are read-only.
var (
	boardRowPattern = lazyPattern(
		`^([^0-9a-z\p{Han}]*?` + boardNumber + `) *` + boardGuess + bar + ` *\da\db\b` + boardPegs)
	// The rest of a board is its borders, its headings and its empty rows.
	boardFramePattern = lazyPattern(
		`^[ │|]*(?:[╭├╰]─|\+--|` + bar + ` *# *` + bar + `|` + boardNumber + ` +` + bar + `[ │|]*` + bar + `)`)
)

// eraseBoard leaves only the guesses and clues of a board that was copied from
// the game's screen. It writes spaces over the rest, so that offsets stay as they are.
func (r *reader) eraseBoard() {
	if !slices.ContainsFunc(strings.Split(r.folded, "\n"), boardRowPattern().MatchString) {
		return
	}
	r.interpreted = true
	erased := []byte(r.folded)
	erase := func(from, to int) { copy(erased[from:], strings.Repeat(" ", to-from)) }
	for from := 0; from < len(r.folded); from = r.lineAt(from).to + 1 {
		line := r.lineAt(from)
		rest := line.from
		// A duel has two boards side by side.
		for {
			match := boardRowPattern().FindStringSubmatchIndex(r.folded[rest:line.to])
			if match == nil {
				break
			}
			erase(rest, rest+match[3])
			for i := rest + match[4]; i < rest+match[5]; i++ {
				if erased[i] < '0' || erased[i] > '9' {
					erased[i] = ' '
				}
			}
			if match[6] >= 0 {
				erase(rest+match[6], rest+match[7])
			}
			rest += match[1]
		}
		isBoard := rest > line.from || boardFramePattern().MatchString(r.folded[line.from:line.to])
		if isBoard && !r.startsWithRow(span{rest, line.to}) {
			erase(rest, line.to)
		}
	}
	r.folded = string(erased)
}

// startsWithRow tells one more row beside a board from the prompts and notes that the game draws there.
func (r *reader) startsWithRow(s span) bool {
	tokens := r.tokens(s)
	start := guessIndex(tokens)
	if start == len(tokens) || slices.ContainsFunc(tokens[:start], token.isUnknown) {
		return false
	}
	if startsLikeRow(tokens) {
		return true
	}
	w, err := r.parseRow(tokens)
	if err != nil {
		return false
	}
	between := r.tokens(span{w.guess.to, w.replies[0].from})
	return !slices.ContainsFunc(between, token.isUnknown)
}
