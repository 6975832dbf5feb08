package home

import (
	"caicai/model/internal/ui"
	"caicai/views"
)

// NewShare offers a text to the clipboard. A terminal does not say whether it
// took it, so the screen also shows it, to be selected.
func NewShare(c *ui.Context, r ui.Share) ui.Screen {
	c.Send(ui.Copy{Text: r.Text})
	return c.NewDocument(func() views.Page { return c.Look.ShareText(c.Look.Say(r.About), r.Text) }, nil)
}
