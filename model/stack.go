package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/views"
)

// A screen is one state of the program.
type screen interface {
	page() views.Page
	// actions is the key map, for matching and for help alike.
	actions() []action
}

// What a screen may do besides.
type (
	// A typist takes the keys that no action claims.
	typist interface{ typed(tea.KeyMsg) }
	// A paster has a field to paste into.
	paster interface{ paste(string) }
	// A settler drops what only lasts until the next key, such as an animation.
	settler interface{ settle() }
	// A keeper has a game, and saves it if it has moved on.
	keeper interface{ save() }
	// A refresher shows saved data, and reads it again when it comes to the top.
	refresher interface{ refresh() }
)

// A visit is a screen on the stack, with how far it is scrolled.
type visit struct {
	screen
	scroll int
}

func (a *app) top() *visit { return &a.stack[len(a.stack)-1] }

func (a *app) push(s screen) { a.stack = append(a.stack, visit{screen: s}) }

// back leaves the top screen. The menu is always there underneath.
func (a *app) back() { a.stack = a.stack[:max(len(a.stack)-1, 1)] }

func (a *app) home() { a.stack = a.stack[:1] }

// show puts a screen straight over the menu.
func (a *app) show(s screen) {
	a.home()
	a.push(s)
}
