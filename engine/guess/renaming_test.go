package guess

import (
	"math/rand/v2"
	"testing"
)

func TestARenamingKeepsTheRulesAndTheScores(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, rules := range []Rules{
		Classic(),
		{Digits: 3, LeadingZero: true},
		{Digits: 4, Range: OneToSix, Repeats: true},
	} {
		for range 200 {
			renaming := rules.RandomRenaming(rng)
			secret := rules.Random(rng)
			played := rules.Random(rng)
			renamed := renaming.Number(secret)
			if _, err := rules.Parse(renamed.String()); err != nil || renamed == secret {
				t.Fatalf("under %+v, %v is renamed %v (%v), want another allowed number", rules, secret, renamed, err)
			}
			want := Score(secret, played)
			if got := Score(renamed, renaming.Number(played)); got != want {
				t.Fatalf("%v against %v scores %v when renamed, want %v", played, secret, got, want)
			}
		}
	}
}

func TestAHundredPlayersEachGetAnAnswerOfTheirOwn(t *testing.T) {
	answer := Spell(1, 0, 2, 3)
	d := NewDisguiser(Classic(), answer, rand.New(rand.NewPCG(1, 1)))
	seen := map[Number]bool{answer: true}
	for player := range 100 {
		own := d.Next().Number(answer)
		if seen[own] {
			t.Fatalf("player %d gets %v, want an answer that is new", player+1, own)
		}
		seen[own] = true
	}
}
