package input

import (
	"context"
	"sync"
	"time"
	"unicode"
	"unicode/utf16"

	tea "github.com/charmbracelet/bubbletea"
)

const (
	// burstGap is the silence that ends a burst. It is too short to be noticed after a key.
	burstGap = 4 * time.Millisecond
	// pasteGap is the same once a burst is a paste. It is longer than the 16 ms that Bubble
	// Tea sleeps when the console has nothing, as it may have halfway through a paste.
	pasteGap = 25 * time.Millisecond
	// minPasteLength is more keys than two players at one keyboard press at once.
	minPasteLength = 3
	// maxWordLength is the most characters that are taken for an input method's word, and not for a paste.
	maxWordLength = 8
)

// A Console mends the keys that Bubble Tea reads from the Windows console. That never
// marks a paste, reports AltGr as Alt, and splits an emoji into two surrogates.
type Console struct {
	arrived chan struct{}

	mu     sync.Mutex
	events []tea.KeyMsg
}

// NewConsole returns a console, which sends nothing until it is Run.
func NewConsole() *Console { return &Console{arrived: make(chan struct{}, 1)} }

// Filter suits tea.WithFilter. It takes every key, and lets other messages pass.
func (c *Console) Filter(_ tea.Model, msg tea.Msg) tea.Msg {
	key, isKey := msg.(tea.KeyMsg)
	if !isKey {
		return msg
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.events = append(c.events, key)
	select {
	case c.arrived <- struct{}{}:
	default:
	}
	return nil
}

// Run sends each burst on, in order, until ctx ends.
func (c *Console) Run(ctx context.Context, now func() time.Time, send func(Burst)) {
	var keys []tea.KeyMsg
	var silence <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-c.arrived:
			keys = c.appendEvents(keys)
			silence = time.After(burstGap)
			if len(keys) > maxWordLength || isPaste(keys) {
				silence = time.After(pasteGap)
			}
		case <-silence:
			if isPaste(keys) {
				keys = []tea.KeyMsg{asPaste(keys)}
			}
			send(Burst{Keys: keys, At: now()})
			keys = nil
		}
	}
}

// appendEvents adds the events that have arrived to some keys, mended.
func (c *Console) appendEvents(keys []tea.KeyMsg) []tea.KeyMsg {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, event := range c.events {
		if len(keys) <= PasteLimit { // One key past the limit is enough to have the paste refused.
			keys = appendMended(keys, event)
		}
	}
	c.events = nil
	return keys
}

func appendMended(keys []tea.KeyMsg, event tea.KeyMsg) []tea.KeyMsg {
	if event.Type != tea.KeyRunes {
		return append(keys, event)
	}
	r := event.Runes[0]
	if r == 0 { // A modifier was pressed on its own.
		return keys
	}
	// AltGr never makes a plain letter or digit, so with one of those it is a real Alt.
	plain := r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r))
	event.Alt = event.Alt && plain
	if last := len(keys) - 1; last >= 0 && keys[last].Type == tea.KeyRunes {
		if whole := utf16.DecodeRune(keys[last].Runes[0], r); whole != unicode.ReplacementChar {
			keys[last].Runes = []rune{whole}
			return keys
		}
	}
	return append(keys, event)
}

// characterOf returns the character that a key stands for in text, if it stands for any.
func characterOf(k tea.KeyMsg) (rune, bool) {
	switch k.Type {
	case tea.KeyRunes:
		return k.Runes[0], true
	case tea.KeySpace:
		return ' ', true
	case tea.KeyEnter, tea.KeyCtrlJ, tea.KeyTab: // Their types are their codes in ASCII.
		return rune(k.Type), true
	default:
		return 0, false
	}
}

// isPaste reports whether a burst is more text than could have been typed at once.
func isPaste(keys []tea.KeyMsg) bool {
	hasASCII := false
	for _, k := range keys {
		r, isText := characterOf(k)
		if !isText {
			return false
		}
		hasASCII = hasASCII || r <= unicode.MaxASCII
	}
	return len(keys) > maxWordLength || len(keys) >= minPasteLength && hasASCII
}

func asPaste(keys []tea.KeyMsg) tea.KeyMsg {
	paste := tea.KeyMsg{Type: tea.KeyRunes, Paste: true}
	for _, k := range keys {
		r, _ := characterOf(k)
		paste.Runes = append(paste.Runes, r)
	}
	return paste
}
