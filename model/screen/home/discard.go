package home

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views/text"
)

// discardConfirmed is the yes to askToDiscard. next follows once the game is gone.
type discardConfirmed struct {
	entry store.Entry
	next  tea.Msg
}

func askToDiscard(e store.Entry, next tea.Msg) ui.Ask {
	return ui.Ask{Title: "title.discard", Prompt: discardPrompt(e), Yes: discardConfirmed{e, next}}
}

// discardPrompt says what discarding a game comes to.
func discardPrompt(e store.Entry) text.ID {
	switch {
	case e.Unreadable:
		return "menu.discard_unreadable"
	case !e.Binding():
		return "menu.discard"
	}
	switch e.Kind() {
	case store.MatchKind:
		return play.LeaveQuestion(e.Match.Setup, e.Match.Rounds.Sum())
	case store.PuzzleKind:
	case store.GuessKind:
		if e.Guess.Outcome != guess.Undecided {
			return "menu.discard_decided"
		}
		if e.Guess.Setup.Mode == guess.DailyMode {
			return "daily.discard"
		}
	}
	return "menu.discard_guess"
}

func (d discardConfirmed) carryOut(c *ui.Context) {
	player := c.Player
	c.Await(func() tea.Msg {
		player.Discard(d.entry)
		return d.next
	})
}
