// Package lines reads text a line at a time, as people and programs send it.
package lines

import (
	"bufio"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"caicai/engine"
)

// Limit is the longest line, in bytes.
const Limit = 4096

// ErrTooLong is returned as soon as a line passes Limit. The next read skips
// the rest of that line.
var ErrTooLong = errors.New("line too long")

// Reader takes LF, CRLF or CR as a line's end, and UTF-16 if it has a BOM.
type Reader struct {
	in       *bufio.Reader
	number   int
	afterCR  bool
	skipping bool
	sniffed  bool
}

// NewReader returns a reader of in.
func NewReader(in io.Reader) *Reader { return &Reader{in: bufio.NewReader(in)} }

// Number returns the number of the last line read, from 1.
func (r *Reader) Number() int { return r.number }

// Next returns the next line that is not blank, folded and without spaces.
func (r *Reader) Next() (string, error) {
	for {
		line, err := r.NextAsTyped()
		if typed := engine.Squeeze(line); typed != "" || err != nil {
			return typed, err
		}
	}
}

// NextAsTyped returns the next line as it is, even if it is blank.
func (r *Reader) NextAsTyped() (string, error) {
	r.sniff()
	line, err := r.line()
	if line != "" { // The last line may have no end. The next read then meets the error again.
		return line, nil
	}
	return "", err
}

// sniff looks at one byte only: waiting for more would stall a short first line.
func (r *Reader) sniff() {
	if r.sniffed {
		return
	}
	r.sniffed = true
	const minBOMByte = 0xFE // A BOM of UTF-16 starts with FE or FF, and UTF-8 has neither.
	if first, err := r.in.Peek(1); err == nil && first[0] >= minBOMByte {
		r.in = bufio.NewReader(transform.NewReader(r.in, unicode.BOMOverride(transform.Nop)))
	}
}

func (r *Reader) line() (string, error) {
	var line []byte
	if !r.skipping {
		r.number++
	}
	for {
		b, err := r.in.ReadByte()
		if err != nil {
			return string(line), err
		}
		wasCR := r.afterCR
		r.afterCR = b == '\r'
		switch {
		case b == '\n' && wasCR:
		case b == '\n' || b == '\r':
			r.skipping = false
			return string(line), nil
		case r.skipping:
		case len(line) == Limit:
			r.skipping = true
			return "", ErrTooLong
		default:
			line = append(line, b)
		}
	}
}
