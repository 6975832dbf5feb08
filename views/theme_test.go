package views

import (
	"fmt"
	"testing"

	"github.com/charmbracelet/lipgloss"
	"github.com/lucasb-eyer/go-colorful"
)

func luminance(t *testing.T, c lipgloss.Color) float64 {
	t.Helper()
	colour, err := colorful.Hex(string(c))
	if err != nil {
		t.Fatal(err)
	}
	_, y, _ := colour.Xyz()
	return y
}

func TestPalettesReadOnTheirBackgrounds(t *testing.T) {
	for _, c := range []struct {
		theme      Theme
		background lipgloss.Color
		least      float64
	}{{Dark, "#1e1e1e", 4.5}, {Light, "#ffffff", 4.5}, {Auto, "#1e1e1e", 3.5}, {Auto, "#ffffff", 3.5}} {
		t.Run(fmt.Sprintf("%+v", c), func(t *testing.T) {
			p := c.theme.palette()
			for _, colour := range []lipgloss.Color{p.accent, p.good, p.bad, p.near, p.muted} {
				a, b := luminance(t, colour)+0.05, luminance(t, c.background)+0.05
				if ratio := max(a, b) / min(a, b); ratio < c.least {
					t.Errorf("%s: %s on %s has contrast %.1f", c.theme, colour, c.background, ratio)
				}
			}
		})
	}
}

func TestResolve(t *testing.T) {
	for value, want := range map[string]Theme{"15;0": Dark, "0;15": Light, "0;default;7": Light, "": Auto, "7;default": Auto} {
		t.Run(value, func(t *testing.T) {
			if got := Auto.Resolve(value); got != want {
				t.Errorf("COLORFGBG=%s: %s, want %s", value, got, want)
			}
		})
	}
	if got := Contrast.Resolve("0;15"); got != Contrast {
		t.Errorf("a chosen theme became %s", got)
	}
}
