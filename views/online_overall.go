package views

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine"
	"caicai/views/layout"
)

// Overall is the state of the page with a room's totals.
type Overall struct {
	// Seats are in order of score.
	Seats   []Seat
	Podium  bool
	Choices Choices
}

// place is shared by equal scores.
func (o Overall) place(s Seat) int {
	return 1 + slices.IndexFunc(o.Seats, func(other Seat) bool { return other.Score == s.Score })
}

// honoured returns those who stand on the podium. It never parts equals: if they do not all
// fit, they are all in the table.
func (o Overall) honoured() []Seat {
	const steps = 3
	beaten := 0
	if len(o.Seats) > steps {
		beaten = o.Seats[steps].Score
	}
	return slices.DeleteFunc(slices.Clone(o.Seats), func(s Seat) bool { return s.Score <= beaten })
}

// Overall draws everyone's total, under a podium at the end of a lesson.
func (l *Look) Overall(o Overall) Page {
	const rowWidth = 28
	p := Page{title: l.Text.Say("room.overall"), foot: l.buttonRow(o.Choices.Labels, o.Choices.Chosen)}
	listed := o.Seats
	if o.Podium {
		p.status = l.Text.Say("room.podium")
	}
	if o.Podium && l.tall() && l.width >= 3*stepWidth {
		honoured := o.honoured()
		p.head = append(l.block(l.podium(o, honoured)), "")
		listed = listed[len(honoured):]
	}
	rows := each(listed, func(s Seat) string {
		name := layout.PadLeft(strconv.Itoa(o.place(s)), 3) + " " + l.racerName(Racer{Seat: s})
		return layout.Spread(name, l.Text.Count("room.points", s.Score), rowWidth)
	})
	height := l.height - len(p.head) - len(p.foot)
	p.body = layout.AtLeast(height, l.block(l.inColumns(rows, rowWidth+2, height)))
	return p
}

// stepWidth is that of one step of the podium, with the gap beside it.
const stepWidth = engine.MaxNameWidth + 4

// podium has the best in the middle. Equal totals stand equally high.
func (l *Look) podium(o Overall, honoured []Seat) []string {
	const lowestStep, tallest = figureLines, figureLines + 2
	var steps [][]string
	for _, i := range []int{1, 0, 2} {
		if i >= len(honoured) {
			continue
		}
		s := honoured[i]
		place := o.place(s)
		step := []string{l.strong.paint(s.Name), l.muted.paint(l.Text.Count("room.points", s.Score)), l.accent.paint(strings.Repeat(l.bar, stepWidth-2))}
		step = slices.Concat(make([]string, place-1), step, l.figures(l.accent, strconv.Itoa(place)))
		steps = append(steps, each(layout.AtLeast(lowestStep+tallest, step), func(line string) string { return layout.Centre(line, stepWidth) }))
	}
	return layout.Beside(0, steps...)
}

// inColumns fills as many columns as fit a screenful at a time, so that the first rows are those in view.
func (l *Look) inColumns(rows []string, width, height int) (table []string) {
	columns := max((l.width+1)/(width+2), 1)
	perColumn := max(height, 1)
	for screenful := range slices.Chunk(rows, perColumn*columns) {
		table = append(table, layout.Beside(2, slices.Collect(slices.Chunk(screenful, perColumn))...)...)
	}
	return table
}
