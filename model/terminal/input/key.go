// Package input turns what a terminal sends into single, clean key presses.
package input

import (
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine"
)

// A Burst is the keys that arrived together. A paste is one key.
type Burst struct {
	Keys []tea.KeyMsg
	At   time.Time
}

// A Key is one press, or one paste.
type Key struct {
	// KeyMsg has a character in lower case and narrow form.
	tea.KeyMsg
	// Typed is that character as it came.
	Typed rune
	// At is when the key arrived, which may be long before its turn.
	At time.Time
}

// Character returns the key that types a clean character.
func Character(char rune, at time.Time) Key {
	return Key{KeyMsg: tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{char}}, Typed: char, At: at}
}

// Typing returns the keys that type some clean text.
func Typing(text string, at time.Time) (keys []Key) {
	for _, char := range text {
		keys = append(keys, Character(char, at))
	}
	return keys
}

// Entering returns the keys that type some clean text, and then Enter.
func Entering(text string, at time.Time) []Key {
	return append(Typing(text, at), Key{KeyMsg: tea.KeyMsg{Type: tea.KeyEnter}, At: at})
}

// Keyboard cleans keys, whether they come from a Decoder or from a Console.
type Keyboard struct{ afterEnter bool }

// Clean returns the presses in a burst.
func (b *Keyboard) Clean(burst Burst) (keys []Key) {
	for _, msg := range burst.Keys {
		add := func(k tea.KeyMsg, typed rune) { keys = append(keys, Key{k, typed, burst.At}) }
		afterEnter := b.afterEnter
		b.afterEnter = msg.Type == tea.KeyEnter
		switch {
		case msg.Paste:
			add(msg, 0)
		case msg.Type == tea.KeyNull, msg.Alt && msg.Type == tea.KeyRunes:
			// This is a modifier alone, or a shortcut of the system's.
		case msg.Type == tea.KeyRunes:
			for _, typed := range msg.Runes {
				for _, r := range engine.Fold(string(typed)) {
					if r == ' ' {
						add(tea.KeyMsg{Type: tea.KeySpace, Runes: []rune{r}}, r)
					} else if !unicode.IsControl(r) {
						add(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}, typed)
					}
				}
			}
		case msg.Type == tea.KeyCtrlJ: // LF is Enter, but CRLF is only one Enter.
			if !afterEnter {
				add(tea.KeyMsg{Type: tea.KeyEnter}, 0)
			}
		case msg.Type == tea.KeyCtrlH:
			add(tea.KeyMsg{Type: tea.KeyBackspace}, 0)
		case msg.Type == tea.KeySpace:
			add(tea.KeyMsg{Type: tea.KeySpace, Runes: []rune{' '}}, ' ')
		default:
			add(tea.KeyMsg{Type: msg.Type}, 0)
		}
	}
	return keys
}
