package ui

import (
	"context"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
)

// A Task is work to do outside Update, so it must touch nothing that the screen
// goes on using. The root carries out a result that is a Request, and gives any
// other to the screen, if that is still open.
type Task struct {
	request
	// Run's context ends when the screen is left.
	Run func(context.Context) tea.Msg
	// Awaited tasks run one at a time. Keys typed meanwhile are played afterwards, in order.
	Awaited bool
	// Solves is set on solver work, to its rules. On a server that waits its turn, and is
	// dropped if the screen is left meanwhile, unless it Outlasts that.
	Solves   guess.Rules
	Outlasts bool
}

// A Timer gives a message to the screen once a time has passed.
type Timer struct {
	request
	Delay time.Duration
	Msg   tea.Msg
}

// Background runs work while the screen goes on taking keys.
func (c *Context) Background(run func(context.Context) tea.Msg) { c.Send(Task{Run: run}) }

// Await runs work that the next key depends on.
func (c *Context) Await(run func() tea.Msg) {
	c.Send(Task{Run: func(context.Context) tea.Msg { return run() }, Awaited: true})
}

// Solve is Background for solver work.
func (c *Context) Solve(rules guess.Rules, run func(context.Context) tea.Msg) {
	c.Send(Task{Run: run, Solves: rules})
}

// AwaitSolver is Await for solver work.
func (c *Context) AwaitSolver(rules guess.Rules, run func() tea.Msg) {
	c.Send(Task{Run: func(context.Context) tea.Msg { return run() }, Awaited: true, Solves: rules})
}

// Fetch awaits something from the store, and says so if it cannot be read.
func Fetch[T any](c *Context, read func() (T, error)) {
	unreadable := Notice{Text: c.Say("trouble.unreadable")}
	c.Await(func() tea.Msg {
		value, err := read()
		if err != nil {
			return unreadable
		}
		return value
	})
}
