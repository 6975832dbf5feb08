package views

import (
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/views/text"
)

// Share returns a daily result to send to friends: the clues without the guesses.
func Share(t *text.Printer, g *guess.Game, ascii bool) string {
	uncoloured := Uncoloured(t, ascii)
	turns, score := g.Board().Turns, "X"
	if g.Outcome() == guess.Won {
		score = strconv.Itoa(len(turns))
	}
	heading := t.Say("daily.share", g.Setup().Day, score, g.Setup().Max)
	if g.Assisted() {
		heading = uncoloured.Dotted(heading, t.Say("variant.assisted"))
	}
	return strings.Join(append([]string{heading}, each(turns, uncoloured.pegs)...), "\n")
}
