package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/model/internal/ui"
)

func (m *root) press(k tea.KeyMsg) {
	// Ctrl+C lets the moves typed before it be played, unless it is pressed twice.
	impatient := k.Type == tea.KeyCtrlC && (len(m.held) == 0 || m.held[len(m.held)-1].Type == tea.KeyCtrlC)
	switch top := m.top(); {
	case m.quitting:
	case impatient:
		m.carryOut(top, ui.Quit{})
	case k.Type == tea.KeyCtrlZ:
		if m.shared.Abilities.Suspend {
			m.commands = append(m.commands, tea.Suspend)
		}
	case len(m.awaited) > 0:
		m.held = append(m.held, k)
	case !m.shared.Look.TooSmall():
		m.notice.fade(m.shared.Player.Now())
		m.step(top, func() { handleKey(top, k) })
	}
}

func (m *root) playHeldKeys() {
	held := m.held
	m.held = nil
	for _, k := range held {
		m.press(k)
	}
}

// handleKey gives one key, or one paste, to a screen. A paste never runs as shortcuts.
func handleKey(e *stackEntry, k tea.KeyMsg) {
	if s, ok := e.Screen.(ui.TransientClearer); ok {
		s.ClearTransient()
	}
	if k.Paste {
		if s, ok := e.Screen.(ui.Paster); ok {
			s.Paste(string(k.Runes))
		} else {
			e.c.Tell("paste.nowhere")
		}
		return
	}
	if ui.Perform(e.Actions(), k) || ui.Perform(e.c.CommonActions(e.Screen), k) {
		return
	}
	if s, ok := e.Screen.(ui.KeyHandler); ok {
		s.HandleKey(k)
	}
}
