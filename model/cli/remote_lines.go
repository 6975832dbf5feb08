package cli

import (
	"bytes"
	"context"
	"errors"
	"io"

	"golang.org/x/term"
	"golang.org/x/time/rate"
)

// editedLines is plain mode's input from a visitor's terminal, which leaves echoing and erasing to the server.
type editedLines struct {
	terminal *term.Terminal
	rest     string
}

func newEditedLines(in io.Reader, echo io.Writer) *editedLines {
	return &editedLines{terminal: term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, echo}, "")}
}

func (e *editedLines) Read(p []byte) (int, error) {
	if e.rest == "" {
		line, err := e.terminal.ReadLine()
		if err != nil && !errors.Is(err, term.ErrPasteIndicator) {
			return 0, err
		}
		e.rest = line + "\n"
	}
	n := copy(p, e.rest)
	e.rest = e.rest[n:]
	return n, nil
}

// pacedLines holds plain mode to the limit on keys. Each line counts as one.
type pacedLines struct {
	ctx  context.Context
	in   io.Reader
	keys *rate.Limiter
}

func (l pacedLines) Read(p []byte) (int, error) {
	n, err := l.in.Read(p[:min(len(p), l.keys.Burst())])
	if l.keys.WaitN(l.ctx, bytes.Count(p[:n], []byte("\n"))+bytes.Count(p[:n], []byte("\r"))) != nil {
		return 0, io.EOF // the session has ended
	}
	return n, err
}
