package terminal

import (
	"io"
	"slices"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// Environ is a terminal's environment, as NAME=value.
type Environ []string

// Get returns a variable, or "".
func (e Environ) Get(name string) string {
	for _, variable := range slices.Backward(e) {
		if value, ok := strings.CutPrefix(variable, name+"="); ok {
			return value
		}
	}
	return ""
}

// Renderer returns a renderer for the colours that the environment promises. It
// never asks the terminal anything.
func (e Environ) Renderer() *lipgloss.Renderer {
	profile := termenv.Ascii
	detected := colorprofile.Env(e)
	switch {
	case e.Get("NO_COLOR") != "": // The colorprofile package only heeds the values 1 and true.
	case detected == colorprofile.TrueColor:
		profile = termenv.TrueColor
	case detected == colorprofile.ANSI256:
		profile = termenv.ANSI256
	case detected == colorprofile.ANSI:
		profile = termenv.ANSI
	}
	r := lipgloss.NewRenderer(io.Discard)
	r.SetColorProfile(profile)
	return r
}
