package play

import (
	"regexp"
	"slices"
	"strings"

	"caicai/engine/guess"
	"caicai/views/text"
)

// ReadPuzzle reads the clues of one puzzle, or says why they make none. There are no options
// here, so 0 may come first if the clues need that.
func ReadPuzzle(t *text.Printer, typed string) (given GivenPuzzle, problem string) {
	list, err := guess.ReadClueList(typed, guess.Rules{LeadingZero: true}, text.ClueWords(typed))
	switch {
	case err != nil:
		return given, t.Unreadable(err, t.Setting)
	case len(list.Turns) == 0:
		return given, t.Say("solve.no_clues")
	}
	rules := guess.Rules{Digits: list.Turns[0].Guess.Len()}
	startsWithZero := func(t guess.Turn) bool { return t.Guess.Digit(0) == 0 }
	rules.LeadingZero = slices.ContainsFunc(list.Turns, startsWithZero) || len(rules.Fitting(list.Turns)) == 0
	return GivenPuzzle{Rules: rules, Clues: list.Turns}, t.NotAPuzzle(rules, list.Turns, t.Setting)
}

// ReadPuzzles reads up to limit puzzles, with empty lines between them or each on a line of its own. The
// problem names the first that cannot be read.
func ReadPuzzles(t *text.Printer, typed string, limit int) (all []GivenPuzzle, problem string) {
	typed = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.TrimSpace(typed))
	if one, problem := ReadPuzzle(t, typed); problem == "" {
		return []GivenPuzzle{one}, ""
	}
	blocks := regexp.MustCompile(`\n\s*\n`).Split(typed, -1)
	if lines := strings.Split(typed, "\n"); len(blocks) == 1 && isPuzzle(t, lines[0]) {
		blocks = lines
	}
	if len(blocks) > limit {
		return nil, t.Say("class.too_many_puzzles", limit)
	}
	for i, block := range blocks {
		given, problem := ReadPuzzle(t, block)
		switch {
		case problem != "" && len(blocks) == 1:
			return nil, problem
		case problem != "":
			return nil, t.Say("join.label", t.Say("puzzle_race.puzzle", i+1), problem)
		}
		all = append(all, given)
	}
	return all, ""
}

func isPuzzle(t *text.Printer, typed string) bool {
	_, problem := ReadPuzzle(t, typed)
	return problem == ""
}
