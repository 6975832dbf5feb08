package views

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"caicai/engine"
	"caicai/views/layout"
)

// Bracket is the state of the page that shows a knockout.
type Bracket struct {
	// Rounds holds those that have begun.
	Rounds   [][]Pairing
	Headline string
	// Choices are for when it is over.
	Choices Choices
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

// Bracket draws a knockout: as a tree, from the earliest round that fits, or else as a list
// of the latest round's matches.
func (l *Look) Bracket(b Bracket) Page {
	latest := b.Rounds[len(b.Rounds)-1]
	p := Page{title: l.Text.Say("room_title.knockout"), head: l.say(l.strong, b.Headline)}
	p.status = l.Text.Say("knockout.round", len(b.Rounds), bits.Len(uint(len(b.Rounds[0]))))
	if b.Choices.Labels != nil {
		p.foot = l.buttonRow(b.Choices.Labels, b.Choices.Chosen)
	}
	if l.tall() {
		p.head = append(p.head, "")
	}
	height := l.height - len(p.head) - len(p.foot)
	for first, round := range b.Rounds {
		columns := bits.Len(uint(len(round))) + 1
		if 4*len(round)-1 <= height && columns*(entrantWidth+jointWidth)-jointWidth <= l.width {
			p.body = l.block(l.tree(b.Rounds[first:]))
			return p
		}
	}
	rows := each(latest, func(p Pairing) string { return l.pairingRow(p) })
	p.body = layout.AtLeast(height, l.block(l.inColumns(rows, layout.Widest(rows), height)))
	return p
}

func (l *Look) entrant(p Pairing, side int) string {
	s := p.Players[side]
	switch {
	case s == nil:
		return l.muted.paint(l.Text.Say("knockout.bye"))
	case p.Over && (p.Winner == nil || p.Winner.Name != s.Name):
		return l.muted.paint(s.Name)
	case s.You:
		return l.accent.paint(s.Name)
	}
	return l.strong.paint(s.Name)
}

func (p Pairing) isBye() bool { return p.Players[0] == nil || p.Players[1] == nil }

// pairingRow marks a winner, since colour alone may not be seen.
func (l *Look) pairingRow(p Pairing) string {
	const scoreWidth = 9
	score := fmt.Sprint(p.Wins[0], "-", p.Wins[1])
	if p.isBye() {
		score = "   "
	}
	marks := [2]string{" ", " "}
	for side, s := range p.Players {
		if s != nil && p.Winner != nil && p.Winner.Name == s.Name {
			marks[side] = l.good.paint(l.inPlace)
		}
	}
	middle := layout.Centre(marks[0]+" "+score+" "+marks[1], scoreWidth)
	return layout.PadLeft(l.entrant(p, 0), engine.MaxNameWidth) + middle + layout.PadRight(l.entrant(p, 1), engine.MaxNameWidth)
}

// tree draws a column for each round, and one for the champion. A round that is still to
// come shows who is through to it.
func (l *Look) tree(rounds [][]Pairing) []string {
	height := 4*len(rounds[0]) - 1
	var blocks [][]string
	var through []string
	for column, places := 0, 2*len(rounds[0]); places > 0; column, places = column+1, places/2 {
		entries := through
		through = make([]string, places/2)
		if column < len(rounds) {
			entries = nil
			for i, p := range rounds[column] {
				entries = append(entries, l.treeEntry(p, 0), l.treeEntry(p, 1))
				if p.Winner != nil {
					through[i] = l.strong.paint(p.Winner.Name)
				}
			}
		}
		// The first entry of a column is level with the middle of the first pair before it.
		top := 1<<column - 1
		apart := 2 << column
		lines := slices.Repeat([]string{layout.Spaces(entrantWidth)}, height)
		for i, entry := range entries {
			lines[top+i*apart] = entry + l.line.paint(strings.Repeat(l.border.Top, max(entrantWidth-layout.Width(entry), 0)))
		}
		blocks = append(blocks, lines)
		if places > 1 {
			blocks = append(blocks, l.joints(height, top, apart))
		}
	}
	return layout.Beside(0, blocks...)
}

func (l *Look) treeEntry(p Pairing, side int) string {
	if p.isBye() {
		return l.entrant(p, side) + " "
	}
	return layout.Spread(l.entrant(p, side), strconv.Itoa(p.Wins[side])+" ", entrantWidth)
}

// joints draws the lines that join each two entries of a column, which start at a line and are so many apart.
func (l *Look) joints(height, top, apart int) []string {
	lines := slices.Repeat([]string{layout.Spaces(jointWidth)}, height)
	for first := top; first < height; first += 2 * apart {
		for line := first; line < first+apart; line++ {
			lines[line] = l.border.Left + "  "
		}
		lines[first] = l.border.TopRight + "  "
		lines[first+apart/2] = l.border.MiddleLeft + l.border.Top + " "
		lines[first+apart] = l.border.BottomRight + "  "
	}
	return l.line.paintAll(lines)
}
