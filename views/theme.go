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

// A style paints one line of text. The zero style leaves it as it is.
type style struct{ gloss *lipgloss.Style }

func (s style) paint(line string) string {
	if s.gloss == nil || line == "" {
		return line
	}
	return s.gloss.Render(line)
}

func (s style) paintAll(lines []string) []string { return each(lines, s.paint) }

type styles struct{ plain, strong, accent, good, bad, near, muted, line style }

func newStyles(r *lipgloss.Renderer, t Theme) styles {
	p := t.palette()
	bold := func(c lipgloss.Color) style { return style{new(r.NewStyle().Foreground(c).Bold(true))} }
	light := func(c lipgloss.Color) style { return style{new(r.NewStyle().Foreground(c))} }
	return styles{
		strong: bold(""), accent: bold(p.accent), good: bold(p.good), bad: bold(p.bad), near: bold(p.near),
		muted: light(p.muted), line: light(p.line),
	}
}
