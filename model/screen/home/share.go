package home

import (
	"caicai/model/ui"
	"caicai/views"
	"caicai/views/text"
)

// NewShare offers a text to the clipboard. A terminal does not say whether it took it, so the screen also
// shows it, to be selected. A Windows 10 console allows neither, so the goodbye prints it once more.
func NewShare(c *ui.Context, r ui.Share) ui.Screen {
	c.Send(ui.Copy{Text: r.Text})
	advice := text.ID("share.sent_secret")
	if !r.Secret {
		advice = "share.sent"
		c.Player.LastShared = r.Text
	}
	return c.NewDocument(func() views.Page { return c.Look.ShareText(c.Say(r.About), r.Text, c.Say(advice)) }, nil)
}
