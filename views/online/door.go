package online

import (
	"slices"

	"caicai/views"
	"caicai/views/layout"
	"caicai/views/text"
)

// A NamePicker is the state of the page on which a pupil says who they are.
type NamePicker struct {
	Class         string
	IsFirstLesson bool
	Entry         views.Entry
	// Names holds those that fit what has been typed.
	Names  []string
	Chosen int
}

// Page draws the entry over as many of the names as fit.
func (n NamePicker) Page(l *views.Look) views.Page {
	prompt := text.ID("class.pick_name")
	if n.IsFirstLesson {
		prompt = "class.type_name"
	}
	head := slices.Concat(
		l.CentredText(l.Strong, l.Text.Say(prompt)),
		l.CentredLines(l.EntryLine(n.Entry, l.Width, l.Tall())...),
	)
	height := max(l.Height-len(head), 1)
	first := layout.FirstVisible(max(n.Chosen, 0), len(n.Names), height)
	var rows []string
	for i := first; i < min(first+height, len(n.Names)); i++ {
		rows = append(rows, layout.PadRight(l.Pointed(n.Names[i], i == n.Chosen), listedNameWidth))
	}
	rows = l.CentredBlock(rows)
	l.MarkOverflow(rows, first > 0, first+len(rows) < len(n.Names))
	return views.Page{
		Title:    n.Class,
		Body:     append(head, layout.AtLeast(height, rows)...),
		Footnote: l.Text.Say("class.results_kept"),
	}
}

// AtDoor draws the wait for the teacher's yes.
func AtDoor(l *views.Look, class, name string) views.Page {
	return views.Page{Title: class, Body: l.CentredText(l.Strong, l.Text.Say("class.at_door", name))}
}
