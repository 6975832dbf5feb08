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

const (
	// minTwoPanesWidth is the narrowest page on which the submenu stands beside the items.
	minTwoPanesWidth = 70
	maxSubmenuWidth  = 44
	// ruleWidth holds the rule between the panes, and a space after it.
	ruleWidth = 2
	// itemGap follows the widest item, and labelGap the widest label of the submenu.
	itemGap  = 3
	labelGap = 2
	// aboutLines holds what the chosen item is about, under the panes.
	aboutLines = 2
)

// Page draws the main menu.
func (m Menu) Page(l *views.Look) views.Page {
	p := views.Page{Status: m.SignedIn}
	if m.Streak > 0 {
		p.Status = l.Dotted(l.Text.Count("daily.in_a_row", m.Streak), m.SignedIn)
	}
	list, about := m.drawOnePane(l)
	if l.Width >= minTwoPanesWidth && l.Height >= len(m.Items)+1+aboutLines {
		list, about = m.drawTwoPanes(l)
	} else if m.InSubmenu {
		p.Title = m.Items[m.Chosen].Label
	}
	if l.Large { // There is room for a line between items.
		list = strings.Split(strings.Join(list, "\n"+m.drawPaneRule(l)+"\n"), "\n")
	}
	const (
		dropGapUnderList = iota + 1
		dropTagline
		dropLogo
		dropGapUnderLogo
	)
	p.Body = layout.Fit(l.Height,
		layout.Optional(dropLogo, l.CentredLines(drawLogo(l)...)),
		layout.Gap(dropGapUnderLogo),
		layout.Optional(dropTagline, l.CentredText(l.Muted, l.Text.Say("menu.tagline"))),
		layout.Gap(dropTagline),
		layout.Required(list...),
		layout.Gap(dropGapUnderList),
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
	left = views.PointerWidth + widestLabel(m.Items) + itemGap
	width := min(l.Width, left+ruleWidth+maxSubmenuWidth)
	return (l.Width - width) / 2, left, width - left - ruleWidth
}

func widestLabel(items []views.Item) int {
	return layout.Widest(layout.Each(items, func(item views.Item) string { return item.Label }))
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
		textWidth := rightWidth - views.PointerWidth
		value := l.Strong.PaintAll(layout.NonEmpty(layout.Wrap(chosen.Value, textWidth)))
		description := l.Muted.PaintAll(layout.Wrap(chosen.About, textWidth))
		right = layout.Indent(slices.Concat(value, description), views.PointerWidth)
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
		left := layout.Spaces(margin) + layout.PadRight(label, leftWidth)
		list = append(list, left+l.Line.Paint(l.Glyphs.Border.Left)+" "+right[i])
	}
	return list, layout.AtLeast(aboutLines, l.CentredText(l.Muted, said))
}

func (m Menu) drawSubmenu(l *views.Look, width int) (lines []string) {
	column := views.PointerWidth + widestLabel(m.Submenu) + labelGap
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
