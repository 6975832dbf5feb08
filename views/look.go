// Package views is what every screen is drawn with: a Look, the Page that a screen fills, and
// widgets. Each package below it draws one group of screens, by pure functions from state to text.
package views

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caicai/views/layout"
	"caicai/views/text"
)

// The smallest window that can be played in.
const (
	minWidth  = 40
	minHeight = 12
)

// Past these sizes the content stops growing and is centred, until the window is large.
const (
	MaxContentWidth = 76
	maxFrameHeight  = 28
)

// A window from this size up is large, and its content grows again up to a second limit.
const (
	largeWidth     = 110
	largeHeight    = 32
	maxLargeWidth  = 116
	maxLargeHeight = 44
)

// What the frame takes from the window.
const (
	// frameMargins are a column on each side.
	frameMargins = 2
	// frameLines are the header and the help.
	frameLines = 2
	// ruleLines are the rule under the header and the spare line over the help. A window
	// has them from minRuledHeight up.
	ruleLines      = 2
	minRuledHeight = 18
)

// The size that a window is taken to have until it is known.
const (
	defaultWidth  = 80
	defaultHeight = 24
)

// Look is how one player's screens are drawn: language, colours and size.
type Look struct {
	// Text words the messages.
	Text *text.Printer
	Styles
	Glyphs Glyphs
	// Explainer words the texts that go to Explain.
	Explainer    *text.Printer
	renderer     *lipgloss.Renderer
	windowWidth  int
	windowHeight int
	// Width and Height are what is left for a page inside the frame.
	Width, Height int
	// Large pages have tiles and a side panel.
	Large bool
}

// NewLook returns a look for an 80x24 window.
func NewLook(r *lipgloss.Renderer, p *text.Printer, theme Theme, ascii bool) *Look {
	l := &Look{Text: p, Styles: newStyles(r, theme), Glyphs: newGlyphs(ascii), renderer: r}
	l.Explainer = p.Marking(placeholderZero)
	return l.Sized(defaultWidth, defaultHeight)
}

// Uncoloured returns a look for printing lines rather than drawing screens.
func Uncoloured(p *text.Printer, ascii bool) *Look {
	return (&Look{Text: p, Explainer: p, Glyphs: newGlyphs(ascii)}).Sized(defaultWidth, defaultHeight)
}

// Sized returns the same look for another window size.
func (l *Look) Sized(width, height int) *Look {
	sized := *l
	sized.windowWidth = width
	sized.windowHeight = height
	sized.Width = min(max(width, minWidth)-frameMargins, MaxContentWidth)
	sized.Height = min(max(height, minHeight), maxFrameHeight) - frameLines
	sized.Large = width >= largeWidth && height >= largeHeight
	if sized.Large {
		sized.Width = min(width-frameMargins, maxLargeWidth)
		sized.Height = min(height, maxLargeHeight) - frameLines
	}
	if sized.hasRule() {
		sized.Height -= ruleLines
	}
	return &sized
}

// hasRule reports whether the frame has room for a rule and a spare line.
func (l *Look) hasRule() bool { return l.windowHeight >= minRuledHeight }

// TooSmall reports whether the window is below the smallest playable size.
func (l *Look) TooSmall() bool { return l.windowWidth < minWidth || l.windowHeight < minHeight }

// Dotted joins the parts that are not empty with the look's separator.
func (l *Look) Dotted(parts ...string) string {
	return strings.Join(layout.NonEmpty(parts), " "+l.Glyphs.dot+" ")
}

// KeyLabel draws the name of a key; the words up, down, left and right in it
// become arrows.
func (l *Look) KeyLabel(name string) string {
	parts := strings.Split(name, "/")
	for i, part := range parts {
		switch part {
		case "up":
			parts[i] = l.Glyphs.Up
		case "down":
			parts[i] = l.Glyphs.Down
		case "left":
			parts[i] = l.Glyphs.Left
		case "right":
			parts[i] = l.Glyphs.Right
		}
	}
	return strings.Join(parts, "/")
}

// HelpStyle returns the styles and the separator of the help line.
func (l *Look) HelpStyle() (key, description lipgloss.Style, separator string) {
	plain := l.renderer.NewStyle()
	return plain.Transform(l.Strong.Paint), plain.Transform(l.Muted.Paint), " " + l.Glyphs.dot + " "
}

// Part returns the look for drawing in a part of the page.
func (l *Look) Part(width, height int) *Look {
	part := *l
	part.Width = width
	part.Height = height
	part.Large = false
	return &part
}

// ShowsFootnotes reports whether the window has room for a page's footnote.
func (l *Look) ShowsFootnotes() bool { return l.hasRule() }
