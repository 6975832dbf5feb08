package server

import (
	"bytes"
	"fmt"
	"io"
	"sync/atomic"
	"time"
)

const (
	// maxQueuedLines is some hours of a class's log, and a few megabytes at most.
	maxQueuedLines = 10_000
	// logFlushTimeout is short, since the server has promised to exit within 5 s.
	logFlushTimeout = 300 * time.Millisecond
)

// A LogWriter passes a log on without ever making its writer wait. A terminal takes nothing while it is paused,
// as by Ctrl+S or a selection in a Windows console. Lines are queued meanwhile, and past a limit they are counted.
type LogWriter struct {
	lines   chan []byte
	dropped atomic.Int64
	closing chan struct{}
	flushed chan struct{}
}

// NewLogWriter returns a writer to out, which must be closed.
func NewLogWriter(out io.Writer) *LogWriter {
	w := &LogWriter{
		lines:   make(chan []byte, maxQueuedLines),
		closing: make(chan struct{}),
		flushed: make(chan struct{}),
	}
	go w.copyTo(out)
	return w
}

// Write takes one line. It never fails.
func (w *LogWriter) Write(line []byte) (int, error) {
	select {
	case w.lines <- bytes.Clone(line):
	default:
		w.dropped.Add(1)
	}
	return len(line), nil
}

// Close waits a moment for the lines that are queued.
func (w *LogWriter) Close() {
	close(w.closing)
	select {
	case <-w.flushed:
	case <-time.After(logFlushTimeout):
	}
}

func (w *LogWriter) copyTo(out io.Writer) {
	defer close(w.flushed)
	for {
		select {
		case line := <-w.lines:
			_, _ = out.Write(line) // There is nowhere to say that the log has failed.
		case <-w.closing:
			if len(w.lines) == 0 {
				return
			}
		}
		if len(w.lines) == 0 && w.dropped.Load() > 0 {
			const notice = "level=WARN msg=\"lines were left out while the log was not being read\" count=%d\n"
			_, _ = fmt.Fprintf(out, notice, w.dropped.Swap(0))
		}
	}
}
