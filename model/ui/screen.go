// Package ui is all that a screen may use: its context, the routes to other
// screens, key maps, background tasks, and the parts that screens are built of.
package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/room"
	"caicai/engine/store"
	"caicai/model/terminal/input"
	"caicai/views"
)

// A Screen is one state of the program.
type Screen interface {
	Page() views.Page
	// Actions is the key map, for matching and for help alike.
	Actions() []Action
}

// A Parent is a screen that shows another inside itself, as a room shows its game.
// Keys, pastes and messages reach both, so a parent need not pass them on.
type Parent interface {
	// Child is nil while there is none.
	Child() Screen
}

// Layers returns those that are a T among a screen and the children inside it, outermost first.
func Layers[T any](s Screen) (layers []T) {
	for s != nil {
		if layer, ok := s.(T); ok {
			layers = append(layers, layer)
		}
		parent, ok := s.(Parent)
		if !ok {
			break
		}
		s = parent.Child()
	}
	return layers
}

// A KeyHandler is a screen that takes the keys that no action claims.
type KeyHandler interface{ HandleKey(input.Key) }

// A Paster is a screen with a field to paste into.
type Paster interface{ Paste(text string) }

// A NameTaker is a screen on which a name is typed, so that any letter is meant as it comes.
type NameTaker interface{ TakesName() }

// A TransientClearer is a screen with state that only lasts until the next
// key, such as an animation. It is cleared before that key is handled.
type TransientClearer interface{ ClearTransient() }

// A Receiver is a screen that takes the results of its tasks and timers, and
// the replies of the screens that it opened.
type Receiver interface{ Receive(tea.Msg) }

// A Refresher is a screen that shows saved data. Refresh is called each time
// that it comes to the top.
type Refresher interface{ Refresh() }

// A Syncer is a screen that shows something which depends on its game's notes. Sync is
// called after everything that the screen does, so that this can keep up with them.
type Syncer interface{ Sync() }

// A KeyListExtender is a screen with actions that work from its list of keys.
type KeyListExtender interface{ KeyListActions() []Action }

// A GameScreen plays a game. It outlives being left, so that going back to the
// game finds whatever was typed or sealed there.
type GameScreen interface {
	Screen
	Game() store.Game
	// Holds reports whether a loaded game is this one, move for move.
	Holds(store.Game) bool
	// Resume is called each time that the screen is opened.
	Resume()
	// Save is called after everything that the screen does.
	Save()
}

// A Locator is a screen that a pupil's teacher is told of.
type Locator interface{ Activity() room.Activity }

// A RoomScreen shows the room that the player has a seat in.
type RoomScreen interface {
	// Follow is called when the room may have changed, even while other screens are over this one.
	Follow()
	// Close is called when the screen is left.
	Close()
}
