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
	// Submenu holds the items under the chosen one. Each one's Value says in a few words what it is.
	Submenu []views.Item
	// Usual is the item of the submenu that Enter on the chosen item takes, or -1.
	Usual int
	// SubmenuChosen is the item of the submenu that is pointed at, while InSubmenu is set.
	SubmenuChosen int
	InSubmenu     bool
	// Streak is the run of daily numbers found.
	Streak int
	// SignedIn says who is playing, on a server.
	SignedIn string
}

// Page draws the main menu.
func (m Menu) Page(l *views.Look) views.Page {
	p := views.Page{Status: m.SignedIn}
	if m.Streak > 0 {
		p.Status = l.Dotted(l.Text.Count("daily.in_a_row", m.Streak), m.SignedIn)
	}
	list, about := m.drawOnePane(l)
	if l.Width >= views.MaxContentWidth-6 && l.Height >= len(m.Items)+3 {
		list, about = m.drawTwoPanes(l)
	} else if m.InSubmenu {
		p.Title = m.Items[m.Chosen].Label
	}
	if l.Large { // There is room for a line between items.
		list = strings.Split(strings.Join(list, "\n"+m.drawPaneRule(l)+"\n"), "\n")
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

// drawOnePane draws either the items, over the names in the chosen one's submenu, or that submenu.
func (m Menu) drawOnePane(l *views.Look) (list, about []string) {
	if m.InSubmenu {
		return l.ItemList(m.Submenu, m.SubmenuChosen)
	}
	items := slices.Clone(m.Items)
	if len(m.Submenu) > 0 {
		names := layout.Each(m.Submenu, func(item views.Item) string { return item.Label })
		if m.Usual >= 0 {
			names[m.Usual] = l.Glyphs.InPlace + " " + names[m.Usual]
		}
		items[m.Chosen].About = l.Glyphs.Right + " " + strings.Join(names, l.Text.Say("join.list"))
	}
	return l.ItemList(items, m.Chosen)
}

// paneWidths returns the margin before the two panes, and the width of each. They never move with the pointer.
func (m Menu) paneWidths(l *views.Look) (margin, left, right int) {
	const maxSubmenuWidth = 44
	left = layout.Widest(layout.Each(m.Items, func(item views.Item) string { return item.Label })) + 5
	width := min(l.Width, left+2+maxSubmenuWidth)
	return (l.Width - width) / 2, left, width - left - 2
}

func (m Menu) drawPaneRule(l *views.Look) string {
	margin, left, _ := m.paneWidths(l)
	return layout.Spaces(margin+left) + l.Line.Paint(l.Glyphs.Border.Left)
}

func (m Menu) drawTwoPanes(l *views.Look) (list, about []string) {
	margin, leftWidth, rightWidth := m.paneWidths(l)
	chosen := m.Items[m.Chosen]
	right := m.drawSubmenu(l, rightWidth)
	said := chosen.About
	switch {
	case m.InSubmenu:
		said = m.Submenu[m.SubmenuChosen].About
	case len(m.Submenu) == 0:
		right = layout.Indent(slices.Concat(
			l.Strong.PaintAll(layout.NonEmpty(layout.Wrap(chosen.Value, rightWidth-2))), l.Muted.PaintAll(layout.Wrap(chosen.About, rightWidth-2)),
		), 2)
		said = ""
	}
	// The pane starts level with its item, where there is room.
	right = append(make([]string, max(min(m.Chosen, len(m.Items)-len(right)), 0)), right...)
	right = layout.AtLeast(len(m.Items), right)
	for i := range right {
		label := ""
		if i == m.Chosen && m.InSubmenu {
			label = "  " + l.Strong.Paint(chosen.Label+" "+l.Glyphs.Crumb)
		} else if i < len(m.Items) {
			label = l.Pointed(m.Items[i].Label, i == m.Chosen)
		}
		list = append(list, layout.Spaces(margin)+layout.PadRight(label, leftWidth)+l.Line.Paint(l.Glyphs.Border.Left)+" "+right[i])
	}
	return list, layout.AtLeast(2, l.CentredText(l.Muted, said))
}

func (m Menu) drawSubmenu(l *views.Look, width int) (lines []string) {
	column := layout.Widest(layout.Each(m.Submenu, func(item views.Item) string { return item.Label })) + 4
	for i, item := range m.Submenu {
		pointed := m.InSubmenu && i == m.SubmenuChosen
		label := l.Pointed(item.Label, pointed)
		value := l.Muted.Paint(ansi.Truncate(item.Value, width-column, l.Glyphs.More))
		if i == m.Usual && !pointed {
			label = l.Accent.Paint(l.Glyphs.InPlace) + " " + l.Strong.Paint(item.Label)
		}
		if item.Adjustable && pointed {
			value = l.Accent.Paint(l.Glyphs.Left + " " + item.Value + " " + l.Glyphs.Right)
		}
		lines = append(lines, layout.PadRight(label, column)+value)
	}
	return lines
}
