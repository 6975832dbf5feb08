package model

import (
	"slices"
	"time"
	"unicode"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/model/play"
	"caicai/model/terminal"
	"caicai/model/terminal/input"
	"caicai/model/ui"
)

const (
	// guardTime is too short for anybody to read a screen and answer it.
	guardTime = 300 * time.Millisecond
	// maxHeld bounds the keys that wait for a task. A paste counts its characters.
	maxHeld = 2 * input.PasteLimit
)

// heldKeys wait, in order, while a task is awaited.
type heldKeys struct {
	keys []input.Key
	size int
	// quits is set once Ctrl+C is among them.
	quits bool
}

// sizeOf returns what a key counts toward maxHeld. One press takes about as much memory as eight pasted characters.
func sizeOf(k input.Key) int { return max(len(k.Runes), 8) }

func (h *heldKeys) add(k input.Key) {
	h.keys = append(h.keys, k)
	h.size += sizeOf(k)
	h.quits = h.quits || k.Type == tea.KeyCtrlC
}

// addFirst holds keys that came before all the others.
func (h *heldKeys) addFirst(keys []input.Key) {
	h.keys = slices.Insert(h.keys, 0, keys...)
	for _, k := range keys {
		h.size += sizeOf(k)
	}
}

func (m *root) press(k input.Key) {
	isCtrlC := k.Type == tea.KeyCtrlC
	if isCtrlC && (m.quitting || m.held.quits) {
		m.shared.Player.SkipLockWait = true
	}
	switch {
	case m.quitting:
	case isCtrlC && (len(m.held.keys) == 0 || m.held.quits):
		// The moves typed before it are played, unless it comes twice.
		m.carryOut(m.top(), ui.Quit{})
	case k.Type == tea.KeyCtrlZ:
		if m.shared.Abilities.Suspend {
			m.commands = append(m.commands, terminal.Suspend())
		}
	case len(m.awaited) == 0:
		m.play(k)
	case isCtrlC || m.held.size+sizeOf(k) <= maxHeld:
		m.held.add(k)
	default:
		m.tellDropped()
	}
}

// withQuitWordAsKey turns the word for quitting, which an input method sends whole, into q where that is a key.
func (m *root) withQuitWordAsKey(keys []input.Key) []input.Key {
	var word []rune
	for _, k := range keys {
		if k.Type != tea.KeyRunes || k.Paste {
			return keys
		}
		word = append(word, k.Runes...)
	}
	bindsQ := func(a ui.Action) bool { return a.Binds("q") }
	isWord := len(word) > 1 && word[0] > unicode.MaxASCII
	if isWord && play.MeansQuit(string(word)) && slices.ContainsFunc(m.top().Actions(), bindsQ) {
		return []input.Key{input.Character('q', keys[0].At)}
	}
	return keys
}

func (m *root) playHeldKeys() {
	for len(m.held.keys) > 0 && len(m.awaited) == 0 && !m.quitting {
		k := m.held.keys[0]
		m.held.keys = m.held.keys[1:]
		m.held.size -= sizeOf(k)
		m.play(k)
	}
	if len(m.held.keys) == 0 {
		m.held = heldKeys{}
	}
}

func (m *root) play(k input.Key) {
	top := m.top()
	switch {
	case k.Type == tea.KeyCtrlC:
		m.carryOut(top, ui.Quit{})
	case m.guards(k):
		if _, playing := top.Screen.(ui.GameScreen); !playing {
			m.step(top, func() { clearTransient(top) }) // It may still finish an animation.
		}
	case !m.shared.Look.TooSmall():
		m.notice.fade(k.At)
		m.step(top, func() { handleKey(top, k) })
	}
}

// guards reports whether a key could destroy something, and came too soon for its screen to have been read.
func (m *root) guards(k input.Key) bool {
	top := m.top()
	clockWasSetBack := m.guardedUntil.Sub(m.shared.Player.Now()) > guardTime
	if top != m.guarded || !k.At.Before(m.guardedUntil) || clockWasSetBack {
		return false
	}
	return !ui.PassesGuard(append(top.Actions(), top.c.CommonActions(top.Screen)...), k.KeyMsg)
}

// handleKey gives one key, or one paste, to a screen. A paste never runs as shortcuts.
func handleKey(e *stackEntry, k input.Key) {
	clearTransient(e)
	if e.c.HasGuard() {
		return
	}
	if k.Paste {
		paste(e, string(k.Runes))
		return
	}
	if _, takesName := e.Screen.(ui.NameTaker); !takesName && play.IsZhuyin(string(k.Runes)) {
		e.c.Tell("frame.zhuyin")
		return
	}
	if ui.Perform(e.Actions(), k.KeyMsg) || ui.Perform(e.c.CommonActions(e.Screen), k.KeyMsg) {
		return
	}
	for _, s := range ui.Layers[ui.KeyHandler](e.Screen) {
		s.HandleKey(k)
	}
}
func paste(e *stackEntry, text string) {
	pasters := ui.Layers[ui.Paster](e.Screen)
	switch {
	case len(pasters) == 0:
		e.c.Tell("paste.nowhere")
	case len(text) > input.PasteLimit:
		e.c.Tell("paste.past_limit", input.PasteLimit>>10)
	default:
		for _, s := range pasters {
			s.Paste(text)
		}
	}
}

func clearTransient(e *stackEntry) {
	for _, s := range ui.Layers[ui.TransientClearer](e.Screen) {
		s.ClearTransient()
	}
}
