package online

import (
	"strings"

	"caicai/engine/guess"
	"caicai/engine/room"
	"caicai/views"
	"caicai/views/board"
	"caicai/views/layout"
	puzzleview "caicai/views/puzzle"
)

// Board is the state of a duel or a race, as one seat may see it.
type Board struct {
	Title string
	Setup guess.Setup
	// Boards holds the player's own and, in a duel, the other's, under Captions.
	Boards   []guess.Board
	Captions []string
	// Turn is the board whose move it is, or -1.
	Turn int
	// Prompt asks for the entry. Without one, nothing can be typed.
	Prompt  string
	Entry   views.Entry
	Message string
	// Editing is nil unless the notes are being edited.
	Editing *board.Editing
	Back    int
	// Racers is set in a race.
	Racers []Racer
}

// Page draws a duel or a race in play.
func (b Board) Page(l *views.Look) views.Page {
	turn := len(b.Boards[0].Turns) + 1
	if b.Boards[0].Solved() { // There is no next guess.
		turn--
	}
	progress := l.Text.Turn(turn, b.Setup.Max)
	return views.Page{Title: b.Title, Status: progress, Detail: l.Text.Differences(b.Setup), Body: b.layout(l).Draw(l)}
}

// HasEarlierRows reports whether the history can be scrolled further back.
func (b Board) HasEarlierRows(l *views.Look) bool { return b.layout(l).HasEarlierRows(l) }

func (b Board) layout(l *views.Look) board.Layout {
	own := b.Boards[0]
	lay := board.Layout{Histories: board.HistoriesFor(b.Setup, b.Boards), ScrolledBack: b.Back}
	b.Entry.Notes = own.Notes
	switch {
	case b.Editing != nil || b.Prompt == "":
		lay.Panel = func(int, bool) []string { return []string{""} }
	case b.Turn >= 0:
		lay.Prompt = &board.Prompt{Text: b.Prompt, Entry: b.Entry, History: 0}
	default:
		lay.Prompt = &board.Prompt{Text: b.Prompt, Entry: b.Entry, History: board.NoHistory}
	}
	if b.Entry.Problem == "" || lay.SideBySide(l) {
		lay.Messages = layout.NonEmpty([]string{b.Message})
	}
	for i, caption := range b.Captions {
		lay.Captions = append(lay.Captions, l.Muted.Paint(caption))
		if i == b.Turn {
			lay.Captions[i] = l.Pointed(caption, true)
		}
	}
	if b.Turn >= 0 && (b.Editing != nil || own.Grid != guess.Grid{}) {
		lay.Notes = board.NotesOn(own, b.Setup.Rules)
		lay.ShowEditing(0, b.Editing)
	}
	if b.Racers != nil {
		lay.Standings = func(width, height int) []string { return drawLeaders(l, b.Racers, width, height) }
	}
	return lay
}

// Puzzle draws one puzzle of a race.
func Puzzle(l *views.Look, title, progress string, z puzzleview.Puzzle) views.Page {
	p := z.Page(l)
	p.Title = title
	p.Detail = nil
	p.Status = l.Dotted(layout.NonEmpty([]string{p.Status, progress})...)
	return p
}

// Peek draws a player's board for the host.
func Peek(l *views.Look, peek room.Peek) views.Page {
	const maxWrongShown = 5
	notes := peek.Notes.Grid(peek.Rules)
	parts := board.Layout{
		Histories: []board.History{board.ClueHistory(peek.Rules, peek.Turns, notes)},
		Notes:     &board.Notes{Grid: notes, Rules: peek.Rules},
	}
	if latest := peek.Wrong[max(len(peek.Wrong)-maxWrongShown, 0):]; len(latest) > 0 {
		answers := strings.Join(layout.Each(latest, guess.Number.String), " ")
		parts.Messages = []string{l.Text.Say("players.wrong_answers", answers)}
	}
	return views.Page{Title: peek.Name, Warning: l.Text.Say("players.not_for_projector"), Body: parts.Draw(l)}
}

// PeekOver says that the player whom the host was following has finished.
func PeekOver(l *views.Look) views.Page {
	body := l.CentredText(l.Plain, l.Text.Say("players.peek_over"))
	return views.Page{Title: l.Text.Say("players.title"), Body: body}
}
