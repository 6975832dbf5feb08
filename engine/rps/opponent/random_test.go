package opponent

import (
	"testing"

	"caicai/engine"
)

func TestRandomIsUniformWhateverCameBefore(t *testing.T) {
	const rounds = 90_000
	o := Random(engine.SeededSource(1).Stream("opponent"))
	var pairs [9]float64
	last := o.Throw()
	for range rounds {
		next := o.Throw()
		pairs[3*last+next]++
		last = next
	}
	chi := 0.0
	for _, seen := range pairs {
		chi += (seen - rounds/9) * (seen - rounds/9) / (rounds / 9)
	}
	if chi > 26.1 { // the 99.9% point at 8 degrees of freedom
		t.Errorf("chi-squared %.1f over %v", chi, pairs)
	}
}
