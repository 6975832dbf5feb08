package views

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"caicai/views/layout"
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

// A palette is the colours of a theme. Body text is always in the terminal's own colour, so it reads anywhere.
type palette struct{ accent, good, bad, near, muted, line lipgloss.CompleteColor }

// palette gives each colour for 16 million, 256 and 16 colours: the nearest of
// a small set is often a very different one. Among 16 there are too few that read
// on white, so some are left as the terminal's own.
func (t Theme) palette() palette {
	c := func(full, of256, of16 string) lipgloss.CompleteColor {
		return lipgloss.CompleteColor{TrueColor: full, ANSI256: of256, ANSI: of16}
	}
	switch t {
	case Dark:
		return palette{
			accent: c("#B79CFF", "141", "13"), good: c("#6FDD8B", "78", "10"), bad: c("#FF8580", "210", "9"),
			near: c("#F0C05A", "221", "11"), muted: c("#959CB0", "247", "7"), line: c("#50566B", "240", "8"),
		}
	case Light:
		return palette{
			accent: c("#6639BA", "55", ""), good: c("#17753A", "22", "4"), bad: c("#C42430", "160", "1"),
			near: c("#8F6000", "94", "5"), muted: c("#5C6370", "241", ""), line: c("#B4B9C4", "249", "8"),
		}
	case Contrast:
		return palette{}
	default: // The background is unknown, so these are mid-tones that read on both.
		return palette{
			accent: c("#8B66E0", "98", ""), good: c("#278C49", "29", "12"), bad: c("#D6483F", "167", "9"),
			near: c("#A3730A", "130", "5"), muted: c("#757B88", "243", "8"), line: c("#757B88", "243", "8"),
		}
	}
}

// A Style paints one line of text. The zero style leaves it as it is.
//
// It holds the sequences that lipgloss puts before and after a text. A frame has
// hundreds of painted pieces, and rendering each of them was a third of its cost.
type Style struct{ before, after string }

func styleOf(gloss lipgloss.Style) Style {
	const sample = "x"
	before, after, _ := strings.Cut(gloss.Render(sample), sample)
	return Style{before, after}
}

// Paint returns one line in the style.
func (s Style) Paint(line string) string {
	if line == "" {
		return line
	}
	return s.before + line + s.after
}

// PaintAll paints each line on its own, so that no colour runs over the end of a line.
func (s Style) PaintAll(lines []string) []string { return layout.Each(lines, s.Paint) }

// Styles are the styles of a theme. Each has one meaning. On a board of guess the number, Good is
// an A and Near is a B. Accent is for what is pointed at or spoken of. Digits that the notes put in
// or out have no colour.
type Styles struct {
	Plain, Strong, Accent, Good, Bad, Near, Muted, Line Style
	NotedIn, NotedOut                                   Style
	// Selected is where keys go.
	Selected Style
}

func newStyles(r *lipgloss.Renderer, t Theme) Styles {
	p := t.palette()
	plain := r.NewStyle()
	bold := plain.Bold(true)
	return Styles{
		Strong:   styleOf(bold),
		Accent:   styleOf(bold.Foreground(p.accent)),
		Good:     styleOf(bold.Foreground(p.good)),
		Bad:      styleOf(bold.Foreground(p.bad)),
		Near:     styleOf(bold.Foreground(p.near)),
		Muted:    styleOf(plain.Foreground(p.muted)),
		Line:     styleOf(plain.Foreground(p.line)),
		Selected: styleOf(bold.Foreground(p.accent).Reverse(true)),
		NotedIn:  styleOf(bold.Underline(true)),
		NotedOut: styleOf(plain.Foreground(p.muted).Strikethrough(true)),
	}
}
