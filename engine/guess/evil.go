package guess

// evasiveClue returns the clue that keeps the most numbers alive. Of equals it
// gives the one that tells least, so it concedes only the last number left.
func evasiveClue(alive []Number, guess Number) Clue {
	var counts [MaxDigits + 1][MaxDigits + 1]int
	for _, n := range alive {
		c := Score(n, guess)
		counts[c.A][c.B]++
	}
	var best Clue
	for a := range counts {
		for b, count := range counts[a] {
			if count > counts[best.A][best.B] {
				best = Clue{uint8(a), uint8(b)}
			}
		}
	}
	return best
}
