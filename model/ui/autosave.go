package ui

import "caicai/engine/store"

// Autosave is the part of a GameScreen that holds its game.
type Autosave struct {
	c    *Context
	game store.Game
	// saved counts the events that have gone to the store.
	saved int
}

// NewAutosave takes a game as it was dealt or loaded.
func (c *Context) NewAutosave(g store.Game) Autosave { return Autosave{c, g, g.Len()} }

// Game implements GameScreen.
func (a *Autosave) Game() store.Game { return a.game }

// Save writes the game if it has moved on.
func (a *Autosave) Save() {
	if a.game.Len() > a.saved {
		a.saved = a.game.Len()
		a.c.Player.Save(a.game)
	}
}
