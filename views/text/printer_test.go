package text

import (
	"testing"

	"caicai/engine/rps"
)

func TestCapitalised(t *testing.T) {
	for s, want := range map[string]string{
		"": "", "easy": "Easy", "ışık": "Işık", "ɐb": "Ɐb", "简单": "简单", "\xffa": "\xffa",
	} {
		if got := Capitalised(s); got != want {
			t.Errorf("Capitalised(%q) = %q, want %q", s, got, want)
		}
	}
}

func TestASequenceSaysWhatWasCounted(t *testing.T) {
	got := New(English).finding(rps.Finding{Situation: rps.InSequence, Period: 13, Times: 39, Of: 40})
	if want := "You repeated a sequence of 13 throws: 39 of 40 throws were the same as 13 rounds before."; got != want {
		t.Errorf("finding = %q, want %q", got, want)
	}
}
