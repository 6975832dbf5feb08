package online

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"caicai/engine"
	"caicai/views"
	"caicai/views/layout"
)

// Bracket is the state of the page that shows a knockout.
type Bracket struct {
	// Rounds holds those that have begun.
	Rounds   [][]Pairing
	Headline string
	// Choices are for when it is over.
	Choices views.Choices
}

// A Pairing is one match of a bracket. A player is nil for a bye, and the winner until there is one.
type Pairing struct {
	Players [2]*Seat
	Wins    [2]int
	Over    bool
	Winner  *Seat
}

// entrantWidth holds a name and its wins, and jointWidth the lines that join two of them.
const entrantWidth, jointWidth = engine.MaxNameWidth + 3, 3

// Page draws a knockout: as a tree, from the earliest round that fits, or else as a list
// of the latest round's matches.
func (b Bracket) Page(l *views.Look) views.Page {
	latest := b.Rounds[len(b.Rounds)-1]
	p := views.Page{Title: l.Text.Say("room_title.knockout"), Head: l.CentredText(l.Strong, b.Headline)}
	p.Status = l.Text.Say("knockout.round", len(b.Rounds), bits.Len(uint(len(b.Rounds[0]))))
	if b.Choices.Labels != nil {
		p.Foot = l.ButtonRow(b.Choices.Labels, b.Choices.Chosen)
	}
	if l.Tall() {
		p.Head = append(p.Head, "")
	}
	height := l.Height - len(p.Head) - len(p.Foot)
	for first, round := range b.Rounds {
		columns := bits.Len(uint(len(round))) + 1
		if 4*len(round)-1 <= height && columns*(entrantWidth+jointWidth)-jointWidth <= l.Width {
			p.Body = l.CentredBlock(drawTree(l, b.Rounds[first:]))
			return p
		}
	}
	rows := layout.Each(latest, func(p Pairing) string { return pairingRow(l, p) })
	p.Body = layout.AtLeast(height, l.CentredBlock(inColumns(l, rows, layout.Widest(rows), height)))
	return p
}

func entrant(l *views.Look, p Pairing, side int) string {
	s := p.Players[side]
	switch {
	case s == nil:
		return l.Muted.Paint(l.Text.Say("knockout.bye"))
	case p.Over && (p.Winner == nil || p.Winner.Name != s.Name):
		return l.Muted.Paint(s.Name)
	case s.You:
		return l.Accent.Paint(s.Name)
	}
	return l.Strong.Paint(s.Name)
}

func (p Pairing) isBye() bool { return p.Players[0] == nil || p.Players[1] == nil }

// pairingRow marks a winner, since colour alone may not be seen.
func pairingRow(l *views.Look, p Pairing) string {
	const scoreWidth = 9
	score := fmt.Sprint(p.Wins[0], "-", p.Wins[1])
	if p.isBye() {
		score = "   "
	}
	marks := [2]string{" ", " "}
	for side, s := range p.Players {
		if s != nil && p.Winner != nil && p.Winner.Name == s.Name {
			marks[side] = l.Good.Paint(l.Glyphs.InPlace)
		}
	}
	middle := layout.Centre(marks[0]+" "+score+" "+marks[1], scoreWidth)
	return layout.PadLeft(entrant(l, p, 0), engine.MaxNameWidth) + middle + layout.PadRight(entrant(l, p, 1), engine.MaxNameWidth)
}

// drawTree draws a column for each round, and one for the champion. A round that is still to
// come shows who is through to it.
func drawTree(l *views.Look, rounds [][]Pairing) []string {
	height := 4*len(rounds[0]) - 1
	var blocks [][]string
	var through []string
	for column, places := 0, 2*len(rounds[0]); places > 0; column, places = column+1, places/2 {
		entries := through
		through = make([]string, places/2)
		if column < len(rounds) {
			entries = nil
			for i, p := range rounds[column] {
				entries = append(entries, treeEntry(l, p, 0), treeEntry(l, p, 1))
				if p.Winner != nil {
					through[i] = l.Strong.Paint(p.Winner.Name)
				}
			}
		}
		// The first entry of a column is level with the middle of the first pair before it.
		top := 1<<column - 1
		apart := 2 << column
		lines := slices.Repeat([]string{layout.Spaces(entrantWidth)}, height)
		for i, entry := range entries {
			lines[top+i*apart] = entry + l.Line.Paint(strings.Repeat(l.Glyphs.Border.Top, max(entrantWidth-layout.Width(entry), 0)))
		}
		blocks = append(blocks, lines)
		if places > 1 {
			blocks = append(blocks, joints(l, height, top, apart))
		}
	}
	return layout.Beside(0, blocks...)
}

func treeEntry(l *views.Look, p Pairing, side int) string {
	if p.isBye() {
		return entrant(l, p, side) + " "
	}
	return layout.Spread(entrant(l, p, side), strconv.Itoa(p.Wins[side])+" ", entrantWidth)
}

// joints draws the lines that join each two entries of a column, which start at a line and are so many apart.
func joints(l *views.Look, height, top, apart int) []string {
	lines := slices.Repeat([]string{layout.Spaces(jointWidth)}, height)
	for first := top; first < height; first += 2 * apart {
		for line := first; line < first+apart; line++ {
			lines[line] = l.Glyphs.Border.Left + "  "
		}
		lines[first] = l.Glyphs.Border.TopRight + "  "
		lines[first+apart/2] = l.Glyphs.Border.MiddleLeft + l.Glyphs.Border.Top + " "
		lines[first+apart] = l.Glyphs.Border.BottomRight + "  "
	}
	return l.Line.PaintAll(lines)
}
