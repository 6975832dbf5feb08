package guess_test

import (
	"fmt"

	"caicai/engine/guess"
)

func ExampleScore() {
	fmt.Println(guess.Score(guess.Spell(1, 2, 3, 4), guess.Spell(1, 4, 2, 9)))
	// Output: 1A2B
}

// A game is played by entering what a person typed. A refused guess costs no turn.
func ExampleGame() {
	game := guess.New(guess.DailySetup("2026-01-01"), nil)
	for _, typed := range []string{"1234", "1123", "1894"} {
		if err := game.Enter(typed); err != nil {
			fmt.Println(typed, err)
		}
	}
	fmt.Println(game.Board().Turns, game.Outcome())
	// Output:
	// 1123 refused: repeated
	// [1234=2A0B 1894=4A0B] won
}
