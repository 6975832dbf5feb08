package input

import (
	"bytes"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

// PasteLimit is the longest paste, in bytes. A longer one is passed on as soon
// as it is past the limit, to be refused, and the rest of it is dropped.
const PasteLimit = 64 << 10

// pasteTimeout is the silence after which a paste's end marker is taken to be lost.
const pasteTimeout = 2 * time.Second

type paste struct {
	// text is the paste so far or, once it is too long, only its last few bytes.
	text    []byte
	tooLong bool
}

// endsInCtrlC tells a Ctrl+C that was pressed, and so is followed by silence,
// from one in the pasted text.
func (p *paste) endsInCtrlC() bool { return bytes.HasSuffix(p.text, []byte{ansi.ETX}) }

func (p *paste) timeout() time.Duration {
	if p.endsInCtrlC() {
		return escapeTimeout
	}
	return pasteTimeout
}

// feedPaste returns the bytes after the paste's end, if that has come.
func (d *Decoder) feedPaste(data []byte) (rest []byte) {
	p := d.paste
	marker := []byte(ansi.BracketedPasteEnd)
	from := max(len(p.text)-len(marker), 0) // The marker may be split too.
	p.text = append(p.text, data...)
	if i := bytes.Index(p.text[from:], marker); i >= 0 {
		end := from + i
		bytesAfter := len(p.text) - end - len(marker)
		p.text = p.text[:end]
		rest = data[len(data)-bytesAfter:]
		d.emitPaste()
		d.paste = nil
		return rest
	}
	if len(p.text) > PasteLimit+len(marker) {
		d.emitPaste()
		p.text = bytes.Clone(p.text[len(p.text)-len(marker):])
		p.tooLong = true
	}
	return nil
}

func (d *Decoder) emitPaste() {
	if !d.paste.tooLong {
		d.keys = append(d.keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: bytes.Runes(d.paste.text), Paste: true})
	}
}

func (d *Decoder) abandonPaste() {
	if d.paste.endsInCtrlC() {
		d.emit(tea.KeyCtrlC)
	} else {
		d.emitPaste()
	}
	d.paste = nil
}
