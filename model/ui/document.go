package ui

import "caicai/views"

// A Document is a screen to read, such as the rules.
type Document struct {
	c    *Context
	draw func() views.Page
	next Request
}

// NewDocument returns a document. On the way into a game, next begins it;
// otherwise next is nil.
func (c *Context) NewDocument(draw func() views.Page, next Request) *Document {
	return &Document{c, draw, next}
}

// Page implements Screen.
func (d *Document) Page() views.Page { return d.draw() }

// Actions implements Screen.
func (d *Document) Actions() []Action {
	if d.next == nil {
		return append(d.c.ScrollActions(d), d.c.BackAction().Or("enter", "i", "q"))
	}
	return append(d.c.ScrollActions(d), Do("enter", "help.play", d.c.Sender(d.next)).Or(" "), d.c.BackAction())
}
