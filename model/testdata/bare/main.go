// Bare is the least Bubble Tea program, for the benchmarks to measure against.
package main

import (
	"fmt"
	"log"

	tea "github.com/charmbracelet/bubbletea"
)

type presses int

func (presses) Init() tea.Cmd { return nil }

func (p presses) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, ok := msg.(tea.KeyMsg); ok {
		p++
	}
	return p, nil
}

func (p presses) View() string { return fmt.Sprint(int(p), " keys\n") }

func main() {
	if _, err := tea.NewProgram(presses(0), tea.WithAltScreen()).Run(); err != nil {
		log.Fatal(err)
	}
}
