package terminal

import (
	"bytes"
	"io"
	"os"
	"sync"

	"github.com/charmbracelet/x/ansi"

	"caicai/views"
)

// Output is the one ordered way to a terminal, for frames and everything else.
type Output struct {
	mu     sync.Mutex
	out    io.Writer
	probe  *WidthProbe
	cursor views.Cursor
	// showing is set while the cursor may be visible.
	showing bool
}

// NewOutput returns the output to a terminal. The probe asks its question ahead of the first frame.
func NewOutput(out io.Writer, probe *WidthProbe) *Output { return &Output{out: out, probe: probe} }

// ForRenderer returns the writer to give Bubble Tea, which can ask a file for its size.
func (o *Output) ForRenderer() io.Writer {
	if file, ok := o.out.(*os.File); ok {
		return outputFile{file, o}
	}
	return o
}

type outputFile struct {
	*os.File
	output *Output
}

func (f outputFile) Write(p []byte) (int, error) { return f.output.Write(p) }

func (f outputFile) WriteString(s string) (int, error) { return f.output.Write([]byte(s)) }

// Write passes on what the renderer writes. The renderer leaves the cursor
// hidden at the foot of each frame, so after one it is put back in its place.
func (o *Output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	isFrame := bytes.HasPrefix(p, []byte(ansi.CursorHomePosition)) && len(p) > len(ansi.CursorHomePosition)
	if !isFrame {
		return o.out.Write(p)
	}
	o.probe.askLocal(o.out)
	var frame []byte
	if o.showing {
		frame = append(frame, ansi.HideCursor...) // A visible cursor would be seen to run about.
	}
	frame = append(frame, p...)
	o.showing = o.cursor.Shown
	if o.showing {
		frame = append(frame, ansi.CursorPosition(o.cursor.Column+1, o.cursor.Row+1)+ansi.ShowCursor...)
	}
	_, err := o.out.Write(frame)
	return len(p), err
}

// Show says where the cursor belongs from the next frame on. The frame itself comes from the renderer.
func (o *Output) Show(_ string, c views.Cursor) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.cursor = c
}

// Resized does nothing, since the renderer knows of it.
func (o *Output) Resized() {}

// Copy asks the terminal to put text on the clipboard. It cannot say if it did.
func (o *Output) Copy(text string) { _, _ = io.WriteString(o, ansi.SetSystemClipboard(text)) }
