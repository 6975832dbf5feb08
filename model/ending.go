package model

import (
	"io"

	"github.com/charmbracelet/x/ansi"

	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/views"
)

func (a *app) showGameResults(g *guess.Game) {
	buttons := []button{{"results.again", func() { a.startGame(g.Setup()) }}}
	var streak store.Streak
	if g.Setup().Mode == guess.DailyMode {
		result, today := a.player.Share(a.look.Printer, g), a.player.Today()
		buttons[0] = button{"results.share", func() { a.copy(result) }}
		fetch(a, func() (store.Streak, error) { return a.player.Store.Streak(today) }, func(s store.Streak) { streak = s })
	}
	if len(g.Boards()[0].Turns) > 0 {
		buttons = append(buttons, button{"results.review", func() { a.showReview(g) }})
	}
	a.showResults(buttons, func(c views.Choices) views.Page { return a.look.GuessResults(g, streak, c) })
}

// copy asks the terminal to put text on the clipboard. It cannot say if it did.
func (a *app) copy(text string) {
	a.background(func() callback {
		_, _ = io.WriteString(a.env.terminal, ansi.SetSystemClipboard(text))
		return func() { a.tell(a.look.Say("daily.copied")) }
	})
}
