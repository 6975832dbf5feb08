package layout

import (
	"slices"
	"testing"
)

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
