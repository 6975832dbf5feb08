package guess

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestReadCluesHoldsEachGuessToTheRules(t *testing.T) {
	for _, c := range []struct {
		typed, quote string
		reason       Reason
	}{
		{"1357=1B 2468 One Ｔwo", "One", NotClue},
		{"246=1A0B 1357=0a1b", "1357=0a1b", MixedLengths},
		{"0246=1A0B", "0246=1A0B", StartsWithZero},
		{"1234567=1A", "1234567=1A", TooLong},
		{strings.Repeat("1234=1A1B ", 5000), "1234=1A1B", TooManyClues},
	} {
		t.Run(c.quote, func(t *testing.T) {
			_, err := ReadClues(c.typed, Rules{})
			e, _ := errors.AsType[*ClueError](err)
			if r, ok := errors.AsType[*Refusal](err); !ok || e.Typed != c.quote || r.Reason != c.reason {
				t.Errorf("ReadClues(%.40q) failed with %v, want %s at %q", c.typed, err, c.reason, c.quote)
			}
		})
	}
}

func TestAClueMayRepeatItsOwnGuessOnly(t *testing.T) {
	own := Spell(2, 4, 6, 8)
	if clue, err := Classic().ParseClueFor(own, "2468 -> 1 bull 2 cows"); err != nil || clue != (Clue{1, 2}) {
		t.Errorf("ParseClueFor(%v) of a clue that repeats it = %v, %v; want 1A2B", own, clue, err)
	}
	_, err := Classic().ParseClueFor(own, "1357=1A2B")
	if r, ok := errors.AsType[*Refusal](err); !ok || r.Reason != OtherGuess {
		t.Errorf("ParseClueFor(%v, 1357=1A2B) gives %v, want OtherGuess", own, err)
	}
}

func TestNumbersFromAnInputMethod(t *testing.T) {
	for _, typed := range []string{"一二三四", "1，2，3，4", "1234。", "1、2、3、4", "1234."} {
		t.Run(typed, func(t *testing.T) {
			if n, err := Classic().Parse(typed); err != nil || n != Spell(1, 2, 3, 4) {
				t.Errorf("Parse(%q) = %v, %v; want 1234", typed, n, err)
			}
		})
	}
}

func FuzzReadClues(f *testing.F) {
	f.Add("1234=1A1B 1356:0a1b")
	f.Add("线索\n│ 1 │ 2 4 6 8 │ 1A2B │ ●○○· │\n第2次：1357 1 bull")
	f.Fuzz(func(t *testing.T, typed string) {
		turns, err := ReadClues(typed, Rules{})
		if e, refused := errors.AsType[*ClueError](err); refused {
			if !strings.Contains(typed, e.Typed) {
				t.Errorf("ReadClues(%q) quotes %q, want a part of what was typed", typed, e.Typed)
			}
			return
		}
		if again, err := ReadClues(fmt.Sprint(turns), Rules{}); err != nil || !slices.Equal(again, turns) {
			t.Errorf("%q read as %v, and that as %v, %v", typed, turns, again, err)
		}
	})
}
