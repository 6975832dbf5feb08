package text

import (
	"strconv"
	"strings"

	"caicai/engine/guess"
)

// ClueWords returns the words that a list of clues may be written in, from every
// language that some typed text could be in. The screen's own language does not matter.
func ClueWords(typed string) guess.ClueWords {
	languages := languagesOf(typed)
	phrases := func(id ID) (all []string) {
		for _, lang := range languages {
			all = append(all, strings.Split(New(lang).Say(id), ",")...)
		}
		return all
	}
	var counts [][]string
	for n := 1; n <= guess.MaxDigits; n++ {
		counts = append(counts, phrases("clue_words.n"+ID(strconv.Itoa(n))))
	}
	return guess.ClueWords{
		Counts:       counts,
		None:         phrases("clue_words.none"),
		All:          phrases("clue_words.all"),
		NothingRight: phrases("clue_words.nothing_right"),
		Right:        phrases("clue_words.right"),
		Wrong:        phrases("clue_words.wrong"),
		Not:          phrases("clue_words.not"),
		InPlace:      phrases("clue_words.in_place"),
		Misplaced:    phrases("clue_words.misplaced"),
		OfThem:       phrases("clue_words.of_them"),
		Others:       phrases("clue_words.others"),
		Both:         phrases("clue_words.both"),
		Hedge:        phrases("clue_words.hedge"),
		Total:        phrases("clue_words.total"),
		Title:        phrases("clue_words.title"),
		Filler:       phrases("clue_words.filler"),
		Guess:        phrases("clue_words.guess"),
		Clue:         phrases("clue_words.clue"),
		Row:          phrases("clue_words.row"),
	}
}
