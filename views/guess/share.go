package guess

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/solver"
	"caicai/views"
	"caicai/views/board"
	"caicai/views/layout"
	"caicai/views/text"
)

// DailyResult is a finished daily game, with what else is told of it.
type DailyResult struct {
	Game *guess.Game
	// Rating is nil until the game has been reviewed.
	Rating *solver.Rating
	// Streak is the run of days that the game is part of, or 0.
	Streak int
}

// ShareDaily returns a daily result to send to friends: the clues without the guesses.
// A row's squares are sorted and stand beside their clue, so that nobody takes them for places.
func ShareDaily(t *text.Printer, r DailyResult, ascii bool) string {
	g := r.Game
	look := views.Uncoloured(t, ascii)
	if !ascii {
		look.Glyphs.InPlace = "🟩"
		look.Glyphs.Misplaced = "🟨"
		look.Glyphs.Miss = "⬜"
	}
	turns := g.Board().Turns
	score := "X"
	if g.Outcome() == guess.Won {
		score = strconv.Itoa(len(turns))
	}
	heading := t.Say("daily.share", g.Setup().Day, score, g.Setup().Max)
	if g.Assisted() {
		heading = look.Dotted(heading, t.Say("variant.assisted"))
	}
	var foot []string
	if r.Rating != nil && !r.Rating.NoChoice {
		foot = append(foot, t.Say("review.skill", r.Rating.Skill))
	}
	if r.Streak > 0 {
		foot = append(foot, t.Count("daily.in_a_row", r.Streak))
	}
	rows := layout.Each(turns, func(turn guess.Turn) string {
		misses := strings.Repeat(look.Glyphs.Miss, turn.Guess.Len()-int(turn.Clue.A+turn.Clue.B))
		return board.DrawPegs(look, turn.Clue) + misses + " " + turn.Clue.String()
	})
	return strings.Join(layout.NonEmpty(slices.Concat([]string{heading}, rows, []string{look.Dotted(foot...)})), "\n")
}
