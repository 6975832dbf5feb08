package cli

import (
	"bytes"
	"context"
	"io"

	"golang.org/x/time/rate"
)

// pacedLines holds plain mode to the limit on keys. Each line counts as one.
type pacedLines struct {
	ctx  context.Context
	in   io.Reader
	keys *rate.Limiter
}

func (l pacedLines) Read(p []byte) (int, error) {
	n, err := l.in.Read(p[:min(len(p), l.keys.Burst())])
	if l.keys.WaitN(l.ctx, bytes.Count(p[:n], []byte("\n"))+bytes.Count(p[:n], []byte("\r"))) != nil {
		return 0, io.EOF // The session has ended.
	}
	return n, err
}
