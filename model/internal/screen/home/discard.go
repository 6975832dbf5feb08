package home

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/model/internal/ui"
	"caicai/views/text"
)

// discardConfirmed is the yes to askToDiscard. next follows once the game is gone.
type discardConfirmed struct {
	entry store.Entry
	next  tea.Msg
}

func askToDiscard(e store.Entry, next tea.Msg) ui.Ask {
	prompt := text.ID("menu.discard")
	if e.Kind() == store.GuessKind && e.Guess.Setup.Mode == guess.DailyMode {
		prompt = "daily.discard"
	}
	return ui.Ask{Title: "title.discard", Prompt: prompt, Yes: discardConfirmed{e, next}}
}

func (d discardConfirmed) carryOut(c *ui.Context) {
	player := c.Player
	c.Await(func() tea.Msg {
		player.Discard(d.entry)
		return d.next
	})
}
