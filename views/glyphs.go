package views

import "github.com/charmbracelet/lipgloss"

// glyphs are all the decoration there is. Each is one cell wide.
type glyphs struct {
	ascii                          bool
	border                         lipgloss.Border
	pointer, crumb, dot, more      string
	up, down, left, right          string
	inPlace, misplaced, miss, hide string
	in, out                        string
	// A bar runs along its track. otherBar tells a second one from it without colour.
	full, bar, otherBar, track, tick string
	// slab is a bar that stays clear of the one above it.
	slab string
	// pixels draws two stacked pixels: neither, upper, lower, both.
	pixels [4]string
}

func newGlyphs(ascii bool) glyphs {
	if ascii {
		return glyphs{
			ascii: true, border: lipgloss.ASCIIBorder(),
			pointer: ">", crumb: ">", dot: "|", more: "~",
			up: "^", down: "v", left: "<", right: ">",
			inPlace: "*", misplaced: "o", miss: ".", hide: "*",
			in: "+", out: "x",
			slab: "#", full: "#", bar: "#", otherBar: "=", track: "-", tick: "|",
			pixels: [4]string{" ", `"`, ".", "#"},
		}
	}
	return glyphs{
		border:  lipgloss.RoundedBorder(),
		pointer: "▸", crumb: "›", dot: "·", more: "…",
		up: "↑", down: "↓", left: "←", right: "→",
		inPlace: "●", misplaced: "○", miss: "·", hide: "•",
		in: "+", out: "×",
		slab: "▇", full: "█", bar: "━", otherBar: "═", track: "─", tick: "┃",
		pixels: [4]string{" ", "▀", "▄", "█"},
	}
}
