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
			if got, want := Score(renamed, renaming.Number(played)), Score(secret, played); got != want {
				t.Fatalf("%v against %v scores %v when renamed, want %v", played, secret, got, want)
			}
		}
	}
}
