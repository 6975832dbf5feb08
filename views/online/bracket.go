package online

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"caicai/engine"
	"caicai/engine/room"
	"caicai/views"
	"caicai/views/layout"
)

// Bracket is the state of the page that shows a knockout.
type Bracket struct {
	Room
	Headline string
	// Choices are for when it is over.
	Choices views.Choices
}

// entrantWidth holds a name and its wins, and jointWidth the lines that join two of them.
const entrantWidth, jointWidth = engine.MaxNameWidth + 3, 3

// Page draws a knockout: as a tree, from the earliest round that fits, or else as a list
// of the latest round's matches.
func (b Bracket) Page(l *views.Look) views.Page {
	rounds := b.Bracket.Rounds
	latest := rounds[len(rounds)-1]
	p := views.Page{Title: l.Text.Say("room_title.knockout"), Head: l.CentredText(l.Strong, b.Headline)}
	p.Status = l.Text.Say("knockout.round", len(rounds), bits.Len(uint(len(rounds[0]))))
	if b.Choices.Labels != nil {
		p.Foot = l.ButtonRow(b.Choices.Labels, b.Choices.Chosen)
	}
	if l.Tall() {
		p.Head = append(p.Head, "")
	}
	height := l.Height - len(p.Head) - len(p.Foot)
	for first, round := range rounds {
		columns := bits.Len(uint(len(round))) + 1
		if treeHeight(round) <= height && columns*(entrantWidth+jointWidth)-jointWidth <= l.Width {
			p.Body = l.CentredBlock(b.drawTree(l, rounds[first:]))
			return p
		}
	}
	rows := layout.Each(latest, func(p room.Pairing) string { return b.drawPairing(l, p) })
	p.Body = layout.AtLeast(height, l.CentredBlock(inColumns(l, rows, layout.Widest(rows), height)))
	return p
}

func (b Bracket) drawEntrant(l *views.Look, p room.Pairing, side int) string {
	position := p.Players[side]
	if position == room.Nobody {
		return l.Muted.Paint(l.Text.Say("knockout.bye"))
	}
	player := b.Players[position]
	tone := l.Strong
	switch {
	case p.Over && p.Winner != position:
		tone = l.Muted
	case b.isYou(player):
		tone = l.Accent
	}
	return tone.Paint(Name(l, player))
}

func isBye(p room.Pairing) bool { return slices.Contains(p.Players[:], room.Nobody) }

// drawPairing marks a winner, since colour alone may not be seen.
func (b Bracket) drawPairing(l *views.Look, p room.Pairing) string {
	const scoreWidth = 9
	score := fmt.Sprint(p.Wins[0], "-", p.Wins[1])
	if isBye(p) {
		score = "   "
	}
	marks := [2]string{" ", " "}
	for side, position := range p.Players {
		if position != room.Nobody && position == p.Winner {
			marks[side] = l.Good.Paint(l.Glyphs.InPlace)
		}
	}
	middle := layout.Centre(marks[0]+" "+score+" "+marks[1], scoreWidth)
	left := layout.PadLeft(b.drawEntrant(l, p, 0), engine.MaxNameWidth)
	return left + middle + layout.PadRight(b.drawEntrant(l, p, 1), engine.MaxNameWidth)
}

// drawTree draws a column for each round, and one for the champion. A round that is still to
// come shows who is through to it.
func (b Bracket) drawTree(l *views.Look, rounds [][]room.Pairing) []string {
	height := treeHeight(rounds[0])
	var blocks [][]string
	var through []string
	for column, places := 0, 2*len(rounds[0]); places > 0; column, places = column+1, places/2 {
		entries := through
		through = make([]string, places/2)
		if column < len(rounds) {
			entries = nil
			for i, p := range rounds[column] {
				entries = append(entries, b.drawTreeEntry(l, p, 0), b.drawTreeEntry(l, p, 1))
				if p.Winner != room.Nobody {
					through[i] = l.Strong.Paint(Name(l, b.Players[p.Winner]))
				}
			}
		}
		// The first entry of a column is level with the middle of the first pair before it.
		top := 1<<column - 1
		apart := 2 << column
		lines := slices.Repeat([]string{layout.Spaces(entrantWidth)}, height)
		for i, entry := range entries {
			rule := strings.Repeat(l.Glyphs.Border.Top, max(entrantWidth-layout.Width(entry), 0))
			lines[top+i*apart] = entry + l.Line.Paint(rule)
		}
		blocks = append(blocks, lines)
		if places > 1 {
			blocks = append(blocks, drawJoints(l, height, top, apart))
		}
	}
	return layout.Beside(0, blocks...)
}

func (b Bracket) drawTreeEntry(l *views.Look, p room.Pairing, side int) string {
	if isBye(p) {
		return b.drawEntrant(l, p, side) + " "
	}
	return layout.Spread(b.drawEntrant(l, p, side), strconv.Itoa(p.Wins[side])+" ", entrantWidth)
}

// drawJoints draws the lines that join each two entries of a column, which start at a line and are so many apart.
func drawJoints(l *views.Look, height, top, apart int) []string {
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

// treeHeight is that of a tree which starts with a round: two names for each pairing, with a line between all.
func treeHeight(first []room.Pairing) int { return 4*len(first) - 1 }
