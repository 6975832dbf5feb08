package solver_test

import (
	"fmt"

	"caicai/engine/guess"
	"caicai/engine/solver"
)

// The solver is only ever shown the clues.
func ExamplePosition_Best() {
	secret := guess.Spell(8, 9, 4, 0)
	var board guess.Board
	for !board.Solved() {
		next := solver.At(guess.Classic(), board).Best().Guess
		board.Turns = append(board.Turns, guess.Turn{Guess: next, Clue: guess.Score(secret, next)})
	}
	fmt.Println(board.Turns)
	// Output: [1234=0A1B 5367=0A0B 8049=2A2B 4089=0A4B 8940=4A0B]
}
