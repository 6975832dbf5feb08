package puzzle

import (
	"math/rand/v2"
	"slices"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

func TestASecondTryIsTheSameWorkWithAnotherAnswer(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		first := Deal(Spec{Rules: guess.Classic(), Purpose: ForYou, Rating: 1000}, rng)
		first.GiveUp()
		second := first.SecondTry(rng)
		if _, err := Restore(second.Record()); err != nil || second.Begun() || second.Result().Rated() {
			t.Fatalf("SecondTry() = %+v (%v), want a sound, new puzzle that is not rated", second.Result(), err)
		}
		needs := reason.Needs(guess.Classic(), second.Clues())
		if second.Answer() == first.Answer() || needs != reason.Needs(guess.Classic(), first.Clues()) {
			t.Errorf("SecondTry() of %v = %v, want the same technique and another answer", first.Clues(),
				second.Clues())
		}
	}
}

func TestTheSameWrongAnswerCountsOnce(t *testing.T) {
	p := Deal(DefaultSetup().Spec(), rand.New(rand.NewPCG(1, 1)))
	wrong := p.Clues()[0].Guess.String()
	first := p.Enter(wrong)
	second := p.Enter(wrong)
	if first == nil || second == nil || p.Result().Wrong != 1 {
		t.Errorf("Enter(%s) twice = %v and %v with %d wrong, want two refusals and 1", wrong, first, second,
			p.Result().Wrong)
	}
}

func TestTheRulingStepIsTheFirstThatAWrongAnswerContradicts(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	rules := guess.Classic()
	p := Deal(Spec{Rules: rules, Rating: 1500}, rng)
	steps := slices.Collect(reason.Steps(rules, p.Clues()))
	for _, n := range rules.All() {
		i := RulingStep(steps, n)
		if n == p.Answer() != (i < 0) || i >= 0 && !steps[i].Known.Allows(n) {
			t.Fatalf("RulingStep(%v) = %d, want -1 only for the answer, and no step before that rules it out", n, i)
		}
	}
}
