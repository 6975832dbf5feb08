package views

import (
	"strconv"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/lucasb-eyer/go-colorful"
	"github.com/muesli/termenv"
)

// luminance takes a colour in hex or by its number. The first 16 are xterm's.
func luminance(t *testing.T, c string) float64 {
	t.Helper()
	xterm := []string{
		"000000", "cd0000", "00cd00", "cdcd00", "0000ee", "cd00cd", "00cdcd", "e5e5e5",
		"7f7f7f", "ff0000", "00ff00", "ffff00", "5c5cff", "ff00ff", "00ffff", "ffffff",
	}
	if number, err := strconv.Atoi(c); err == nil && number < len(xterm) {
		c = "#" + xterm[number]
	} else if err == nil {
		c = termenv.ANSI256Color(number).String()
	}
	colour, err := colorful.Hex(c)
	if err != nil {
		t.Fatal(err)
	}
	_, y, _ := colour.Xyz()
	return y
}

func TestPalettesReadOnTheirBackgrounds(t *testing.T) {
	for _, c := range []struct {
		theme      Theme
		background string
		// Among 16 colours, even the brighter red only reaches 4.2 on a dark grey.
		least, leastOf16 float64
	}{
		{Dark, "#1e1e1e", 4.5, 4},
		{Light, "#ffffff", 4.5, 4.5},
		{Auto, "#1e1e1e", 3.5, 3.5},
		{Auto, "#ffffff", 3.5, 3.5},
	} {
		t.Run(string(c.theme)+" on "+c.background, func(t *testing.T) {
			p := c.theme.palette()
			for _, all := range []lipgloss.CompleteColor{p.accent, p.good, p.bad, p.near, p.muted} {
				minima := map[string]float64{all.TrueColor: c.least, all.ANSI256: c.least, all.ANSI: c.leastOf16}
				for colour, least := range minima {
					if colour == "" {
						continue // the terminal's own
					}
					a := luminance(t, colour) + 0.05
					b := luminance(t, c.background) + 0.05
					if ratio := max(a, b) / min(a, b); ratio < least {
						t.Errorf("%s has contrast %.2f, want at least %.1f", colour, ratio, least)
					}
				}
			}
		})
	}
}

func TestResolve(t *testing.T) {
	themes := map[string]Theme{"15;0": Dark, "0;15": Light, "0;default;7": Light, "": Auto, "7;default": Auto}
	for value, want := range themes {
		t.Run(value, func(t *testing.T) {
			if got := Auto.Resolve(value); got != want {
				t.Errorf("Auto.Resolve(%q) = %s, want %s", value, got, want)
			}
		})
	}
	if got := Contrast.Resolve("0;15"); got != Contrast {
		t.Errorf("Contrast.Resolve(%q) = %s, want %s", "0;15", got, Contrast)
	}
}
