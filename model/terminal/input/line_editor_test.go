package input

import (
	"io"
	"strings"
	"testing"
	"time"
)

// A typist hands over one piece for each read. An empty piece is a pause of two seconds.
type typist struct {
	pieces []string
	clock  time.Time
}

func (t *typist) now() time.Time { return t.clock }

func (t *typist) Read(p []byte) (int, error) {
	for len(t.pieces) > 0 && t.pieces[0] == "" {
		t.pieces = t.pieces[1:]
		t.clock = t.clock.Add(2 * time.Second)
	}
	if len(t.pieces) == 0 {
		return 0, io.EOF
	}
	n := copy(p, t.pieces[0])
	t.pieces[0] = t.pieces[0][n:]
	if t.pieces[0] == "" {
		t.pieces = t.pieces[1:]
	}
	return n, nil
}

const longestTestLine = 8

func edit(pieces ...string) (lines, echo string) {
	in := &typist{pieces: pieces}
	var echoed strings.Builder
	read, _ := io.ReadAll(NewLineEditor(in, &echoed, longestTestLine, in.now))
	return string(read), echoed.String()
}

func TestEditingALine(t *testing.T) {
	for name, c := range map[string]struct {
		pieces      []string
		lines, echo string
	}{
		"two lines with CRLF":       {[]string{"12\r\nＨ\r"}, "12\nＨ\n", "12\nＨ\n"},
		"Esc, a pause and digits":   {[]string{"\x1b", "", "12\r"}, "12\n", "12\n"},
		"Esc and digits at once":    {[]string{"\x1b12\x1b\r"}, "12\n", "12\n"},
		"Esc, a pause and a letter": {[]string{"\x1b", "", "P\r"}, "P\n", "P\n"},
		"Esc and Ctrl+C":            {[]string{"\x1b\x03", "1\r"}, "", ""},
		"half a sequence":           {[]string{"\x1b[12", "", "3\r"}, "3\n", "3\n"},
		"an arrow":                  {[]string{"1\x1b[D2\r"}, "12\n", "12\n"},
		"erasing wide characters":   {[]string{"石头\x7f\x7f\x7f布\r"}, "布\n", "石头\b\b  \b\b\b\b  \b\b布\n"},
		"erasing an accent":         {[]string{"ae\u0301\b\r"}, "a\n", "ae\u0301\b \b\n"},
		"Ctrl+U":                    {[]string{"12\x153\r"}, "3\n", "12\b \b\b \b3\n"},
		"Ctrl+D":                    {[]string{"1\x04\r\x042\r"}, "1\n", "1\n"},
		"a paste":                   {[]string{"\x1b[200~1\x1b2\x1b[201~\r"}, "12\n", "12\n"},
		"a line that is too long":   {[]string{strings.Repeat("1", 3000) + "\r"}, "111111111\n", "111111111\n"},
	} {
		t.Run(name, func(t *testing.T) {
			lines, echo := edit(c.pieces...)
			if lines != c.lines || echo != c.echo {
				t.Errorf("read %q and echoed %q, want %q and %q", lines, echo, c.lines, c.echo)
			}
		})
	}
}

func FuzzLineEditor(f *testing.F) {
	f.Add("\x1b"+strings.Repeat("1", 300), "石头\x7f\x1b[200~\x9b\r")
	f.Fuzz(func(t *testing.T, first, second string) {
		lines, echo := edit(first, "", second)
		if strings.ContainsAny(lines+echo, "\x1b\a\u009b") {
			t.Errorf("read %q and echoed %q", lines, echo)
		}
	})
}
