package online

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/room"
	"caicai/views"
	"caicai/views/layout"
	"caicai/views/text"
)

// RoomCode draws the screen on which a room's code is typed.
func RoomCode(l *views.Look, title, prompt string, e views.Entry) views.Page {
	const problemLines = 3
	return views.Page{Title: title, Body: layout.Fit(l.Height,
		layout.Required(l.CentredText(l.Plain, prompt)...),
		layout.Gap(1),
		layout.Required(l.CentredLines(l.ClueEntry(e, room.CodeLength, l.Width, true)...)...),
		layout.Required(layout.AtLeast(problemLines, l.CentredLines(l.ProblemLines(e.Problem, l.Width)...))...),
	)}
}

// Unplayed draws the end of a room's game in which nobody had moved. It may have no winner.
func Unplayed(l *views.Look, title, winner string, c views.Choices) views.Page {
	ending := l.Text.Say("room.unplayed")
	if winner != "" {
		ending = l.Text.Say("room.walkover", winner)
	}
	return views.Page{
		Title:  title,
		Status: l.Text.Say("title.results"),
		Body:   l.CentredText(l.Strong, ending),
		Foot:   l.ButtonRow(c.Labels, c.Chosen),
	}
}

// Hosting explains how to host a server and join one.
func Hosting(l *views.Look) views.Page {
	var lines []string
	for i, step := range []struct {
		says    text.ID
		command string
	}{
		{"together.host", "caicai serve --listen :2222"},
		{"together.connect", "ssh -t -p 2222 " + l.Text.Say("together.address")},
		{"together.open", ""},
	} {
		number := []string{l.Accent.Paint(strconv.Itoa(i + 1))}
		said := layout.Beside(1, number, layout.Wrap(l.Text.Say(step.says), l.ProseWidth()-2))
		command := l.Strong.PaintAll(layout.NonEmpty([]string{step.command}))
		lines = slices.Concat(lines, said, layout.Indent(command, 4), []string{""})
	}
	lines = append(lines, l.Muted.PaintAll(l.Prose(l.Text.Say("together.one_keyboard")))...)
	trimmed := layout.Each(lines, func(line string) string { return strings.TrimRight(line, " ") })
	return views.Page{Title: l.Text.Say("title.together"), Body: l.CentredBlock(trimmed)}
}

// Report draws a room's report.
func Report(l *views.Look, heading string, sections []views.Section) views.Page {
	return views.Page{
		Title:  l.Text.Say("report.title"),
		Status: heading,
		Body:   l.CentredBlock(l.SectionLines(sections)),
	}
}
