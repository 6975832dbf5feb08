package online

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine"
	"caicai/engine/room"
	"caicai/views"
	"caicai/views/layout"
)

// Overall is the state of the page with a room's totals.
type Overall struct {
	Room
	Choices views.Choices
}

// place is shared by equal scores.
func (o Overall) place(s room.Player) int {
	return 1 + slices.IndexFunc(o.Totals, func(other room.Player) bool { return other.Score == s.Score })
}

// mayName reports whether everyone may see a player's total. In a class, only the leaders' are seen.
func (o Overall) mayName(s room.Player) bool {
	const podiumSteps = 3
	shown := max(leaderCount(len(o.Totals)), min(podiumSteps, len(o.Totals)-1))
	return o.Class == nil || s.Score > 0 && o.place(s) <= shown
}

// honoured returns those who stand on the podium. It never parts equals: if they do not all
// fit, they are all in the table.
func (o Overall) honoured() []room.Player {
	const steps = 3
	beaten := 0
	if len(o.Totals) > steps {
		beaten = o.Totals[steps].Score
	}
	isLeftOut := func(s room.Player) bool { return s.Score <= beaten || !o.mayName(s) }
	return slices.DeleteFunc(slices.Clone(o.Totals), isLeftOut)
}

// Page draws everyone's total, under a podium at the end of a lesson.
func (o Overall) Page(l *views.Look) views.Page {
	const rowWidth = 28
	p := views.Page{Title: l.Text.Say("room.overall"), Foot: l.ButtonRow(o.Choices.Labels, o.Choices.Chosen)}
	listed := o.Totals
	isPodium := o.Phase == room.Podium
	if isPodium {
		p.Status = l.Text.Say("room.podium")
	}
	if isPodium && l.Tall() && l.Width >= 3*stepWidth {
		honoured := o.honoured()
		p.Head = append(l.CentredBlock(o.drawPodium(l, honoured)), "")
		listed = listed[len(honoured):]
	}
	listed = slices.DeleteFunc(slices.Clone(listed), func(s room.Player) bool { return !o.mayName(s) && !o.isYou(s) })
	rows := layout.Each(listed, func(s room.Player) string {
		name := layout.PadLeft(strconv.Itoa(o.place(s)), 3) + " " + o.listedName(l, s)
		return layout.Spread(name, l.Text.Count("room.points", s.Score), rowWidth)
	})
	height := l.Height - len(p.Head) - len(p.Foot)
	p.Body = layout.AtLeast(height, l.CentredBlock(inColumns(l, rows, rowWidth+2, height)))
	return p
}

// stepWidth is that of one step of the podium, with the gap beside it.
const stepWidth = engine.MaxNameWidth + 4

// drawPodium has the best in the middle. Equal totals stand equally high.
func (o Overall) drawPodium(l *views.Look, honoured []room.Player) []string {
	const lowestStep, tallest = views.FigureLines, views.FigureLines + 2
	var steps [][]string
	for _, i := range []int{1, 0, 2} {
		if i >= len(honoured) {
			continue
		}
		s := honoured[i]
		place := o.place(s)
		step := []string{
			l.Strong.Paint(Name(l, s)),
			l.Muted.Paint(l.Text.Count("room.points", s.Score)),
			l.Accent.Paint(strings.Repeat(l.Glyphs.Bar, stepWidth-2)),
		}
		step = slices.Concat(make([]string, place-1), step, l.Figures(l.Accent, strconv.Itoa(place)))
		centre := func(line string) string { return layout.Centre(line, stepWidth) }
		steps = append(steps, layout.Each(layout.AtLeast(lowestStep+tallest, step), centre))
	}
	return layout.Beside(0, steps...)
}

// inColumns fills as many columns as fit a screenful at a time, so that the first rows are those in view.
func inColumns(l *views.Look, rows []string, width, height int) (table []string) {
	columns := max((l.Width+1)/(width+2), 1)
	perColumn := max(height, 1)
	for screenful := range slices.Chunk(rows, perColumn*columns) {
		table = append(table, layout.Beside(2, slices.Collect(slices.Chunk(screenful, perColumn))...)...)
	}
	return table
}
