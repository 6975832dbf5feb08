// Package input turns what a terminal sends into single, clean key presses.
package input

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine"
)

// Keyboard splits bursts, and folds case and width.
type Keyboard struct {
	last tea.KeyType
	// inSequence is set inside the tail of an escape sequence that was split
	// in transit: the "[C" of an arrow must not throw paper.
	inSequence bool
}

// Clean returns the key presses in a message.
func (b *Keyboard) Clean(msg tea.KeyMsg) []tea.KeyMsg {
	if msg.Paste {
		*b = Keyboard{}
		return []tea.KeyMsg{msg}
	}
	var keys []tea.KeyMsg
	emit := func(k tea.KeyMsg) {
		b.last, b.inSequence = k.Type, false
		keys = append(keys, k)
	}
	if msg.Alt && string(msg.Runes) == "[" {
		b.inSequence = true
		return nil
	}
	if msg.Alt { // Esc and a key, typed quickly
		emit(tea.KeyMsg{Type: tea.KeyEsc})
	}
	switch msg.Type {
	case tea.KeyRunes:
		for _, r := range msg.Runes {
			if b.swallows(r) {
				continue
			}
			for _, folded := range engine.Fold(string(r)) {
				emit(runeKey(folded))
			}
		}
	case tea.KeyCtrlJ: // LF is Enter, but CRLF is one Enter
		if b.last != tea.KeyEnter {
			emit(tea.KeyMsg{Type: tea.KeyEnter})
		}
		b.last = tea.KeyCtrlJ
	case tea.KeyCtrlH:
		emit(tea.KeyMsg{Type: tea.KeyBackspace})
	default:
		emit(tea.KeyMsg{Type: msg.Type, Runes: msg.Runes})
	}
	return keys
}

func (b *Keyboard) swallows(r rune) bool {
	switch {
	case b.inSequence:
		b.inSequence = strings.ContainsRune("0123456789;", r)
	case b.last == tea.KeyEsc && (r == '[' || r == 'O'):
		b.inSequence = true
	default:
		return false
	}
	b.last = tea.KeyRunes
	return true
}

func runeKey(r rune) tea.KeyMsg {
	if r == ' ' {
		return tea.KeyMsg{Type: tea.KeySpace, Runes: []rune{r}}
	}
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}}
}
