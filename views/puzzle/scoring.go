package puzzle

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/views"
	"caicai/views/board"
	"caicai/views/layout"
)

// Scoring is a secret right over a guess, with what the digits earn under them.
type Scoring struct {
	Secret, Tried guess.Number
	// Place is the digit that is asked about, or -1.
	Place int
	// The first Credited digits have their marks shown, and so has the one that was just Answered, counted from 1.
	Credited, Answered int
}

func (s Scoring) draw(l *views.Look) []string {
	labels := []string{l.Text.Say("course.secret"), l.Text.Say("course.guess")}
	labelWidth := layout.Widest(labels) + len("  ")
	margin := layout.Spaces(labelWidth)
	var marks []string
	for place, credit := range guess.Credits(s.Secret, s.Tried)[:s.Tried.Len()] {
		var mark string
		switch {
		case place == s.Place:
			mark = l.Accent.Paint(l.Glyphs.UpPointer)
		case place < s.Credited || place+1 == s.Answered:
			mark = [...]string{
				guess.NoCredit: l.Muted.Paint("-"),
				guess.CreditA:  l.Good.Paint("A"),
				guess.CreditB:  l.Near.Paint("B"),
			}[credit]
		}
		marks = append(marks, layout.Centre(mark, board.TileWidth))
	}
	return slices.Concat(
		drawTiles(l, layout.PadRight(labels[0], labelWidth), s.Secret, -1),
		drawTiles(l, layout.PadRight(labels[1], labelWidth), s.Tried, s.Place),
		// The margin on the right keeps the tiles in the middle of the page.
		[]string{margin + strings.Join(marks, "") + margin},
	)
}

// drawTiles draws a labelled number, with one place lit or none.
func drawTiles(l *views.Look, label string, n guess.Number, lit int) []string {
	blocks := [][]string{{l.Muted.Paint(label)}}
	if l.Tall() {
		blocks[0] = []string{"", l.Muted.Paint(label)}
	}
	for place := range n.Len() {
		tone := l.Strong
		edge := l.Muted
		if place == lit {
			tone = l.Accent
			edge = l.Accent
		}
		digit := tone.Paint(strconv.Itoa(n.Digit(place)))
		if l.Tall() {
			blocks = append(blocks, l.Boxed(edge, " "+digit+" "))
		} else {
			blocks = append(blocks, []string{layout.Centre(digit, board.TileWidth)})
		}
	}
	return layout.Beside(0, blocks...)
}
