// Package home draws the menu and what is outside any game: history and statistics.
package home

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"caicai/views"
	"caicai/views/layout"
)

// Menu is the state of the main menu.
type Menu struct {
	Items  []views.Item
	Chosen int
	// Submenu are the chosen item's. Each one's Value says in a few words what it is.
	Submenu []views.Item
	// Usual is the way that Enter on the item takes, or -1.
	Usual int
	// SubmenuChosen is the way that is pointed at, if the pointer has gone InWays.
	SubmenuChosen int
	InSubmenu     bool
	// Streak is the run of daily numbers found.
	Streak int
	// SignedIn says who is playing, on a server.
	SignedIn string
}

// Page draws the main menu.
func (h Menu) Page(l *views.Look) views.Page {
	p := views.Page{Status: h.SignedIn}
	if h.Streak > 0 {
		p.Status = l.Dotted(l.Text.Count("daily.in_a_row", h.Streak), h.SignedIn)
	}
	list, about := h.onePane(l)
	if l.Width >= views.MaxContentWidth-6 && l.Height >= len(h.Items)+3 {
		list, about = h.twoPanes(l)
	} else if h.InSubmenu {
		p.Title = h.Items[h.Chosen].Label
	}
	if l.Large { // There is room for a line between items.
		list = strings.Split(strings.Join(list, "\n"+h.paneRule(l)+"\n"), "\n")
	}
	p.Body = layout.Fit(l.Height,
		layout.Optional(4, l.CentredLines(drawLogo(l)...)),
		layout.Gap(5),
		layout.Optional(3, l.CentredText(l.Muted, l.Text.Say("menu.tagline"))),
		layout.Gap(3),
		layout.Required(list...),
		layout.Gap(1),
		layout.Required(about...),
	)
	return p
}

// onePane shows either the items, over the names of the chosen one's ways, or those ways.
func (h Menu) onePane(l *views.Look) (list, about []string) {
	if h.InSubmenu {
		return l.ItemList(h.Submenu, h.SubmenuChosen)
	}
	items := slices.Clone(h.Items)
	if len(h.Submenu) > 0 {
		names := layout.Each(h.Submenu, func(way views.Item) string { return way.Label })
		if h.Usual >= 0 {
			names[h.Usual] = l.Glyphs.InPlace + " " + names[h.Usual]
		}
		items[h.Chosen].About = l.Glyphs.Right + " " + strings.Join(names, l.Text.Say("join.list"))
	}
	return l.ItemList(items, h.Chosen)
}

// paneWidths returns the margin before the two panes, and the width of each. They never move with the pointer.
func (h Menu) paneWidths(l *views.Look) (margin, left, right int) {
	const maxWayWidth = 44
	left = layout.Widest(layout.Each(h.Items, func(item views.Item) string { return item.Label })) + 5
	width := min(l.Width, left+2+maxWayWidth)
	return (l.Width - width) / 2, left, width - left - 2
}

func (h Menu) paneRule(l *views.Look) string {
	margin, left, _ := h.paneWidths(l)
	return layout.Spaces(margin+left) + l.Line.Paint(l.Glyphs.Border.Left)
}

func (h Menu) twoPanes(l *views.Look) (list, about []string) {
	margin, leftWidth, rightWidth := h.paneWidths(l)
	chosen := h.Items[h.Chosen]
	right := h.drawSubmenu(l, rightWidth)
	said := chosen.About
	switch {
	case h.InSubmenu:
		said = h.Submenu[h.SubmenuChosen].About
	case len(h.Submenu) == 0:
		right = layout.Indent(slices.Concat(
			l.Strong.PaintAll(layout.NonEmpty(layout.Wrap(chosen.Value, rightWidth-2))), l.Muted.PaintAll(layout.Wrap(chosen.About, rightWidth-2)),
		), 2)
		said = ""
	}
	// The pane starts level with its item, where there is room.
	right = append(make([]string, max(min(h.Chosen, len(h.Items)-len(right)), 0)), right...)
	right = layout.AtLeast(len(h.Items), right)
	for i := range right {
		label := ""
		if i == h.Chosen && h.InSubmenu {
			label = "  " + l.Strong.Paint(chosen.Label+" "+l.Glyphs.Crumb)
		} else if i < len(h.Items) {
			label = l.Pointed(h.Items[i].Label, i == h.Chosen)
		}
		list = append(list, layout.Spaces(margin)+layout.PadRight(label, leftWidth)+l.Line.Paint(l.Glyphs.Border.Left)+" "+right[i])
	}
	return list, layout.AtLeast(2, l.CentredText(l.Muted, said))
}

func (h Menu) drawSubmenu(l *views.Look, width int) (lines []string) {
	column := layout.Widest(layout.Each(h.Submenu, func(way views.Item) string { return way.Label })) + 4
	for i, way := range h.Submenu {
		pointed := h.InSubmenu && i == h.SubmenuChosen
		label := l.Pointed(way.Label, pointed)
		value := l.Muted.Paint(ansi.Truncate(way.Value, width-column, l.Glyphs.More))
		if i == h.Usual && !pointed {
			label = l.Accent.Paint(l.Glyphs.InPlace) + " " + l.Strong.Paint(way.Label)
		}
		if way.Adjustable && pointed {
			value = l.Accent.Paint(l.Glyphs.Left + " " + way.Value + " " + l.Glyphs.Right)
		}
		lines = append(lines, layout.PadRight(label, column)+value)
	}
	return lines
}
