package views

import (
	"strings"

	"caicai/engine/guess"
)

// RoomBoard is the state of a duel or a race, as one seat may see it.
type RoomBoard struct {
	Title string
	Setup guess.Setup
	// Boards holds the player's own and, in a duel, the other's, under Captions.
	Boards   []guess.Board
	Captions []string
	// Turn is the board whose move it is, or -1.
	Turn int
	// Prompt asks for the entry. Without one, nothing can be typed.
	Prompt  string
	Entry   Entry
	Message string
	Noting  bool
	Cursor  guess.Cell
	Back    int
	// Racers is set in a race.
	Racers []Racer
}

// RoomBoard draws a duel or a race in play.
func (l *Look) RoomBoard(b RoomBoard) Page {
	turn := len(b.Boards[0].Turns) + 1
	if b.Boards[0].Solved() { // There is no next guess.
		turn--
	}
	progress := l.Text.Turn(turn, b.Setup.Max)
	return Page{title: b.Title, status: progress, detail: l.Text.Differences(b.Setup), body: l.deskBody(l.roomDesk(b))}
}

// RoomHasEarlierRows reports whether the history can be scrolled further back.
func (l *Look) RoomHasEarlierRows(b RoomBoard) bool { return l.hasEarlierRows(l.roomDesk(b)) }

func (l *Look) roomDesk(b RoomBoard) desk {
	own := b.Boards[0]
	d := desk{sheets: sheetsFor(b.Setup, b.Boards), back: b.Back, notesFirst: b.Noting}
	b.Entry.notes = own.Notes
	switch {
	case b.Noting || b.Prompt == "":
		d.panel = func(int, bool) []string { return []string{""} }
	case b.Turn >= 0:
		d.asking = &asking{prompt: b.Prompt, entry: b.Entry, sheet: 0}
	default:
		d.asking = &asking{prompt: b.Prompt, entry: b.Entry, sheet: noSheet}
	}
	if b.Entry.Problem == "" || l.sideBySide(d) {
		d.messages = nonEmpty([]string{b.Message})
	}
	for i, caption := range b.Captions {
		d.captions = append(d.captions, l.muted.paint(caption))
		if i == b.Turn {
			d.captions[i] = l.pointed(caption, true)
		}
	}
	if b.Turn >= 0 && (b.Noting || own.Grid != guess.Grid{}) {
		d.notes = notesOn(own, b.Setup.Rules)
		if b.Noting {
			d.notes.cursor = &b.Cursor
		}
	}
	if b.Racers != nil {
		d.standings = func(width, height int) []string { return l.leaders(b.Racers, width, height) }
	}
	return d
}

// RoomPuzzle draws one puzzle of a race.
func (l *Look) RoomPuzzle(title, progress string, z Puzzle) Page {
	p := l.Puzzle(z)
	p.title = title
	p.detail = nil
	p.status = l.Dotted(nonEmpty([]string{p.status, progress})...)
	return p
}

// Peek is a player's board, as their host may see it.
type Peek struct {
	Name  string
	Rules guess.Rules
	// Turns are their guesses, or a puzzle's clues. Wrong holds their answers to that.
	Turns []guess.Turn
	Wrong []guess.Number
	Notes guess.Grid
}

// Peek draws a player's board for the host. Without one, it says that they have finished.
func (l *Look) Peek(z *Peek) Page {
	if z == nil {
		return Page{title: l.Text.Say("players.title"), body: l.say(l.plain, l.Text.Say("players.peek_over"))}
	}
	d := desk{sheets: []sheet{clueSheet(z.Rules, z.Turns, z.Notes)}, notes: &notesGrid{Grid: z.Notes, rules: z.Rules}}
	if latest := z.Wrong[max(len(z.Wrong)-5, 0):]; len(latest) > 0 {
		d.messages = []string{l.Text.Say("players.wrong_answers", strings.Join(each(latest, guess.Number.String), " "))}
	}
	return Page{title: z.Name, warning: l.Text.Say("players.not_for_projector"), body: l.deskBody(d)}
}
