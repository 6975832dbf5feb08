package input

// Bubble Tea's own key reader is not used, because it decodes each read by itself. A sequence that a slow connection
// splits in two would come out as Esc and some letters, and in this game letters are moves. The ansi package's parser
// finds where a sequence ends; this file adds the timing that tells the Esc key from the start of one.

import (
	"slices"
	"time"
	"unicode/utf8"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/ansi/parser"
)

const (
	// escapeTimeout is the silence after which ESC is the Esc key, and not the start of a sequence.
	escapeTimeout = 80 * time.Millisecond
	// tailTimeout is how much longer the rest of a sequence is still recognised as such.
	tailTimeout = 400 * time.Millisecond
	// sequenceTimeout is the silence after which half a sequence is given up.
	sequenceTimeout = time.Second
)

// A Decoder turns a terminal's bytes into keys. A sequence is recognised whole,
// however it is split, and one that is not a key does nothing.
//
// Silence matters too: once Timeout has passed without a byte, call Flush.
type Decoder struct {
	parser *ansi.Parser
	keys   []tea.KeyMsg
	// character holds the first bytes of a UTF-8 character that is not complete yet.
	character []byte
	// escapes counts the ESC bytes in a row that may yet prove to be Esc keys.
	escapes int
	// lateTail is set after an Esc key that may have been the start of a slow sequence.
	lateTail bool
	// keypad is set inside an SS3 sequence, which is parsed as if it were a CSI.
	keypad bool
	// skip counts the bytes that a sequence has past its final one.
	skip  int
	paste *paste
	// ignoreAlt takes a key that comes straight after ESC for that key alone.
	ignoreAlt bool
	// onCursor, if it is set, takes the terminal's reports of where its cursor is.
	onCursor func(row, column int)
}

// NewDecoder returns a decoder at the start of its input.
func NewDecoder() *Decoder {
	d := &Decoder{parser: new(ansi.Parser)}
	d.parser.SetParamsSize(parser.MaxParamsSize)
	d.parser.SetDataSize(1) // The text of a terminal's reply is not wanted.
	d.parser.SetHandler(ansi.Handler{HandleCsi: d.handleCSI})
	return d
}

// Feed returns the keys that some more bytes complete.
func (d *Decoder) Feed(data []byte) []tea.KeyMsg {
	d.keys = slices.Grow(d.keys, len(data)) // Most bytes are a key each.
	for len(data) > 0 {
		if d.paste != nil {
			data = d.feedPaste(data)
		} else {
			d.feed(data[0])
			data = data[1:]
		}
	}
	return d.take()
}

// Timeout returns how long to wait for the next byte, or 0 if there is no hurry.
func (d *Decoder) Timeout() time.Duration {
	switch {
	case d.paste != nil:
		return d.paste.timeout()
	case d.escapes > 0:
		return escapeTimeout
	case d.lateTail:
		return tailTimeout
	case d.parser.State() != parser.GroundState || d.skip > 0:
		return sequenceTimeout
	}
	return 0
}

// Flush returns the keys that silence completes.
func (d *Decoder) Flush() []tea.KeyMsg {
	if d.paste != nil {
		d.abandonPaste()
	}
	d.lateTail = d.escapes > 0
	d.emitEscapes(0)
	d.reset()
	return d.take()
}

func (d *Decoder) take() []tea.KeyMsg {
	keys := d.keys
	d.keys = nil
	return keys
}

func (d *Decoder) emit(t tea.KeyType) { d.keys = append(d.keys, tea.KeyMsg{Type: t}) }

// emitEscapes takes the pending ESC bytes for Esc keys, but for the last few.
func (d *Decoder) emitEscapes(butLast int) {
	for range d.escapes - butLast {
		d.emit(tea.KeyEsc)
	}
	d.escapes = 0
}

func (d *Decoder) reset() {
	d.parser.Reset()
	d.keypad = false
	d.skip = 0
}

func (d *Decoder) feed(b byte) {
	lateTail := d.lateTail
	state := d.parser.State()
	d.lateTail = false
	switch {
	case b == ansi.ESC && isString(state):
		d.parser.Reset() // It is the first half of the string's terminator, ESC \.
		d.parser.Advance(b)
	case b == ansi.ESC:
		d.reset()
		d.escapes++
	case d.escapes > 0 || lateTail && (b == '[' || b == 'O' || b == ']' || b == 'P'):
		d.afterEscape(b)
	case b < ' ' && (b != ansi.BEL || !isString(state)): // No sequence holds one, so Ctrl+C always gets through.
		d.reset()
		d.emit(tea.KeyType(b))
	case d.skip > 0:
		d.skip--
	case state == parser.GroundState:
		d.feedText(b)
	case b < utf8.RuneSelf: // The parser would take some other bytes for controls.
		d.parser.Advance(b)
	}
}

// isString reports whether the parser is inside a sequence that holds text, such as a terminal's reply.
func isString(state parser.State) bool {
	inDCS := state >= parser.DcsEntryState && state <= parser.DcsStringState
	inOtherString := state >= parser.OscStringState && state <= parser.ApcStringState
	return inDCS || inOtherString
}

// afterEscape takes the byte that says what an ESC was the start of.
func (d *Decoder) afterEscape(b byte) {
	switch b {
	case '[', 'O':
		d.emitEscapes(2) // Some terminals put one more ESC before an arrow, for Alt.
		d.keypad = b == 'O'
		b = '['
	case ']', 'P', 'X', '^', '_':
		d.emitEscapes(1)
	default:
		d.emitEscapes(1)
		d.feedAlt(b)
		return
	}
	d.parser.Advance(ansi.ESC)
	d.parser.Advance(b)
}

// feedAlt takes a key that was pressed with Alt. That means nothing, unless the key edits or quits.
func (d *Decoder) feedAlt(b byte) {
	if d.ignoreAlt {
		d.feed(b)
		return
	}
	if t := tea.KeyType(b); t == tea.KeyBackspace || t == tea.KeyCtrlC {
		d.emit(t)
	}
}

func (d *Decoder) feedText(b byte) {
	if utf8.RuneStart(b) {
		d.character = d.character[:0] // This drops the start of a character that was cut short.
	}
	d.character = append(d.character, b)
	if !utf8.FullRune(d.character) {
		return
	}
	switch r, _ := utf8.DecodeRune(d.character); r {
	case ansi.DEL:
		d.emit(tea.KeyBackspace)
	case utf8.RuneError:
	default:
		d.keys = append(d.keys, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}})
	}
	d.character = d.character[:0]
}
