package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/room"
	"caicai/engine/store"
	"caicai/model/terminal/input"
)

// A Request is something that a screen asks of the root: a Route, a Task, a Timer, a
// play.GameRequest, or one of the types below. A request for a game leads to the screen
// that plays it or, if it is over, to its results.
type Request interface{ IsRequest() }

// request makes the type that embeds it a Request.
type request struct{}

func (request) IsRequest() {}

// Requests that move through the stack of screens.
type (
	// Back leaves the top screen. The menu is always there underneath.
	Back struct{ request }
	// Reply is Back with a message for the screen underneath.
	Reply struct {
		request
		Msg tea.Msg
	}
	// Home leaves every screen but the menu.
	Home struct{ request }
	// Raise leaves every screen over the one that asks.
	Raise struct{ request }
	// Quit ends the session. That stops a class, so a teacher is asked first, unless they are Sure.
	Quit struct {
		request
		Sure bool
	}
)

// Requests for a seat in a room, on a server. Each asks for the player's name first, if need be.
type (
	// NewRoom opens a room.
	NewRoom struct {
		request
		Rules room.Rules
	}
	// JoinRoom joins a room, or asks for its code if that is "".
	JoinRoom struct {
		request
		Code string
	}
)

// The other requests.
type (
	// OpenGame opens a game that is at hand.
	OpenGame struct {
		request
		Game store.Game
	}
	// Notice shows a line over the foot of the page, until the next key.
	Notice struct {
		request
		Text string
	}
	// Guard drops the keys that were typed before anybody could have read what is
	// now on screen, apart from those of Harmless actions.
	Guard struct{ request }
	// PassOn plays some keys again once the game that has just been asked for is open.
	PassOn struct {
		request
		Keys []input.Key
	}
	// Copy asks the terminal to put text on the clipboard. It cannot say if it did.
	Copy struct {
		request
		Text string
	}
	// DropGameScreens has the games of a kind, or without one of every kind,
	// loaded afresh when they are next opened.
	DropGameScreens struct {
		request
		Kind store.Kind
	}
)
