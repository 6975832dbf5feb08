package input

import (
	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
)

// pasteStart is the number in the sequence that begins a paste: ESC [ 200 ~.
const pasteStart = 200

// handleCSI takes a whole sequence. Any modifier is dropped, so that Alt and an
// arrow is the arrow.
func (d *Decoder) handleCSI(cmd ansi.Cmd, params ansi.Params) {
	keypad := d.keypad
	final := cmd.Final()
	d.keypad = false
	first, _, _ := params.Param(0, 0)
	_, isEvent, _ := params.Param(1, 0) // The kitty protocol reports a press, a repeat or a release so.
	switch {
	case cmd.Prefix() != 0 || cmd.Intermediate() != 0 || isEvent:
	case final == 'R' && d.onCursor != nil:
		column, _, _ := params.Param(1, 0)
		d.onCursor(first, column)
	case keypad && final == 'M':
		d.emit(tea.KeyEnter)
	case keypad && final >= 'p' && final <= 'y':
		d.feedText('0' + final - 'p')
	case final == 'M' && len(params) == 0: // An old-style mouse report goes on with a button, a column and a row.
		d.skip = 3
	case final == '[': // This is a function key of the Linux console.
		d.skip = 1
	case final == '~' && first == pasteStart:
		d.paste = &paste{}
	case final == '~':
		if t, ok := numberedKeys()[first]; ok {
			d.emit(t)
		}
	case len(params) == 0 || first == 1 || keypad:
		if t, ok := letteredKeys()[final]; ok {
			d.emit(t)
		}
	}
}

func numberedKeys() map[int]tea.KeyType {
	return map[int]tea.KeyType{
		1: tea.KeyHome,
		3: tea.KeyDelete,
		4: tea.KeyEnd,
		5: tea.KeyPgUp,
		6: tea.KeyPgDown,
		7: tea.KeyHome,
		8: tea.KeyEnd,
	}
}

func letteredKeys() map[byte]tea.KeyType {
	return map[byte]tea.KeyType{
		'A': tea.KeyUp,
		'B': tea.KeyDown,
		'C': tea.KeyRight,
		'D': tea.KeyLeft,
		'H': tea.KeyHome,
		'F': tea.KeyEnd,
		'Z': tea.KeyShiftTab,
	}
}
