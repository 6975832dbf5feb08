// Package terminal fits a local terminal to Bubble Tea, where the program wants
// more of it than Bubble Tea gives: its raw bytes, its real cursor, its clipboard
// and a suspend that cannot hang.
package terminal

import (
	"io"
	"os"
)

// Tap returns an input for Bubble Tea that hands every byte to keys instead.
// ended is called when there can be no more, as when the terminal has closed.
//
// Bubble Tea still sets the terminal's modes and decides when it is read. On
// Windows it reads the console by other means, and sends the keys itself.
func Tap(in io.Reader, keys io.Writer, ended func()) io.Reader {
	const bufferSize = 4096
	t := &tap{in, keys, ended, make([]byte, bufferSize)}
	if file, ok := in.(*os.File); ok {
		return tappedFile{file, t}
	}
	return t
}

type tap struct {
	in     io.Reader
	keys   io.Writer
	ended  func()
	buffer []byte
}

func (t *tap) Read([]byte) (int, error) {
	n, err := t.in.Read(t.buffer)
	_, _ = t.keys.Write(t.buffer[:n])
	if err != nil {
		t.ended()
		return 0, io.EOF
	}
	return 0, nil
}

type tappedFile struct {
	*os.File
	tap *tap
}

func (f tappedFile) Read(p []byte) (int, error) { return f.tap.Read(p) }
