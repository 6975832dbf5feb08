package puzzle

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/reason"
	"caicai/views"
	"caicai/views/board"
	"caicai/views/layout"
	"caicai/views/text"
)

// Lesson is the state of one page of a lesson. Its parts stand close together in a window of any size.
type Lesson struct {
	Title, Progress string
	Rules           guess.Rules
	// The picture is a Scoring, if that is set, and else the Board's clues with any notes.
	Scoring             *Scoring
	Board               guess.Board
	HasNotes, WholeOnly bool
	Editing             *board.Editing
	// Step is lit in the picture, while the page shows the way.
	Step *reason.Step
	// Text is the page's idea, for Look.Explain.
	Text string
	// The page asks for one of the Choices, for an Entry, or for neither.
	Question string
	Choices  views.Choices
	Entry    *views.Entry
	// Keys says what to press. Reply answers the last move.
	Keys, Reply      string
	IsRight, IsWrong bool
}

const (
	// lessonWidth is that of a page's words.
	lessonWidth = 68
	// These are kept for the words and for the reply, so that the page stays put while they change.
	textLines  = 2
	replyLines = 2
)

// The parts that give way in a short window, the last first.
const (
	dropKeys = iota + 1
	dropText
	dropReplyRoom
	dropGaps
)

// Page draws a page of a lesson: the picture, its idea, what is asked, and the reply.
func (lesson Lesson) Page(l *views.Look) views.Page {
	width := min(l.Width, lessonWidth)
	centre := func(lines []string) []string { return layout.Indent(lines, (l.Width-width)/2) }
	idea := l.Explain(width, lesson.Text)
	if l.Tall() {
		idea = layout.AtLeast(textLines, idea)
	}
	ideaPart := layout.Required(centre(idea)...)
	reply := lesson.drawReply(l, width)
	if reply != nil { // It has been read by now.
		ideaPart = layout.Optional(dropText, centre(idea))
	}
	words := []layout.Part{
		layout.Gap(dropGaps),
		ideaPart,
		layout.Gap(dropGaps),
		layout.Required(centre(lesson.drawAsking(l, width))...),
		layout.Optional(dropKeys, centre(l.Accent.PaintAll(layout.Wrap(lesson.Keys, width)))),
		layout.Gap(dropGaps),
		layout.Required(centre(reply)...),
		layout.Optional(dropReplyRoom, make([]string, max(replyLines-len(reply), 0))),
	}
	roomForPicture := l.Height - len(idea) - len(lesson.drawAsking(l, width)) - replyLines - 1
	picture := layout.Required(lesson.drawPicture(l, roomForPicture)...)
	meaning := func(letter string, id text.ID) string { return l.Text.Say("join.label", letter, l.Text.Say(id)) }
	legend := l.Dotted(meaning("A", "guess.legend_a"), meaning("B", "guess.legend_b"))
	p := views.Page{Title: lesson.Title, Status: lesson.Progress, Footnote: legend}
	if l.Large { // The foot of such a window is too far from the lesson.
		words = append(words, layout.Gap(dropGaps), layout.Required(l.CentredText(l.Muted, legend)...))
		p.Footnote = ""
	}
	p.Body = layout.Fit(l.Height, append([]layout.Part{picture}, words...)...)
	return p
}

func (lesson Lesson) drawReply(l *views.Look, width int) []string {
	if lesson.Reply == "" {
		return nil
	}
	tone := l.Strong
	if lesson.IsRight {
		tone = l.Good
	} else if lesson.IsWrong {
		tone = l.Bad
	}
	return tone.PaintAll(layout.Wrap(lesson.Reply, width))
}

func (lesson Lesson) drawAsking(l *views.Look, width int) []string {
	if lesson.Entry != nil {
		cells := l.EntryCells(*lesson.Entry, lesson.Rules.Digits, width, l.Tall())
		return layout.Indent(cells, (width-layout.Widest(cells))/2)
	}
	if lesson.Question == "" {
		return nil
	}
	parts := []string{l.Strong.Paint(lesson.Question)}
	for i, label := range lesson.Choices.Labels {
		parts = append(parts, l.Pointed(label, i == lesson.Choices.Chosen))
	}
	const gap = "   "
	if lines := layout.Flow(parts, gap, width); len(lines) == 1 {
		return lines
	}
	return append(l.Strong.PaintAll(layout.Wrap(lesson.Question, width)), layout.Flow(parts[1:], " ", width)...)
}

// drawPicture has the clues in a table if that fits a height, and else in a bare list.
func (lesson Lesson) drawPicture(l *views.Look, height int) []string {
	if lesson.Scoring != nil {
		return l.CentredBlock(lesson.Scoring.draw(l))
	}
	history := board.ClueHistory(lesson.Rules, lesson.Board.Turns, lesson.Board.Grid)
	history.Marks = lesson.Board.Marks
	history.NoPegs = true
	lay := board.Layout{Histories: []board.History{history}, Notes: board.NotesOn(lesson.Board, lesson.Rules)}
	lay.Notes.WholeOnly = lesson.WholeOnly
	lay.ShowEditing(0, lesson.Editing)
	if lesson.Step != nil {
		board.ShowStep(l, &lay, 0, *lesson.Step, 0)
	}
	history = lay.Histories[0]
	var notes []string
	if lesson.HasNotes {
		notes = lay.Notes.Draw(l)
	}
	rows := len(history.Turns)
	if !l.Tall() || l.Width < history.TableWidth(l)+board.MaxGap+board.NotesWidth {
		return slices.Concat(l.CentredBlock(drawClueList(l, history, l.Width)), l.CentredBlock(notes))
	}
	if notes != nil {
		if lesson.Editing == nil { // This is the line that editing takes, so that the grid stays put.
			notes = append([]string{""}, notes...)
		}
		notes = append(notes, layout.AtLeast(1, board.NotesLegend(l, lay.Notes, board.NotesWidth))[0])
	}
	if rows == 0 {
		return l.CentredBlock(notes)
	}
	clues := history.DrawTable(l, rows, 0)
	if len(clues) > height {
		clues = drawClueList(l, history, history.TableWidth(l))
	}
	if notes == nil {
		return l.CentredBlock(clues)
	}
	tallest := max(len(clues), len(notes))
	return l.CentredBlock(layout.Beside(board.MaxGap, layout.Middle(tallest, clues), layout.Middle(tallest, notes)))
}

// drawClueList has as many columns as fit a width.
func drawClueList(l *views.Look, history board.History, width int) []string {
	rows := len(history.Turns)
	if rows == 0 {
		return nil
	}
	columns := max(width/(len("1 ")+history.Digits+len(" 1A2B  ")), 1)
	return history.DrawList(l, (rows+columns-1)/columns, columns, 0)
}
