package room

import (
	"slices"
	"testing"

	"caicai/engine/guess"
)

func TestACopiedAnswerIsWrongAndEachPlayerCanOpenTheirOwnSolution(t *testing.T) {
	_, host, pupils := group(t, smallRules(PuzzleRace), 20)
	must(t, host.Play(starting(host)))
	answers := []guess.Number{dealt()[0].answer}
	for _, p := range pupils {
		own := p.View().Puzzles.Puzzle
		isRepeat := slices.Contains(answers, own.answer)
		if own.Grade() != dealt()[0].Grade() || own.Fresh().Answer() != own.answer || isRepeat {
			t.Fatalf("a pupil has %v, want the work of %v with an answer of their own", own.Clues(), dealt()[0].Clues())
		}
		answers = append(answers, own.answer)
	}
	copied := answers[1]
	copier := pupils[1]
	if copier.Play(Enter{Typed: copied.String()}) == nil {
		t.Fatalf("the neighbour's answer %v was taken, want it to be wrong", copied)
	}

	must(t, host.Play(Stop{}))
	own := copier.View().Puzzles
	if own.All[0].answer != answers[2] || own.Wrong[0] != copied || host.View().Puzzles.All[0].answer != answers[0] {
		t.Errorf("the copier's solutions are %+v, want their own version and their answer, and the host's as dealt",
			own)
	}
}

func TestACopiedSecretDoesNotWinARace(t *testing.T) {
	_, host, pupils := group(t, DefaultRules(Race), 2)
	must(t, host.Play(Start{}), pupils[0].findSecret(), pupils[1].Play(Enter{Typed: raceSecret(0)}))
	if pupils[1].View().Race.Board == nil {
		t.Error("the neighbour's number ended the race, want it to be a wrong guess")
	}
}

func TestSomebodyWhoIsAwayIsNotDealtIn(t *testing.T) {
	_, host, pupils := group(t, DefaultRules(Race), 2)
	pupils[0].Drop()
	must(t, host.Play(Start{}))
	if v := host.View(); len(v.Players) != 1 || v.Seated[1].Presence != Dropped {
		t.Errorf("the players are %+v of %+v, want one, and the other shown as away", v.Players, v.Seated)
	}
}
