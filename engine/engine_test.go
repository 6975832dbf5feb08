package engine

import (
	"strings"
	"testing"
)

func TestSqueeze(t *testing.T) {
	for typed, want := range map[string]string{
		"１２３４": "1234", "Ｈ": "h", " 1 2\t3\u30004\r\n": "1234", "\ufeffq": "q", "1\u200b2": "12", "？": "?", "剪刀": "剪刀",
	} {
		t.Run(typed, func(t *testing.T) {
			if got := Squeeze(typed); got != want {
				t.Errorf("Squeeze(%q) = %q, want %q", typed, got, want)
			}
		})
	}
}

func TestSeededStreamsRepeatAndDoNotDisturbEachOther(t *testing.T) {
	a := SeededSource(7)
	b := SeededSource(7)
	b.Stream("other").Uint64()
	first := a.Stream("secret").Uint64()
	if first != b.Stream("secret").Uint64() {
		t.Error("the same seed gave different numbers")
	}
	if first == a.Stream("secret").Uint64() || first == SeededSource(8).Stream("secret").Uint64() {
		t.Error("a second game or another seed gave the same numbers")
	}
}

func TestUnseededSourcesDiffer(t *testing.T) {
	first := NewSource()
	second := NewSource()
	if first.Stream("secret").Uint64() == second.Stream("secret").Uint64() {
		t.Error("two sources made at once gave the same numbers")
	}
}

func TestCleanName(t *testing.T) {
	for typed, want := range map[string]string{
		" Ann  Lee\r\n": "Ann Lee", "\x1b[2JBo\u202eb\x9b": "[2JBob",
		"王小明王小明王": "王小明王小明", "Bartholomew Jr": "Bartholomew",
		"\u3164": "", "\u2800\u2800": "", "\u115f\u1160\uffa0\ufe0f": "", "Ann\u3164\u2800": "Ann",
		"\u0301Zoe\u0308": "Zoe\u0308", "a" + strings.Repeat("\u0301", 100): "",
	} {
		t.Run(want, func(t *testing.T) {
			if got, _ := CleanName(typed); got != want {
				t.Errorf("CleanName(%q) = %q, want %q", typed, got, want)
			}
		})
	}
}
