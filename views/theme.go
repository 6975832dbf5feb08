package views

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"
)

// Theme names a set of colours.
type Theme string

// The themes. Auto follows the terminal's background where that is known.
const (
	Auto     Theme = "auto"
	Dark     Theme = "dark"
	Light    Theme = "light"
	Contrast Theme = "contrast"
)

// Themes returns every theme, the default first.
func Themes() []Theme { return []Theme{Auto, Dark, Light, Contrast} }

// Resolve narrows Auto to Dark or Light if the value of COLORFGBG tells which.
func (t Theme) Resolve(colorFGBG string) Theme {
	background, err := strconv.Atoi(colorFGBG[strings.LastIndex(colorFGBG, ";")+1:])
	switch {
	case t != Auto || err != nil || background < 0 || background > 15:
		return t
	case background == 7 || background > 8:
		return Light
	}
	return Dark
}

// Body text is always in the terminal's own colour, so it reads anywhere.
type palette struct{ accent, good, bad, near, muted, line lipgloss.Color }

func (t Theme) palette() palette {
	switch t {
	case Dark:
		return palette{"#B79CFF", "#6FDD8B", "#FF8580", "#F0C05A", "#959CB0", "#50566B"}
	case Light:
		return palette{"#6639BA", "#17753A", "#C42430", "#8F6000", "#5C6370", "#B4B9C4"}
	case Contrast:
		return palette{}
	default: // the background is unknown: mid-tones that read on both
		return palette{"#8B66E0", "#278C49", "#D6483F", "#A3730A", "#757B88", "#757B88"}
	}
}

// An ink is a lipgloss style for one line of text, rendered once so that
// using it costs no more than joining strings.
type ink struct{ on, off string }

func newInk(style lipgloss.Style) ink {
	on, off, _ := strings.Cut(style.Render("x"), "x")
	return ink{on, off}
}

func (i ink) paint(s string) string {
	if s == "" {
		return ""
	}
	return i.on + s + i.off
}

func (i ink) paintAll(lines []string) []string {
	return each(lines, i.paint)
}

type inks struct{ plain, strong, accent, good, bad, near, muted, line, chosen ink }

func newInks(r *lipgloss.Renderer, t Theme) inks {
	p := t.palette()
	colour := func(c lipgloss.Color) lipgloss.Style { return r.NewStyle().Foreground(c) }
	return inks{
		strong: newInk(r.NewStyle().Bold(true)),
		accent: newInk(colour(p.accent).Bold(true)),
		good:   newInk(colour(p.good).Bold(true)),
		bad:    newInk(colour(p.bad).Bold(true)),
		near:   newInk(colour(p.near).Bold(true)),
		muted:  newInk(colour(p.muted)),
		line:   newInk(colour(p.line)),
		chosen: newInk(colour(p.accent).Bold(true).Reverse(true)),
	}
}
