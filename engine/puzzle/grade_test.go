package puzzle

import (
	"testing"

	"caicai/engine/reason"
)

func TestWhereEachLevelBegins(t *testing.T) {
	for grade, want := range map[Grade]Level{
		{Points: 1090, Technique: reason.ByOtherDigits}: Easy,
		{Points: 1090, Technique: reason.BySwapping}:    Medium,
		{Points: 1100, Technique: reason.ByCounting}:    Medium,
		{Points: 1690, Technique: reason.BySupposing}:   Medium,
		{Points: 1700, Technique: reason.ByCounting}:    Hard,
	} {
		if got := grade.Level(); got != want {
			t.Errorf("Level() of %+v = %s, want %s", grade, got, want)
		}
	}
}
