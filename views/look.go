// Package views draws the screens: pure functions from state to text.
package views

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caicai/views/text"
)

// The smallest window that can be played in.
const (
	minWidth  = 40
	minHeight = 12
)

// Past these sizes the content stops growing and is centred, until the window is large.
const (
	maxContentWidth = 76
	maxFrameHeight  = 28
)

// A window from this size up is large, and its content grows again up to a second limit.
const (
	largeWidth, largeHeight       = 110, 32
	maxLargeWidth, maxLargeHeight = 116, 44
)

// Look is how one player's screens are drawn: language, colours and size.
type Look struct {
	// Text words the messages.
	Text *text.Printer
	styles
	glyphs
	// explainer words the texts that go to explain.
	explainer    *text.Printer
	renderer     *lipgloss.Renderer
	windowWidth  int
	windowHeight int
	// width and height are what is left for a page inside the frame.
	width, height int
	// large pages have tiles and a side panel.
	large bool
}

// NewLook returns a look for an 80x24 window.
func NewLook(r *lipgloss.Renderer, p *text.Printer, theme Theme, ascii bool) *Look {
	l := &Look{Text: p, styles: newStyles(r, theme), glyphs: newGlyphs(ascii), renderer: r}
	l.explainer = p.Marking(standInForZero)
	return l.Sized(80, 24)
}

// Uncoloured returns a look for printing lines rather than drawing screens.
func Uncoloured(p *text.Printer, ascii bool) *Look {
	return (&Look{Text: p, explainer: p, glyphs: newGlyphs(ascii)}).Sized(80, 24)
}

// Sized returns the same look for another window size.
func (l *Look) Sized(width, height int) *Look {
	sized := *l
	sized.windowWidth = width
	sized.windowHeight = height
	sized.width = min(max(width, minWidth)-2, maxContentWidth)
	sized.height = min(max(height, minHeight), maxFrameHeight) - 2
	sized.large = width >= largeWidth && height >= largeHeight
	if sized.large {
		sized.width = min(width-2, maxLargeWidth)
		sized.height = min(height, maxLargeHeight) - 2
	}
	if sized.ruled() {
		sized.height -= 2
	}
	return &sized
}

// ruled reports whether the frame has room for a rule and a spare line.
func (l *Look) ruled() bool { return l.windowHeight >= 18 }

// TooSmall reports whether the window is below the smallest playable size.
func (l *Look) TooSmall() bool { return l.windowWidth < minWidth || l.windowHeight < minHeight }

// Width returns the width of a page.
func (l *Look) Width() int { return l.width }

// Dotted joins the parts that are not empty with the look's separator.
func (l *Look) Dotted(parts ...string) string {
	return strings.Join(nonEmpty(parts), " "+l.dot+" ")
}

// KeyLabel draws the name of a key; the words up, down, left and right in it
// become arrows.
func (l *Look) KeyLabel(name string) string {
	parts := strings.Split(name, "/")
	for i, part := range parts {
		switch part {
		case "up":
			parts[i] = l.up
		case "down":
			parts[i] = l.down
		case "left":
			parts[i] = l.left
		case "right":
			parts[i] = l.right
		}
	}
	return strings.Join(parts, "/")
}

// HelpStyle returns the styles and the separator of the help line.
func (l *Look) HelpStyle() (key, description lipgloss.Style, separator string) {
	plain := l.renderer.NewStyle()
	return plain.Transform(l.strong.paint), plain.Transform(l.muted.paint), " " + l.dot + " "
}

// part returns the look for drawing in a part of the page.
func (l *Look) part(width, height int) *Look {
	part := *l
	part.width = width
	part.height = height
	part.large = false
	return &part
}

// ShowsFootnotes reports whether the window has room for a page's footnote.
func (l *Look) ShowsFootnotes() bool { return l.ruled() }
