package online

import (
	"caicai/engine/room"
	"caicai/views"
	"caicai/views/layout"
	"caicai/views/text"
)

// WaitingRoom is the state of a room before its game.
type WaitingRoom struct {
	Room
	Title, Invitation string
	// Description holds the parts of a line that says what the rules are.
	Description []string
	// Status says what the room is waiting for.
	Status  string
	Choices views.Choices
}

// Page draws a room's code, the line to send, and who has come.
func (w WaitingRoom) Page(l *views.Look) views.Page {
	p := views.Page{
		Title:  w.Title,
		Status: l.Text.Say("room.code", w.Code),
		Foot:   l.ButtonRow(w.Choices.Labels, w.Choices.Chosen),
	}
	if w.Class != nil && w.HostView == nil {
		return w.pupilsPage(l, p)
	}
	lead := text.ID("room.send")
	if w.Class != nil {
		lead = "class.type_this"
	}
	var figures [][]string
	for _, digit := range w.Code {
		figures = append(figures, l.Accent.PaintAll(l.Figure(views.Figure(digit-'0'), l.Large)))
	}
	code := layout.Beside(min((l.Width-len(w.Code)*views.FigureWidth)/len(w.Code), 2), figures...)
	invitation := l.CentredText(l.Strong, w.Invitation)
	status := l.CentredText(l.Strong, w.Status)
	height := l.Height - len(p.Foot)
	const otherLines = 5 // These are the gaps, the line over the invitation, and the rules.
	rollHeight := max(height-len(code)-len(invitation)-len(status)-otherLines, 1)
	p.Body = layout.Fit(height,
		layout.Optional(4, l.CentredBlock(code)),
		layout.Gap(7),
		layout.Optional(2, l.CentredText(l.Muted, l.Text.Say(lead))),
		layout.Required(invitation...),
		layout.Gap(5),
		layout.Optional(1, l.CentredParts(l.Muted, w.Description...)),
		layout.Gap(6),
		layout.Required(w.drawRoll(l, rollHeight)...),
		layout.Gap(8),
		layout.Required(status...),
	)
	return p
}

// pupilsPage greets a pupil, who has no use for the code any more.
func (w WaitingRoom) pupilsPage(l *views.Look, p views.Page) views.Page {
	p.Status = w.You.Name
	var points []string
	if total := w.You.Score + w.Class.EarlierScore; total > 0 {
		points = l.CentredText(l.Plain, l.Text.Say("class.your_points", w.You.Score, total))
	}
	p.Body = layout.Fit(l.Height-len(p.Foot),
		layout.Required(l.CentredText(l.Accent, l.Text.Say("class.hello", w.You.Name))...),
		layout.Optional(1, points),
		layout.Gap(2),
		layout.Required(l.CentredText(l.Strong, w.Status)...),
	)
	return p
}

// drawRoll names everyone in a room, or as many of the latest to come as fit so many lines.
func (r Room) drawRoll(l *views.Look, height int) []string {
	seats := r.Seated
	if len(seats) == 0 {
		return nil
	}
	here := 0
	for _, s := range seats {
		if s.Presence == room.Here {
			here++
		}
	}
	const gap = "   "
	for first := 0; ; first++ {
		lines := []string{l.Muted.Paint(l.Text.Say("room.here", here))}
		if first > 0 {
			lines[0] += gap + l.Glyphs.More
		}
		for _, s := range seats[first:] {
			name := r.notedName(l, s)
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

// notedName draws a name with what is special about its player, if anything is.
func (r Room) notedName(l *views.Look, p room.Player) string {
	name := Name(l, p)
	tone := l.Plain
	switch {
	case isAway(p):
		name = l.Text.Say("room.noted", name, r.awayNote(l, p))
		tone = l.Bad
	case p.Watching:
		name = l.Text.Say("room.noted", name, l.Text.Say("room.watching"))
	case p.Host:
		name = l.Text.Say("room.noted", name, l.Text.Say("room.host"))
	}
	if r.isYou(p) {
		tone = l.Accent
	}
	return tone.Paint(name)
}
