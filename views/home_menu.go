package views

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"caicai/views/layout"
)

// Home is the state of the main menu.
type Home struct {
	Items  []Item
	Chosen int
	// Ways are the chosen item's. Each one's Value says in a few words what it is.
	Ways []Item
	// Usual is the way that Enter on the item takes, or -1.
	Usual int
	// Way is the way that is pointed at, if the pointer has gone InWays.
	Way    int
	InWays bool
	// Streak is the run of daily numbers found.
	Streak int
	// SignedIn says who is playing, on a server.
	SignedIn string
}

// Home draws the main menu.
func (l *Look) Home(h Home) Page {
	p := Page{status: h.SignedIn}
	if h.Streak > 0 {
		p.status = l.Dotted(l.Text.Count("daily.in_a_row", h.Streak), h.SignedIn)
	}
	list, about := l.onePane(h)
	if l.width >= maxContentWidth-6 && l.height >= len(h.Items)+3 {
		list, about = l.twoPanes(h)
	} else if h.InWays {
		p.title = h.Items[h.Chosen].Label
	}
	if l.large { // There is room for a line between items.
		list = strings.Split(strings.Join(list, "\n"+l.paneRule(h)+"\n"), "\n")
	}
	p.body = layout.Fit(l.height,
		layout.Optional(4, l.centred(l.logo()...)),
		layout.Gap(5),
		layout.Optional(3, l.say(l.muted, l.Text.Say("menu.tagline"))),
		layout.Gap(3),
		layout.Required(list...),
		layout.Gap(1),
		layout.Required(about...),
	)
	return p
}

// onePane shows either the items, over the names of the chosen one's ways, or those ways.
func (l *Look) onePane(h Home) (list, about []string) {
	if h.InWays {
		return l.items(h.Ways, h.Way)
	}
	items := slices.Clone(h.Items)
	if len(h.Ways) > 0 {
		names := each(h.Ways, func(way Item) string { return way.Label })
		if h.Usual >= 0 {
			names[h.Usual] = l.inPlace + " " + names[h.Usual]
		}
		items[h.Chosen].About = l.right + " " + strings.Join(names, l.Text.Say("join.list"))
	}
	return l.items(items, h.Chosen)
}

// panes returns the margin before the two panes, and the width of each. They never move with the pointer.
func (l *Look) panes(h Home) (margin, left, right int) {
	const maxWayWidth = 44
	left = layout.Widest(each(h.Items, func(item Item) string { return item.Label })) + 5
	width := min(l.width, left+2+maxWayWidth)
	return (l.width - width) / 2, left, width - left - 2
}

func (l *Look) paneRule(h Home) string {
	margin, left, _ := l.panes(h)
	return layout.Spaces(margin+left) + l.line.paint(l.border.Left)
}

func (l *Look) twoPanes(h Home) (list, about []string) {
	margin, leftWidth, rightWidth := l.panes(h)
	chosen := h.Items[h.Chosen]
	right := l.ways(h, rightWidth)
	said := chosen.About
	switch {
	case h.InWays:
		said = h.Ways[h.Way].About
	case len(h.Ways) == 0:
		right = layout.Indent(slices.Concat(
			l.strong.paintAll(nonEmpty(layout.Wrap(chosen.Value, rightWidth-2))), l.muted.paintAll(layout.Wrap(chosen.About, rightWidth-2)),
		), 2)
		said = ""
	}
	// The pane starts level with its item, where there is room.
	right = append(make([]string, max(min(h.Chosen, len(h.Items)-len(right)), 0)), right...)
	right = layout.AtLeast(len(h.Items), right)
	for i := range right {
		label := ""
		if i == h.Chosen && h.InWays {
			label = "  " + l.strong.paint(chosen.Label+" "+l.crumb)
		} else if i < len(h.Items) {
			label = l.pointed(h.Items[i].Label, i == h.Chosen)
		}
		list = append(list, layout.Spaces(margin)+layout.PadRight(label, leftWidth)+l.line.paint(l.border.Left)+" "+right[i])
	}
	return list, layout.AtLeast(2, l.say(l.muted, said))
}

func (l *Look) ways(h Home, width int) (lines []string) {
	column := layout.Widest(each(h.Ways, func(way Item) string { return way.Label })) + 4
	for i, way := range h.Ways {
		pointed := h.InWays && i == h.Way
		label := l.pointed(way.Label, pointed)
		value := l.muted.paint(ansi.Truncate(way.Value, width-column, l.more))
		if i == h.Usual && !pointed {
			label = l.accent.paint(l.inPlace) + " " + l.strong.paint(way.Label)
		}
		if way.Adjustable && pointed {
			value = l.accent.paint(l.left + " " + way.Value + " " + l.right)
		}
		lines = append(lines, layout.PadRight(label, column)+value)
	}
	return lines
}
