package input

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf16"

	tea "github.com/charmbracelet/bubbletea"
)

// consoleEvents returns what Bubble Tea makes of the console's events for some text: a key for each UTF-16 unit.
func consoleEvents(text string, alt bool) (events []tea.KeyMsg) {
	named := map[uint16]tea.KeyType{'\r': tea.KeyEnter, ' ': tea.KeySpace, '\t': tea.KeyTab, '\b': tea.KeyBackspace}
	for _, unit := range utf16.Encode([]rune(text)) {
		if keyType, ok := named[unit]; ok {
			events = append(events, tea.KeyMsg{Type: keyType, Alt: alt})
		} else {
			events = append(events, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{rune(unit)}, Alt: alt})
		}
	}
	return events
}

func TestTheWindowsConsole(t *testing.T) {
	const poll, typing = 16 * time.Millisecond, 33 * time.Millisecond
	tooLong := strings.Repeat("h", PasteLimit+1)
	for name, c := range map[string]struct {
		reads []string
		gap   time.Duration
		alt   bool
		want  string
	}{
		"a held key":                {reads: []string{"h", "h", "h", "h"}, gap: poll, want: "h h h h"},
		"two friends at once":       {reads: []string{"aj"}, want: "a j"},
		"a paste":                   {reads: []string{"q y\r"}, want: "[q y\r]"},
		"a paste in two reads":      {reads: []string{"1234 ", "1A2B"}, gap: poll, want: "[1234 1A2B]"},
		"a paste and then a key":    {reads: []string{"1234", "\r"}, gap: typing, want: "[1234] enter"},
		"a paste past the limit":    {reads: []string{tooLong + tooLong}, want: "[" + tooLong + "]"},
		"keys that edit":            {reads: []string{"12\b3"}, want: "1 2 backspace 3"},
		"an input method's word":    {reads: []string{"一二三四"}, want: "一 二 三 四"},
		"an emoji":                  {reads: []string{"🎲"}, want: "🎲"},
		"an emoji in a paste":       {reads: []string{"Jo🎲"}, want: "[Jo🎲]"},
		"AltGr, after its own keys": {reads: []string{"\x00\x00ł", "@", "?"}, gap: typing, alt: true, want: "ł @ ?"},
		"Alt and a letter":          {reads: []string{"\x00q"}, alt: true, want: ""},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, stop := context.WithCancel(t.Context())
				defer stop()
				console := NewConsole()
				bursts := make(chan Burst, 10)
				go console.Run(ctx, time.Now, func(b Burst) { bursts <- b })
				for _, read := range c.reads {
					for _, event := range consoleEvents(read, c.alt) {
						if console.Filter(nil, event) != nil {
							t.Fatal("a key went past the console")
						}
					}
					time.Sleep(c.gap)
				}
				time.Sleep(time.Second)
				var all Burst
				for len(bursts) > 0 {
					all.Keys = append(all.Keys, (<-bursts).Keys...)
				}
				if got := names(all); got != c.want {
					t.Errorf("got %.40q, want %.40q", got, c.want)
				}
			})
		})
	}
}
