package cli

import (
	"fmt"
	"regexp"

	"github.com/spf13/cobra"

	"caicai/engine"
	"caicai/engine/guess"
)

// rulesFlags say which numbers are allowed.
type rulesFlags struct {
	digits      integer
	leadingZero bool
	digitRange  rangeFlag
	repeats     bool
}

// addLengthTo adds the flags that a puzzle takes too.
func (f *rulesFlags) addLengthTo(cmd *cobra.Command, maxDigits int) {
	placeholder := fmt.Sprintf("%d..%d", guess.MinDigits, maxDigits)
	cmd.Flags().Var(f.digits.named(placeholder).within(guess.MinDigits, int64(maxDigits)), "digits", "")
	cmd.Flags().BoolVar(&f.leadingZero, "leading-zero", false, "")
}

func (f *rulesFlags) addTo(cmd *cobra.Command) {
	f.addLengthTo(cmd, guess.MaxDigits)
	for _, r := range guess.Ranges() {
		f.digitRange.among = append(f.digitRange.among, r.String())
	}
	cmd.Flags().Var(&f.digitRange, "range", "")
	cmd.Flags().BoolVar(&f.repeats, "repeats", false, "")
}

func (f *rulesFlags) value() (guess.Rules, error) {
	r := guess.Rules{
		Digits:      f.digits.or(guess.Classic().Digits),
		LeadingZero: f.leadingZero,
		Range:       f.digitRange.digits,
		Repeats:     f.repeats,
	}
	switch {
	case r.Digits > r.MaxDigits():
		return r, usageError("usage.repeats", r.MaxDigits(), r.Digits)
	case r.WithRange(r.Range) != r:
		return r, usageError("usage.together", "--leading-zero", "--range "+r.Range.String())
	}
	return r, nil
}

// A rangeFlag takes two digits with any dash, tilde or dots between them. It lists and completes as a choice.
type rangeFlag struct {
	choice[string]
	digits guess.Range
}

func (f *rangeFlag) Set(typed string) error {
	separator := regexp.MustCompile(`[\p{Pd}~.]+`)
	return f.digits.UnmarshalText([]byte(separator.ReplaceAllString(engine.Squeeze(typed), "-")))
}
