package course

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

// possibleAnswers returns every digit, clue and number that a lesson could ask for.
func possibleAnswers(rules guess.Rules) (answers []string) {
	for digit := range 10 {
		answers = append(answers, strconv.Itoa(digit))
		answers = append(answers, guess.Clue{A: uint8(digit / 3), B: uint8(digit % 3)}.String())
	}
	for _, n := range rules.All() {
		answers = append(answers, n.String())
	}
	return answers
}

func TestEveryQuestionHasRightAndWrongAnswersAndPuzzlesNeedNothingLater(t *testing.T) {
	for _, l := range Lessons() {
		for seed := range uint64(5) {
			questions := 0
			puzzles := 0
			for _, page := range l.Pages(rand.New(rand.NewPCG(seed, 1))) {
				if page.Puzzle != nil {
					puzzles++
					checkNeeds(t, l, page.Puzzle.Clues())
				}
				if page.Question == nil {
					continue
				}
				questions++
				verdicts := map[bool]int{}
				for _, answer := range possibleAnswers(l.Rules()) {
					verdicts[page.Accepts(answer)]++
					if page.isTrue != nil && page.Accepts(answer) && !page.isTrue(answer) {
						t.Errorf("lesson %d accepts %s, which is false", l.Number, answer)
					}
				}
				if verdicts[true] == 0 || verdicts[false] == 0 || page.Accepts("") {
					t.Errorf("lesson %d, seed %d: Accepts gives the verdicts %v, want both, and no blank accepted",
						l.Number, seed, verdicts)
				}
			}
			if questions == 0 || questions+puzzles != 1+exercises {
				t.Errorf("lesson %d has %d questions and %d puzzles", l.Number, questions, puzzles)
			}
		}
	}
}

func checkNeeds(t *testing.T, l Lesson, clues []guess.Turn) {
	t.Helper()
	latest := 0
	for step := range reason.Steps(l.Rules(), clues) {
		latest = max(latest, step.Needs().Rung())
	}
	if latest != l.technique.Rung() {
		t.Errorf("lesson %d: %v needs %v", l.Number, clues, reason.Ladder()[latest])
	}
}

func TestAnAnswerMayBeTypedAnyWay(t *testing.T) {
	accepts := isAmong(guess.DigitsOf(3, 7))
	answers := map[string]bool{
		"3": true, " 7 ": true, "３": true, "3, 7": true, "3、7": true, "三": true, "34": false, "x": false,
		" ": false,
	}
	for typed, want := range answers {
		if accepts(typed) != want {
			t.Errorf("isAmong(3, 7)(%q) = %v, want %v", typed, !want, want)
		}
	}
}

func TestTheLessonOnGuessingAcceptsAGuessThatTellsTheNumbersApart(t *testing.T) {
	lesson := Lessons()[8]
	for _, page := range lesson.Pages(rand.New(rand.NewPCG(1, 1)))[1:] {
		left := lesson.Rules().Fitting(page.Clues)
		isRefused := func(n guess.Number) bool { return !page.Accepts(n.String()) }
		accepted := slices.DeleteFunc(slices.Clone(left), isRefused)
		if len(accepted) != 1 {
			t.Fatalf("of %v, Accepts takes %v, want one", left, accepted)
		}
		clues := map[guess.Clue]bool{}
		for _, secret := range left {
			clues[guess.Score(secret, accepted[0])] = true
		}
		if len(clues) != len(left) {
			t.Errorf("Accepts takes %v, which gets %d clues from %v, want a different one from each",
				accepted[0], len(clues), left)
		}
	}
}
