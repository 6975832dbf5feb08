// Package effort estimates how many guesses a set of secrets will take.
package effort

import "math"

// unit is one guess. Estimates are whole numbers so that sums, and so ties,
// come out the same on every machine.
const unit = 64

// Estimate returns the total guesses needed to find each of n secrets, in
// units. The curve is a fit to exactly solved four-digit positions; 2n-1 is
// the least possible.
func Estimate(n int) int {
	if n == 0 {
		return 0
	}
	size := float64(n)
	minTotal := unit * (2*n - 1)
	// The fit has each secret take 1 + ln(n)/2 guesses.
	fitted := int(math.Round(unit * size * (1 + math.Log(size)/2)))
	return max(minTotal, fitted)
}

// Guesses returns the guesses that each of n secrets is expected to take.
func Guesses(n int) float64 { return float64(Estimate(n)) / unit / float64(max(n, 1)) }

// Table returns Estimate for every size up to n.
func Table(n int) []int {
	table := make([]int, n+1)
	for size := range table {
		table[size] = Estimate(size)
	}
	return table
}
