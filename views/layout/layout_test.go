package layout

import (
	"slices"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

func TestCellsAgreesWithBubbleTea(t *testing.T) {
	for r := rune(' '); r < 0x3100; r++ {
		for _, line := range []string{string(r), "\x1b[1;38;5;7m●m" + string(r) + "\x1b[0m"} {
			got := Width(line)
			want := ansi.StringWidth(line)
			if got != want {
				t.Errorf("%q: %d cells, want %d", line, got, want)
			}
		}
	}
}

func TestWrap(t *testing.T) {
	for paragraph, want := range map[string][]string{
		"one two three":  {"one two", "three"},
		"你棒极了，真的":        {"你棒极", "了，真的"},
		"/a_very_long_x": {"/", "a_very_l", "ong_x"},
	} {
		t.Run(paragraph, func(t *testing.T) {
			if got := Wrap(paragraph, 8); !slices.Equal(got, want) {
				t.Errorf("Wrap(%q) = %q, want %q", paragraph, got, want)
			}
		})
	}
}
