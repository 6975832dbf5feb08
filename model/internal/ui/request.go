package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/guess/puzzle"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/internal/room"
)

// A Request is something that a screen asks of the root: a Route, a Task, a
// Timer, or one of the types below.
type Request interface{ isRequest() }

// Requests that move through the stack of screens.
type (
	// Back leaves the top screen. The menu is always there underneath.
	Back struct{}
	// Reply is Back with a message for the screen underneath.
	Reply struct{ Msg tea.Msg }
	// Home leaves every screen but the menu.
	Home struct{}
	// Raise leaves every screen over the one that asks.
	Raise struct{}
	// Quit ends the session.
	Quit struct{}
)

// Requests for a game. Each leads to the screen that plays it or, if it is
// over, to its results.
type (
	// NewMatch starts a match of rock-paper-scissors.
	NewMatch struct{ Setup rps.Setup }
	// NewGuess starts a game of guess the number.
	NewGuess struct{ Setup guess.Setup }
	// NewPuzzle makes a puzzle.
	NewPuzzle struct{ Setup puzzle.Setup }
	// AcceptChallenge starts a friend's game.
	AcceptChallenge struct{ Challenge guess.Challenge }
	// OpenDaily opens the one attempt at a day, or without one at today.
	OpenDaily struct{ Day guess.Day }
	// OpenSaved loads a game.
	OpenSaved struct{ ID store.ID }
	// OpenGame opens a game that is at hand.
	OpenGame struct{ Game store.Game }
)

// Requests for a seat in a room, on a server. Each asks for the player's name first, if need be.
type (
	// NewRoom opens a room.
	NewRoom struct{ Rules room.Rules }
	// JoinRoom joins a room, or asks for its code if that is "".
	JoinRoom struct{ Code string }
)

// The other requests.
type (
	// Notice shows a line over the foot of the page, until the next key.
	Notice struct{ Text string }
	// Guard drops the keys that were typed before anybody could have read what is
	// now on screen, apart from those of Harmless actions.
	Guard struct{}
	// Copy asks the terminal to put text on the clipboard. It cannot say if it did.
	Copy struct{ Text string }
	// DropGameScreens has the games of a kind, or without one of every kind,
	// loaded afresh when they are next opened.
	DropGameScreens struct{ Kind store.Kind }
)

func (Back) isRequest()            {}
func (Reply) isRequest()           {}
func (Home) isRequest()            {}
func (Raise) isRequest()           {}
func (NewRoom) isRequest()         {}
func (JoinRoom) isRequest()        {}
func (Quit) isRequest()            {}
func (NewMatch) isRequest()        {}
func (NewPuzzle) isRequest()       {}
func (NewGuess) isRequest()        {}
func (AcceptChallenge) isRequest() {}
func (OpenDaily) isRequest()       {}
func (OpenSaved) isRequest()       {}
func (OpenGame) isRequest()        {}
func (Notice) isRequest()          {}
func (Guard) isRequest()           {}
func (Copy) isRequest()            {}
func (DropGameScreens) isRequest() {}
func (Task) isRequest()            {}
func (Timer) isRequest()           {}
