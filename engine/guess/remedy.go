package guess

import "slices"

// A Remedy is a change to one option of the rules, which removes the fault that something was refused for.
type Remedy struct {
	Option Option
	// Range is the one to take, if that is the option.
	Range Range
}

// Remedy returns what would remove this fault of a number or a clue, if anything would.
// What was typed may have other faults too.
func (r *Refusal) Remedy() (Remedy, bool) {
	switch r.Reason {
	case OutOfRange:
		for _, wider := range slices.Backward(Ranges()) {
			if Digits(r.Number.DigitSet())&^wider.Digits() == 0 {
				return Remedy{RangeOption, wider}, true
			}
		}
	case StartsWithZero:
		return Remedy{Option: LeadingZeroOption}, true
	case Repeated:
		return Remedy{Option: RepeatsOption}, r.Wanted <= maxDigitsWithRepeats
	case TooLong, TooShort:
		maxDigits := Rules{Repeats: r.Repeats}.MaxDigits()
		return Remedy{Option: DigitsOption}, r.Typed >= MinDigits && r.Typed <= maxDigits
	case ImpossibleClue:
		return Rules{Digits: r.Turn.Guess.Len(), Range: r.Range, Repeats: r.Repeats}.Remedy([]Turn{r.Turn})
	default:
	}
	return Remedy{}, false
}

// Remedy returns the slightest change under which some number would fit turns that
// none fits under these rules, if there is one.
func (r Rules) Remedy(turns []Turn) (Remedy, bool) {
	fits := func(looser Rules) bool { return looser.Digits == r.Digits && len(looser.Fitting(turns)) > 0 }
	looser := r
	if r.BarsLeadingZero() {
		looser.LeadingZero = true
		if fits(looser) {
			return Remedy{Option: LeadingZeroOption}, true
		}
	}
	for _, wider := range slices.Backward(Ranges()[:r.Range]) {
		if fits(r.WithRange(wider)) {
			return Remedy{RangeOption, wider}, true
		}
	}
	return Remedy{Option: RepeatsOption}, !r.Repeats && fits(r.WithRepeats(true))
}
