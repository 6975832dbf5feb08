// Package online draws rooms, their results and the leaderboard.
package online

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"caicai/views"
	"caicai/views/layout"
	"caicai/views/text"
)

// Seat is a player in a room.
type Seat struct {
	Name  string
	Score int
	// Away is the seconds that a dropped player has left to come back in, or 0.
	Away                int
	You, Host, Watching bool
}

// InRoom is what every page of a room says.
type InRoom struct {
	// Title, if set, replaces the page's own.
	Title string
	// Two holds the players of a game for two, the reader first. Their score is shown if Scored.
	Two    []Seat
	Scored bool
	// Footnote says how to come back after a drop.
	Footnote string
	// Clock is the time that is left, and Warning something that must be seen. Either may be empty.
	Clock, Warning string
}

// WithRoom returns a page with its room's running score, any countdown, and its footnote.
func WithRoom(l *views.Look, p views.Page, r InRoom) views.Page {
	p.Footnote, p.Warning = r.Footnote, cmp.Or(r.Warning, p.Warning)
	if r.Clock != "" {
		p.Status = l.Dotted(p.Status, r.Clock)
	}
	if len(r.Two) != 2 {
		return p
	}
	own := r.Two[0]
	other := r.Two[1]
	if r.Title != "" && r.Title != p.Title {
		p.Title = r.Title
		p.Detail = nil
	}
	if r.Scored {
		p.Detail = nil
		p.Status = l.Dotted(l.Text.Say("room.score", own.Name, own.Score, other.Score, other.Name), p.Status)
	}
	if other.Away > 0 && r.Warning == "" {
		p.Warning = l.Text.Say("room.dropped", other.Name, other.Away)
	}
	return p
}

// WaitingRoom is the state of a room before its game.
type WaitingRoom struct {
	Title, Code, Invitation string
	Rules                   []string
	Seats                   []Seat
	// Status says what the room is waiting for.
	Status  string
	Choices views.Choices
}

// Page draws a room's code, the line to send, and who has come.
func (w WaitingRoom) Page(l *views.Look) views.Page {
	p := views.Page{Title: w.Title, Status: l.Text.Say("room.code", w.Code), Foot: l.ButtonRow(w.Choices.Labels, w.Choices.Chosen)}
	var figures [][]string
	for _, digit := range w.Code {
		figures = append(figures, l.Accent.PaintAll(l.Figure(views.Figure(digit-'0'), l.Large)))
	}
	code := layout.Beside(min((l.Width-len(w.Code)*views.FigureWidth)/len(w.Code), 2), figures...)
	invitation := l.CentredText(l.Strong, w.Invitation)
	status := l.CentredText(l.Strong, w.Status)
	height := l.Height - len(p.Foot)
	p.Body = layout.Fit(height,
		layout.Optional(4, l.CentredBlock(code)),
		layout.Gap(7),
		layout.Optional(2, l.CentredText(l.Muted, l.Text.Say("room.send"))),
		layout.Required(invitation...),
		layout.Gap(5),
		layout.Optional(1, l.CentredParts(l.Muted, w.Rules...)),
		layout.Gap(6),
		layout.Required(drawRoll(l, w.Seats, max(height-len(code)-len(invitation)-len(status)-5, 1))...),
		layout.Gap(8),
		layout.Required(status...),
	)
	return p
}

// drawRoll names everyone in a room, or as many of the latest to come as fit so many lines.
func drawRoll(l *views.Look, seats []Seat, height int) []string {
	if len(seats) == 0 {
		return nil
	}
	const gap = "   "
	for first := 0; ; first++ {
		lines := []string{l.Muted.Paint(l.Text.Say("room.here", len(seats)))}
		if first > 0 {
			lines[0] += gap + l.Glyphs.More
		}
		for _, s := range seats[first:] {
			name := seatName(l, s)
			last := len(lines) - 1
			if layout.Width(lines[last]+gap+name) <= l.Width {
				lines[last] += gap + name
			} else {
				lines = append(lines, name)
			}
		}
		if len(lines) <= height || first == len(seats) {
			return l.CentredLines(lines...)
		}
		first += max(len(lines)-height-1, 0) // Each line holds at least one.
	}
}

func seatName(l *views.Look, s Seat) string {
	name := s.Name
	tone := l.Plain
	switch {
	case s.Away > 0:
		name = l.Text.Say("room.noted", name, l.Text.Say("room.away", s.Away))
		tone = l.Bad
	case s.Watching:
		name = l.Text.Say("room.noted", name, l.Text.Say("room.watching"))
	case s.Host:
		name = l.Text.Say("room.noted", name, l.Text.Say("room.host"))
	}
	if s.You {
		tone = l.Accent
	}
	return tone.Paint(name)
}

// RoomCode draws the screen on which a room's code is typed.
func RoomCode(l *views.Look, e views.Entry) views.Page {
	const codeLength = 6
	return views.Page{Title: l.Text.Say("title.together"), Body: layout.Fit(l.Height,
		layout.Required(l.CentredText(l.Plain, l.Text.Say("together.code"))...),
		layout.Gap(1),
		layout.Required(l.CentredLines(l.ClueEntry(e, codeLength, l.Width, true)...)...),
		layout.Required(layout.AtLeast(3, l.CentredLines(l.ProblemLines(e.Problem, l.Width)...))...),
	)}
}

// Unplayed draws the end of a room's game in which nobody had moved. It may have no winner.
func Unplayed(l *views.Look, title, winner string, c views.Choices) views.Page {
	ending := l.Text.Say("room.unplayed")
	if winner != "" {
		ending = l.Text.Say("room.walkover", winner)
	}
	return views.Page{Title: title, Status: l.Text.Say("title.results"), Body: l.CentredText(l.Strong, ending), Foot: l.ButtonRow(c.Labels, c.Chosen)}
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
		said := layout.Beside(1, []string{l.Accent.Paint(strconv.Itoa(i + 1))}, layout.Wrap(l.Text.Say(step.says), l.ProseWidth()-2))
		lines = slices.Concat(lines, said, layout.Indent(l.Strong.PaintAll(layout.NonEmpty([]string{step.command})), 4), []string{""})
	}
	lines = append(lines, l.Muted.PaintAll(l.Prose(l.Text.Say("together.one_keyboard")))...)
	return views.Page{Title: l.Text.Say("title.together"), Body: l.CentredBlock(layout.Each(lines, func(line string) string { return strings.TrimRight(line, " ") }))}
}

// Report draws a room's report.
func Report(l *views.Look, heading string, sections []views.Section) views.Page {
	return views.Page{Title: l.Text.Say("report.title"), Status: heading, Body: l.CentredBlock(l.SectionLines(sections))}
}
