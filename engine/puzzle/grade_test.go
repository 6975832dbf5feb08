package puzzle

import (
	"testing"

	"caicai/engine/reason"
)

func TestWhereEachLevelBegins(t *testing.T) {
	for grade, want := range map[Grade]Level{
		{1090, reason.ByOtherDigits}: Easy,
		{1090, reason.BySwapping}:    Medium,
		{1100, reason.ByCounting}:    Medium,
		{1690, reason.BySupposing}:   Medium,
		{1700, reason.ByCounting}:    Hard,
	} {
		if got := grade.Level(); got != want {
			t.Errorf("Level() of %+v = %s, want %s", grade, got, want)
		}
	}
}
