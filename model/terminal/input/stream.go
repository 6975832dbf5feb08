package input

import (
	"sync"
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// A Stream is a Decoder with a clock. Bytes are written to it as they arrive,
// and it sends each burst on, in order.
type Stream struct {
	now  func() time.Time
	send func(Burst)
	// Protect wraps the work that the timer's goroutine does after a silence, so that a server can catch its panic.
	Protect func(work func())

	mu      sync.Mutex
	decoder *Decoder
	// silence is the timer that runs since the last bytes, if one does.
	silence *time.Timer
}

// NewStream returns a stream. While send blocks, so does Write.
func NewStream(now func() time.Time, send func(Burst)) *Stream {
	return &Stream{now: now, send: send, Protect: func(work func()) { work() }, decoder: NewDecoder()}
}

// OnCursor has the terminal's reports of where its cursor is passed to a function. Call it before the first Write.
func (s *Stream) OnCursor(report func(row, column int)) { s.decoder.onCursor = report }

// Write never fails.
func (s *Stream) Write(data []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pass(s.decoder.Feed(data))
	return len(data), nil
}

// pass sends keys on. If the decoder is in the middle of a sequence, it also starts a timer to end that.
func (s *Stream) pass(keys []tea.KeyMsg) {
	if len(keys) > 0 {
		s.send(Burst{keys, s.now()})
	}
	if s.silence != nil {
		s.silence.Stop()
		s.silence = nil
	}
	if timeout := s.decoder.Timeout(); timeout > 0 {
		var timer *time.Timer
		timer = time.AfterFunc(timeout, func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			if s.silence == timer { // It is another timer if bytes came just as this one fired.
				s.Protect(func() { s.pass(s.decoder.Flush()) })
			}
		})
		s.silence = timer
	}
}
