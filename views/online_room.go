package views

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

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

// InRoom returns a page with its room's running score, any countdown, and its footnote.
func (l *Look) InRoom(p Page, r InRoom) Page {
	p.footnote, p.warning = r.Footnote, cmp.Or(r.Warning, p.warning)
	if r.Clock != "" {
		p.status = l.Dotted(p.status, r.Clock)
	}
	if len(r.Two) != 2 {
		return p
	}
	own := r.Two[0]
	other := r.Two[1]
	if r.Title != "" && r.Title != p.title {
		p.title = r.Title
		p.detail = nil
	}
	if r.Scored {
		p.detail = nil
		p.status = l.Dotted(l.Text.Say("room.score", own.Name, own.Score, other.Score, other.Name), p.status)
	}
	if other.Away > 0 && r.Warning == "" {
		p.warning = l.Text.Say("room.dropped", other.Name, other.Away)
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
	Choices Choices
}

// WaitingRoom draws a room's code, the line to send, and who has come.
func (l *Look) WaitingRoom(w WaitingRoom) Page {
	p := Page{title: w.Title, status: l.Text.Say("room.code", w.Code), foot: l.buttonRow(w.Choices.Labels, w.Choices.Chosen)}
	var figures [][]string
	for _, digit := range w.Code {
		figures = append(figures, l.accent.paintAll(l.figure(figure(digit-'0'), l.large)))
	}
	code := layout.Beside(min((l.width-len(w.Code)*figureWidth)/len(w.Code), 2), figures...)
	invitation := l.say(l.strong, w.Invitation)
	status := l.say(l.strong, w.Status)
	height := l.height - len(p.foot)
	p.body = layout.Fit(height,
		layout.Optional(4, l.block(code)),
		layout.Gap(7),
		layout.Optional(2, l.say(l.muted, l.Text.Say("room.send"))),
		layout.Required(invitation...),
		layout.Gap(5),
		layout.Optional(1, l.sayDotted(l.muted, w.Rules...)),
		layout.Gap(6),
		layout.Required(l.roll(w.Seats, max(height-len(code)-len(invitation)-len(status)-5, 1))...),
		layout.Gap(8),
		layout.Required(status...),
	)
	return p
}

// roll names everyone in a room, or as many of the latest to come as fit so many lines.
func (l *Look) roll(seats []Seat, height int) []string {
	if len(seats) == 0 {
		return nil
	}
	const gap = "   "
	for first := 0; ; first++ {
		lines := []string{l.muted.paint(l.Text.Say("room.here", len(seats)))}
		if first > 0 {
			lines[0] += gap + l.more
		}
		for _, s := range seats[first:] {
			name := l.seatName(s)
			last := len(lines) - 1
			if layout.Width(lines[last]+gap+name) <= l.width {
				lines[last] += gap + name
			} else {
				lines = append(lines, name)
			}
		}
		if len(lines) <= height || first == len(seats) {
			return l.centred(lines...)
		}
		first += max(len(lines)-height-1, 0) // Each line holds at least one.
	}
}

func (l *Look) seatName(s Seat) string {
	name := s.Name
	tone := l.plain
	switch {
	case s.Away > 0:
		name = l.Text.Say("room.noted", name, l.Text.Say("room.away", s.Away))
		tone = l.bad
	case s.Watching:
		name = l.Text.Say("room.noted", name, l.Text.Say("room.watching"))
	case s.Host:
		name = l.Text.Say("room.noted", name, l.Text.Say("room.host"))
	}
	if s.You {
		tone = l.accent
	}
	return tone.paint(name)
}

// RoomCode draws the screen on which a room's code is typed.
func (l *Look) RoomCode(e Entry) Page {
	const codeLength = 6
	return Page{title: l.Text.Say("title.together"), body: layout.Fit(l.height,
		layout.Required(l.say(l.plain, l.Text.Say("together.code"))...),
		layout.Gap(1),
		layout.Required(l.centred(l.clueEntry(e, codeLength, l.width, true)...)...),
		layout.Required(layout.AtLeast(3, l.centred(l.problem(e.Problem, l.width)...))...),
	)}
}

// Unplayed draws the end of a room's game in which nobody had moved. It may have no winner.
func (l *Look) Unplayed(title, winner string, c Choices) Page {
	ending := l.Text.Say("room.unplayed")
	if winner != "" {
		ending = l.Text.Say("room.walkover", winner)
	}
	return Page{title: title, status: l.Text.Say("title.results"), body: l.say(l.strong, ending), foot: l.buttonRow(c.Labels, c.Chosen)}
}

// Hosting explains how to host a server and join one.
func (l *Look) Hosting() Page {
	var lines []string
	for i, step := range []struct {
		says    text.ID
		command string
	}{
		{"together.host", "caicai serve --listen :2222"},
		{"together.connect", "ssh -t -p 2222 " + l.Text.Say("together.address")},
		{"together.open", ""},
	} {
		said := layout.Beside(1, []string{l.accent.paint(strconv.Itoa(i + 1))}, layout.Wrap(l.Text.Say(step.says), l.proseWidth()-2))
		lines = slices.Concat(lines, said, layout.Indent(l.strong.paintAll(nonEmpty([]string{step.command})), 4), []string{""})
	}
	lines = append(lines, l.muted.paintAll(l.prose(l.Text.Say("together.one_keyboard")))...)
	return Page{title: l.Text.Say("title.together"), body: l.block(each(lines, func(line string) string { return strings.TrimRight(line, " ") }))}
}

// Report draws a room's report.
func (l *Look) Report(heading string, sections []Section) Page {
	return Page{title: l.Text.Say("report.title"), status: heading, body: l.block(l.ReportLines(sections))}
}
