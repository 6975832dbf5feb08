package input

// An SSH session has no terminal driver behind it to echo and erase. The editor of golang.org/x/term would do that
// with escape sequences, which plain mode must not send, and it counts a Chinese character as one cell and not two.

import (
	"bytes"
	"io"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

// A LineEditor does for a remote terminal what the system does for a local one:
// it echoes what is typed, lets it be erased, and hands on whole lines. It writes
// no escape sequences, so it suits any terminal.
type LineEditor struct {
	in      io.Reader
	echo    io.Writer
	now     func() time.Time
	longest int

	decoder  *Decoder
	keyboard Keyboard
	lastRead time.Time
	// keys have been decoded, and wait for their turn.
	keys []Key

	line []byte
	// finished is what Read has yet to hand on of the last line.
	finished []byte
	unechoed bytes.Buffer
	ended    bool
}

// NewLineEditor returns the editor of a terminal. It takes no more characters once
// a line has more than longest bytes, so its reader can tell that the line is too long.
func NewLineEditor(in io.Reader, echo io.Writer, longest int, now func() time.Time) *LineEditor {
	decoder := NewDecoder()
	decoder.ignoreAlt = true
	return &LineEditor{in: in, echo: echo, now: now, longest: longest, decoder: decoder}
}

// Read waits for a whole line. Ctrl+C ends the input, as does Ctrl+D on an empty line.
func (e *LineEditor) Read(p []byte) (int, error) {
	for len(e.finished) == 0 {
		if e.ended {
			return 0, io.EOF
		}
		if len(e.keys) == 0 {
			if err := e.readKeys(); err != nil {
				return 0, err
			}
		}
		for len(e.keys) > 0 && len(e.finished) == 0 && !e.ended {
			e.press(e.keys[0])
			e.keys = e.keys[1:]
		}
		if _, err := e.unechoed.WriteTo(e.echo); err != nil {
			return 0, err
		}
	}
	n := copy(p, e.finished)
	e.finished = e.finished[n:]
	return n, nil
}

// readKeys needs no timer. Silence only completes the Esc key, which does nothing
// here, so it is enough to notice the silence when the next bytes come.
func (e *LineEditor) readKeys() error {
	const bufferSize = 1024
	data := make([]byte, bufferSize)
	n, err := e.in.Read(data)
	if n == 0 {
		return err
	}
	var burst Burst
	silence := e.now().Sub(e.lastRead)
	for e.decoder.Timeout() > 0 && silence >= e.decoder.Timeout() {
		silence -= e.decoder.Timeout()
		burst.Keys = append(burst.Keys, e.decoder.Flush()...)
	}
	burst.Keys = append(burst.Keys, e.decoder.Feed(data[:n])...)
	e.keys = e.keyboard.Clean(burst)
	e.lastRead = e.now()
	return nil
}

func (e *LineEditor) press(k Key) {
	switch {
	case k.Paste:
		for _, r := range k.Runes {
			e.insert(r)
		}
	case k.Type == tea.KeyRunes, k.Type == tea.KeySpace:
		e.insert(k.Typed)
	case k.Type == tea.KeyBackspace:
		e.erase()
	case k.Type == tea.KeyCtrlU:
		for len(e.line) > 0 {
			e.erase()
		}
	case k.Type == tea.KeyEnter:
		e.unechoed.WriteByte('\n')
		e.finished = append(e.line, '\n') //nolint:gocritic // The line's bytes change hands.
		e.line = nil
	case k.Type == tea.KeyCtrlC, k.Type == tea.KeyCtrlD && len(e.line) == 0:
		e.ended = true
	}
}

func (e *LineEditor) insert(r rune) {
	if unicode.IsGraphic(r) && len(e.line) <= e.longest {
		e.line = utf8.AppendRune(e.line, r)
		e.unechoed.WriteRune(r)
	}
}

// erase takes back the last character, with any marks on it, and blanks its cells.
func (e *LineEditor) erase() {
	width := 0
	for width == 0 && len(e.line) > 0 {
		last, size := utf8.DecodeLastRune(e.line)
		e.line = e.line[:len(e.line)-size]
		width = ansi.StringWidth(string(last))
	}
	back := strings.Repeat("\b", width)
	e.unechoed.WriteString(back + strings.Repeat(" ", width) + back)
}
