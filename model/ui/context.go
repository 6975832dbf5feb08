package ui

import (
	"slices"

	"caicai/model/play"
	"caicai/views"
	"caicai/views/text"
)

// Abilities are what a session may lack, as one on somebody else's machine does.
type Abilities struct {
	// Suspend lets Ctrl+Z stop the whole process.
	Suspend bool
	// ExportFolder is where the menu's Export writes. Without one there is no Export.
	ExportFolder string
	// ServerFolder holds the classes that can be taught. Without one, none can.
	ServerFolder string
}

// Shared is what the screens of one session have in common.
type Shared struct {
	Player *play.Player
	// Look is replaced whenever the window or the settings change.
	Look      *views.Look
	Abilities Abilities
	// LastSolver is the solver as it was left, so that Esc does not lose its clues.
	LastSolver Solver
}

// Say words a message in the player's language.
func (s *Shared) Say(id text.ID, args ...any) string { return s.Look.Text.Say(id, args...) }

// Context is one screen's link to the rest of the program. The screen changes
// nothing else itself: it leaves requests, which the root carries out in order.
type Context struct {
	*Shared
	// Offset is how many lines the screen's page is scrolled down.
	Offset   int
	requests []Request
}

// Send leaves a request.
func (c *Context) Send(r Request) { c.requests = append(c.requests, r) }

// Sender returns a function that leaves a request, for a key or a menu line.
func (c *Context) Sender(r Request) func() { return func() { c.Send(r) } }

// TakeRequests is for the root. It returns the requests left since the last call.
func (c *Context) TakeRequests() []Request {
	requests := c.requests
	c.requests = nil
	return requests
}

// Back leaves the screen.
func (c *Context) Back() { c.Send(Back{}) }

// Tell shows a notice.
func (c *Context) Tell(id text.ID, args ...any) { c.Send(Notice{Text: c.Say(id, args...)}) }

// Scroll moves through a page by a key, and reports whether the page is long
// enough to scroll at all.
func (c *Context) Scroll(page views.Page, pressed string) bool {
	visible, limit := c.Look.Scrolling(page)
	c.Offset = max(min(min(c.Offset, limit)+Stride(pressed, visible, limit), limit), 0)
	return limit > 0
}

// HasGuard is for the root. It reports whether a Guard is among the requests that wait.
func (c *Context) HasGuard() bool {
	return slices.ContainsFunc(c.requests, func(r Request) bool { return r == Guard{} })
}
