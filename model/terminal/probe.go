package terminal

import (
	"io"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// The sample is drawn at the start of the second row. An answer about the first could not be told from F3 with Alt.
const (
	sampleRow  = 2
	drawSample = "\x1b[2;1H●"
	// wideColumn is where the cursor then stands if the sample took two cells.
	wideColumn = 3
)

// answerTimeout is how long after the question a program that is quitting still waits for its answer.
const answerTimeout = 300 * time.Millisecond

// A WidthProbe finds out whether a terminal draws characters such as ● and ─ two cells wide, as many for Chinese do.
// Unicode leaves their width open, so the only way is to draw one and ask where the cursor is. Nothing
// waits for the answer, which some terminals never give. The zero value does not tell anybody what it finds.
type WidthProbe struct {
	// OnWide is called if the terminal does.
	OnWide func()

	mu sync.Mutex
	// done is set once the question has been asked, or is no longer to be.
	done  bool
	asked time.Time
	// answered is nil unless an answer is still to come.
	answered chan struct{}
}

// begin reports whether the question is still to be asked, and takes it that it now is.
func (p *WidthProbe) begin() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.done {
		return false
	}
	p.done = true
	p.asked = time.Now()
	p.answered = make(chan struct{})
	return true
}

// ask puts the question, the first time that it is called, and leaves no trace on the screen.
func (p *WidthProbe) ask(out io.Writer) {
	if p.begin() {
		// If this fails, so does the frame that follows.
		_, _ = io.WriteString(out, drawSample+ansi.RequestCursorPositionReport+ansi.EraseEntireLine)
	}
}

// Answer takes the terminal's report of its cursor, counted from 1.
func (p *WidthProbe) Answer(row, column int) {
	p.mu.Lock()
	isAwaited := p.answered != nil && row == sampleRow
	if isAwaited {
		close(p.answered)
		p.answered = nil
	}
	p.mu.Unlock()
	if isAwaited && column == wideColumn && p.OnWide != nil {
		p.OnWide()
	}
}

// Finish is for a program that is about to stop reading. It waits for an answer
// that may be on its way, which would otherwise be typed at the shell's prompt.
func (p *WidthProbe) Finish() {
	p.mu.Lock()
	p.done = true
	answered := p.answered
	left := answerTimeout - time.Since(p.asked)
	p.mu.Unlock()
	if answered == nil {
		return
	}
	select {
	case <-answered:
	case <-time.After(left):
	}
}
