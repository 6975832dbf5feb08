package server

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
)

// The test would deadlock if a write or Close waited for the terminal.
func TestAPausedTerminalHoldsUpNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		screen, terminal := io.Pipe()
		log := NewLogWriter(terminal)
		const inFlight, tooMany = 1, 5
		for i := range inFlight + maxQueuedLines + tooMany {
			_, _ = fmt.Fprintln(log, "line", i)
			synctest.Wait()
		}
		log.Close()
		go func() {
			<-log.flushed
			_ = terminal.Close()
		}()
		got := string(must(io.ReadAll(screen)))
		if !strings.HasPrefix(got, "line 0\nline 1\n") || !strings.HasSuffix(got, "count=5\n") {
			t.Errorf("the log is %.20q…%q, want the first lines and then a count of 5 left out", got, got[len(got)-40:])
		}
	})
}
