//go:build !unix

package terminal

import tea "github.com/charmbracelet/bubbletea"

// CanSuspend reports false: this system has no job control.
func CanSuspend() bool { return false }

// Suspend does nothing.
func Suspend() tea.Cmd { return nil }
