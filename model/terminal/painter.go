package terminal

// Bubble Tea's renderer is not used for a remote terminal. It wakes sixty times a second to look for a new frame,
// which a server would pay for in every idle session, and it cannot leave the real cursor where an input method needs
// it. The painter sleeps until a frame changes.

import (
	"bytes"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"

	"caicai/views"
)

// flushTimeout is how long Close waits for a terminal that is not reading.
const flushTimeout = time.Second

// These sequences take the terminal over, and leave it as it was found.
const (
	enterScreen = ansi.SetModeAltScreenSaveCursor + ansi.EraseEntireScreen + ansi.HideCursor +
		ansi.SetModeBracketedPaste
	leaveScreen = ansi.ResetModeBracketedPaste + ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor
)

// A Painter draws frames on a remote terminal when they change. Only Run ever waits for the terminal:
// one that falls behind skips to the latest frame.
type Painter struct {
	out     io.Writer
	probe   *WidthProbe
	wake    chan struct{}
	stopped chan struct{}

	mu   sync.Mutex
	next picture
	// copied is on its way to the clipboard.
	copied          string
	resized, closed bool
}

type picture struct {
	frame  string
	cursor views.Cursor
}

// NewPainter returns a painter, which does nothing until it is Run.
func NewPainter(out io.Writer, probe *WidthProbe) *Painter {
	return &Painter{out: out, probe: probe, wake: make(chan struct{}, 1), stopped: make(chan struct{})}
}

func (p *Painter) change(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

// Show makes a frame the next to be drawn.
func (p *Painter) Show(frame string, cursor views.Cursor) {
	p.change(func() { p.next = picture{frame, cursor} })
}

// Resized has the whole of the next frame drawn, since the terminal may have moved what it showed.
func (p *Painter) Resized() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.resized = true
}

// Copy asks the terminal to put text on the clipboard. It cannot say if it did.
func (p *Painter) Copy(text string) { p.change(func() { p.copied = text }) }

// Close has Run leave the terminal as it was found, and waits a moment for that.
func (p *Painter) Close() {
	p.change(func() { p.closed = true })
	select {
	case <-p.stopped:
	case <-time.After(flushTimeout):
	}
}

// Run paints until Close, or until the terminal has gone.
func (p *Painter) Run() {
	defer close(p.stopped)
	_, err := io.WriteString(p.out, enterScreen)
	p.probe.ask(p.out)
	var out bytes.Buffer
	for shown := (picture{}); err == nil; {
		<-p.wake
		p.mu.Lock()
		next := p.next
		copied := p.copied
		resized := p.resized
		closed := p.closed
		p.copied = ""
		p.resized = false
		p.mu.Unlock()

		out.Reset()
		if copied != "" {
			out.WriteString(ansi.SetSystemClipboard(copied))
		}
		if closed {
			_, _ = io.WriteString(p.out, out.String()+leaveScreen)
			return
		}
		if resized {
			out.WriteString(ansi.EraseEntireScreen)
			shown.frame = ""
		}
		if next != shown {
			writeChanges(&out, shown, next)
		}
		shown = next
		if out.Len() > 0 {
			_, err = p.out.Write(out.Bytes())
		}
	}
}

// writeChanges rewrites the lines that differ.
func writeChanges(out *bytes.Buffer, from, to picture) {
	if from.cursor.Shown {
		out.WriteString(ansi.HideCursor) // A visible cursor would be seen to run about.
	}
	before := from.frame
	after := to.frame
	for row := 1; before != "" || after != ""; row++ {
		var old, line string
		old, before, _ = strings.Cut(before, "\n")
		line, after, _ = strings.Cut(after, "\n")
		if line != old {
			out.WriteString(ansi.CursorPosition(1, row))
			out.WriteString(line)
			out.WriteString(ansi.EraseLineRight)
		}
	}
	if to.cursor.Shown {
		out.WriteString(ansi.CursorPosition(to.cursor.Column+1, to.cursor.Row+1) + ansi.ShowCursor)
	}
}
