package terminal

import (
	"strings"
	"testing"

	"github.com/muesli/termenv"
)

func TestColours(t *testing.T) {
	for environ, want := range map[string]termenv.Profile{
		"TERM=screen": termenv.ANSI256, "TERM=tmux": termenv.ANSI256,
		"TERM=foot": termenv.TrueColor, "TERM=st": termenv.TrueColor,
		"TERM=putty": termenv.ANSI, "TERM=rxvt-unicode": termenv.ANSI, "TERM=xterm-256color CI=true": termenv.ANSI256,
		"TERM=xterm COLORTERM=truecolor": termenv.TrueColor, "TERM=xterm NO_COLOR=": termenv.ANSI,
		"TERM=foot NO_COLOR=0": termenv.Ascii, "TERM=foot NO_COLOR=please": termenv.Ascii,
	} {
		t.Run(environ, func(t *testing.T) {
			if got := Environ(strings.Fields(environ)).Renderer().ColorProfile(); got != want {
				t.Errorf("%s, want %s", got.Name(), want.Name())
			}
		})
	}
}
