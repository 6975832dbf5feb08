package views

import "github.com/charmbracelet/lipgloss"

// Glyphs are all the decoration there is. Each is one cell wide.
type Glyphs struct {
	ASCII                          bool
	Border                         lipgloss.Border
	Pointer, Crumb, dot, More      string
	Up, Down, Left, Right          string
	InPlace, Misplaced, Miss, hide string
	In, Out                        string
	// A Bar runs along its track. OtherBar tells a second one from it without colour.
	full, Bar, OtherBar, Track, Tick string
	// Slab is a bar that stays clear of the one above it.
	Slab string
	// Pixels draws two stacked pixels: neither, upper, lower, both.
	Pixels [4]string
	// DownPointer marks a column, and Ticked a clue that is done with.
	DownPointer, Ticked string
	// UpPointer marks what stands over it.
	UpPointer    string
	Star, NoStar string
}

func newGlyphs(ascii bool) Glyphs {
	if ascii {
		return Glyphs{
			ASCII: true, Border: lipgloss.ASCIIBorder(),
			UpPointer: "^", Star: "*", NoStar: ".",
			DownPointer: "v", Ticked: "/",
			Pointer: ">", Crumb: ">", dot: "|", More: "~",
			Up: "^", Down: "v", Left: "<", Right: ">",
			InPlace: "*", Misplaced: "o", Miss: ".", hide: "*",
			In: "+", Out: "x",
			Slab: "#", full: "#", Bar: "#", OtherBar: "=", Track: "-", Tick: "|",
			Pixels: [4]string{" ", `"`, ".", "#"},
		}
	}
	return Glyphs{
		Border:    lipgloss.RoundedBorder(),
		UpPointer: "▲", Star: "★", NoStar: "☆",
		DownPointer: "▼", Ticked: "√",
		Pointer: "▸", Crumb: "›", dot: "·", More: "…",
		Up: "↑", Down: "↓", Left: "←", Right: "→",
		InPlace: "●", Misplaced: "○", Miss: "·", hide: "•",
		In: "+", Out: "×",
		Slab: "▇", full: "█", Bar: "━", OtherBar: "═", Track: "─", Tick: "┃",
		Pixels: [4]string{" ", "▀", "▄", "█"},
	}
}
