package input

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	tea "github.com/charmbracelet/bubbletea"
)

// decode feeds pieces, of which an empty one is silence, and names the keys.
func decode(pieces ...string) string {
	d := NewDecoder()
	burst := Burst{}
	for _, piece := range append(pieces, "") {
		burst.Keys = append(burst.Keys, d.Feed([]byte(piece))...)
		if piece == "" && d.Timeout() > 0 {
			burst.Keys = append(burst.Keys, d.Flush()...)
		}
	}
	return names(burst)
}

func names(burst Burst) string {
	var all []string
	for _, k := range new(Keyboard).Clean(burst) {
		all = append(all, k.String())
	}
	return strings.Join(all, " ")
}

func TestSequencesHoweverTheyAreSplit(t *testing.T) {
	for sent, want := range map[string]string{
		"\x1bOM": "enter", "\x1bOp\x1bOy": "0 9", "\x1bOH\x1bOF": "home end",
		"\x1bOA\x1b[B": "up down", "\x1bO5C": "right",
		"\x1b[1~\x1b[3~\x1b[6~\x1b[Z": "home delete pgdown shift+tab",
		"\x1bb\x1bf\x1b \x1b猜":        "", "\x1b[1;3D": "left", "\x1b\x1b[D": "left", "\x1b\x7f": "backspace",
		"\x1b[<0;12;13M": "", "\x1b[Mhsc": "", "\x1b[99;1:3u": "", "\x1b[1;1:3A": "",
		"\x1b[12;1R\x1b[?62;4c\x1b[I\x1b[O\x1b[[A\x1b[15~": "",
		"\x1b]11;rgb:1616/1616/1e1e\x1b\\":                 "", "\x1b]0;猜猜\a": "", "\x1bP>|xterm(390)\x1b\\": "",
		"\x1bP\x1b\\": "", "\x1b_Gi=1;OK\x1b\\": "",
		"\x00": "", "\x9b\xe7\x8c": "", "Ｈ布": "h 布", "\r\n\n": "enter enter",
		"\x1b[200~q\x03\x1b[A y\x1b[201~": "[q\x03\x1b[A y]",
	} {
		t.Run(fmt.Sprintf("%q", sent), func(t *testing.T) {
			want := strings.TrimSpace(want + " x")
			for i := 1; i <= len(sent); i++ {
				if got := decode(sent[:i], sent[i:]+"x"); got != want {
					t.Fatalf("split at %d: %q, want %q", i, got, want)
				}
			}
			if got := decode(strings.Repeat(sent+"x", 300)); got != strings.TrimSpace(strings.Repeat(want+" ", 300)) {
				t.Errorf("300 in one read: %.80q", got)
			}
		})
	}
}

func TestSilence(t *testing.T) {
	for name, c := range map[string]struct {
		pieces []string
		want   string
	}{
		"a lone Esc":                   {[]string{"\x1b", "", "h"}, "esc h"},
		"Esc twice":                    {[]string{"\x1b\x1b"}, "esc esc"},
		"a very slow arrow":            {[]string{"\x1b", "", "[C"}, "esc right"},
		"Esc, and much later a key":    {[]string{"\x1b", "", "", "P"}, "esc p"},
		"half a sequence":              {[]string{"\x1b]11;rgb", "", "h"}, "h"},
		"half a terminator":            {[]string{"\x1b]11;rgb\x1b"}, ""},
		"Ctrl+C in half a sequence":    {[]string{"\x1bP12\x03"}, "ctrl+c"},
		"a paste with no end":          {[]string{"\x1b[200~12", "", "3"}, "[12] 3"},
		"Ctrl+C in a paste without it": {[]string{"\x1b[200~12", "\x03"}, "ctrl+c"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := decode(c.pieces...); got != c.want {
				t.Errorf("%q, want %q", got, c.want)
			}
		})
	}
}

func TestALongPasteIsPassedOnEarlyAndOnce(t *testing.T) {
	d := NewDecoder()
	chunk := []byte(strings.Repeat("h", 4096))
	keys := d.Feed([]byte("\x1b[200~"))
	for range 2560 {
		keys = append(keys, d.Feed(chunk)...)
	}
	if len(keys) != 1 || len(keys[0].Runes) <= PasteLimit || len(d.paste.text) > PasteLimit+len(chunk) {
		t.Fatalf("%d keys, %d bytes held", len(keys), len(d.paste.text))
	}
	if got := names(Burst{Keys: d.Feed([]byte("\x1b[201~x"))}); got != "x" {
		t.Errorf("after its end: %.20q", got)
	}
}

func TestModifiersFromTheWindowsConsole(t *testing.T) {
	if got := names(Burst{Keys: []tea.KeyMsg{
		{Type: tea.KeyRunes, Runes: []rune{0}}, {Type: tea.KeyRunes, Runes: []rune{0}, Alt: true}, {Type: tea.KeyNull},
		{Type: tea.KeyRunes, Runes: []rune{'q'}, Alt: true}, {Type: tea.KeyLeft, Alt: true},
	}}); got != "left" {
		t.Errorf("got %q", got)
	}
}

func FuzzDecoder(f *testing.F) {
	f.Add("\x1b[200~a\x1b[201~\x1bOM\x1b]1\a猜", uint8(3))
	f.Fuzz(func(t *testing.T, sent string, size uint8) {
		var pieces []string
		for piece := range slices.Chunk([]byte(sent), int(size)+1) {
			pieces = append(pieces, string(piece))
		}
		whole := decode(sent)
		split := decode(pieces...)
		if whole != split && len(sent) < PasteLimit {
			t.Errorf("whole %q, in pieces %q", whole, split)
		}
		if got := decode(sent + "\x03"); !strings.HasSuffix(got, "ctrl+c") {
			t.Errorf("Ctrl+C was swallowed: %q", got)
		}
	})
}
