package model

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/store"
	"caicai/model/internal/play"
	"caicai/model/internal/ui"
)

// begin goes from the menu to what the command line asked for.
func (m *root) begin() {
	switch menu, options := m.top(), m.shared.Player.Options; options.Start {
	case play.AtMatch:
		menu.c.Send(ui.NewMatch{Setup: options.RPS})
	case play.AtBoard:
		menu.c.Send(ui.NewGuess{Setup: options.Guess})
	case play.AtPuzzle:
		menu.c.Send(ui.NewPuzzle{Setup: options.Puzzle})
	case play.AtDaily:
		menu.c.Send(ui.OpenDaily{Day: options.Day})
	case play.AtChallenge:
		menu.c.Send(ui.AcceptChallenge{Challenge: options.Challenge})
	case play.AtMenu:
		m.refresh(menu)
	}
}

// findGame deals or loads the game that a screen has asked for, and opens it.
func (m *root) findGame(from *stackEntry, request ui.Request) {
	player, unreadable := m.shared.Player, ui.Notice{Text: m.shared.Look.Say("trouble.unreadable_discard")}
	load := func(read func() (store.Game, error)) {
		from.c.Await(func() tea.Msg {
			g, err := read()
			if err != nil {
				return unreadable
			}
			return ui.OpenGame{Game: g}
		})
	}
	deal := func(start func() store.Game) { load(func() (store.Game, error) { return start(), nil }) }
	switch r := request.(type) {
	case ui.NewMatch:
		deal(player.NewMatch(r.Setup))
	case ui.NewGuess:
		m.openGame(from, player.NewGuess(r.Setup))
	case ui.NewPuzzle:
		deal(player.NewPuzzle(r.Setup))
	case ui.AcceptChallenge:
		m.openGame(from, player.Accept(r.Challenge))
	case ui.OpenDaily:
		load(func() (store.Game, error) { return player.Daily(r.Day) })
	case ui.OpenSaved:
		load(func() (store.Game, error) { return player.Store.Load(r.ID) })
	case ui.OpenGame:
		m.openGame(from, r.Game)
	default:
		panic(fmt.Sprintf("nothing carries out %T", request))
	}
	m.serve(from)
}

// openGame plays a game on, or shows its results over the current screen. A
// game that is still as it was left gets its old screen back.
func (m *root) openGame(from *stackEntry, g store.Game) {
	finished := g.Entry().Finished
	if e := m.games[g.Kind()]; e != nil && !finished {
		if old := e.Screen.(ui.GameScreen); old.Game().ID == g.ID && old.Holds(g) {
			m.enter(e)
			return
		}
	}
	var playing, results ui.Route
	switch g.Kind() {
	case store.MatchKind:
		playing, results = ui.Round{Game: g}, ui.MatchResults{Game: g}
	case store.GuessKind:
		playing, results = ui.Board{Game: g}, ui.GuessResults{Game: g}
	case store.PuzzleKind:
		playing, results = ui.Puzzle{Game: g}, ui.PuzzleResults{Game: g}
	}
	if finished {
		m.push(results)
		return
	}
	player := m.shared.Player
	from.c.Await(func() tea.Msg {
		player.Seat(g)
		return playing
	})
}
