package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"caicai/engine/guess"
)

func TestAWastedGuessLowersAGamesSkill(t *testing.T) {
	without := RateBoard(guess.Classic(), boardOf(t, "8213", "1234 5678 9012 3456 7890 8213"))
	with := RateBoard(guess.Classic(), boardOf(t, "8213", "1234 5678 9012 3456 7890 1382 8213"))
	if with.Skill >= without.Skill {
		t.Errorf("skill is %d with 1382 wasted, want less than the %d without", with.Skill, without.Skill)
	}
}

// randomGame plays guesses of which half fit the clues, until it has found a three-digit number.
func randomGame(rules guess.Rules, rng *rand.Rand) (board guess.Board) {
	board.Answer = rules.Random(rng)
	for !board.Solved() {
		n := rules.Random(rng)
		if fitting := rules.Fitting(board.Turns); rng.IntN(2) == 0 {
			n = fitting[rng.IntN(len(fitting))]
		}
		board.Turns = append(board.Turns, guess.Turn{Guess: n, Clue: guess.Score(board.Answer, n)})
	}
	return board
}

func TestSkillNeverRisesAndLuckAveragesFifty(t *testing.T) {
	const games = 150
	rules := guess.Rules{Digits: 3}
	rng := rand.New(rand.NewPCG(1, 1))
	luck := 0
	for range games {
		board := randomGame(rules, rng)
		verdicts := Review(rules, board)
		for played := 1; played < len(verdicts); played++ {
			before := Rate(verdicts[:played])
			after := Rate(verdicts[:played+1])
			if after.Skill > before.Skill {
				t.Fatalf("in %v, guess %d raises skill from %d to %d", board.Turns, played+1, before.Skill, after.Skill)
			}
		}
		_, named := Costliest(verdicts)
		if anyPoor := slices.ContainsFunc(verdicts, func(v Verdict) bool { return v.Skill <= 90 }); named != anyPoor {
			t.Fatalf("in %v, Costliest found a guess = %t, want %t", board.Turns, named, anyPoor)
		}
		luck += Rate(verdicts).Luck
	}
	if mean := luck / games; mean < 43 || mean > 57 {
		t.Errorf("the mean luck is %d, want about 50", mean)
	}
}

func TestAnOpeningAndAForcedGuessEarnNoSkill(t *testing.T) {
	forced := Verdict{Turn: boardOf(t, "1234", "1234").Turns[0], Before: 1, Skill: 100}
	opening := Verdict{Before: 4536, Skill: 100}
	chosen := Verdict{Before: 2, Skill: 100}
	for _, c := range []struct {
		name     string
		verdicts []Verdict
		want     bool
	}{
		{"an opening", []Verdict{opening}, false},
		{"an opening and a forced guess", []Verdict{opening, forced}, false},
		{"a choice between them", []Verdict{opening, chosen, forced}, true},
	} {
		if got := Rate(c.verdicts).ShownSkill() != nil; got != c.want {
			t.Errorf("%s has a skill = %t, want %t", c.name, got, c.want)
		}
	}
}

func TestAWinInTwoIsLuckyEvenAfterAPoorFirstClue(t *testing.T) {
	if got := RateBoard(guess.Classic(), boardOf(t, "4016", "2357 4016")).Luck; got < 95 {
		t.Errorf("luck = %d, want at least 95", got)
	}
}

func TestTheCostliestGuessIsTheFirstOfEquals(t *testing.T) {
	verdicts := []Verdict{{Skill: 90}, {Skill: 60}, {Skill: 60}}
	if row, found := Costliest(verdicts); row != 1 || !found {
		t.Errorf("Costliest(skills 90, 60, 60) = %d, %v; want 1, true", row, found)
	}
}
