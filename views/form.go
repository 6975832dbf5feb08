package views

import (
	"github.com/charmbracelet/x/ansi"

	"caicai/views/layout"
	"caicai/views/text"
)

// Item is one line of a menu or a form.
type Item struct {
	Label string
	// Value stands beside the label.
	Value string
	// About is shown while the item is chosen.
	About string
	// Adjustable says that left and right change the value.
	Adjustable bool
}

// Form draws a list of items under a title.
func (l *Look) Form(title string, items []Item, chosen int) Page {
	list, about := l.ItemList(items, chosen)
	body := layout.Fit(l.Height, layout.Required(list...), layout.Gap(1), layout.Required(about...))
	return Page{Title: title, Body: body}
}

// ItemList draws as many items as fit, and what the chosen one is about.
func (l *Look) ItemList(items []Item, chosen int) (list, about []string) {
	const (
		minAboutHeight = 2
		minValueWidth  = 12
		// arrowsWidth is what the arrows round an adjustable value add to its line.
		arrowsWidth = 3
	)
	aboutHeight := minAboutHeight
	for _, item := range items {
		aboutHeight = max(aboutHeight, len(layout.Wrap(item.About, l.Width)))
	}
	column := layout.Widest(layout.Each(items, func(item Item) string { return item.Label })) + PointerWidth + columnGap
	// A floor under the values' width keeps the list still while they change.
	values := layout.Each(items, func(item Item) string { return item.Value })
	width := min(l.Width, column+arrowsWidth+max(layout.Widest(values), minValueWidth))
	for i, item := range items {
		value := l.Muted.Paint("  " + l.Shortened(item.Value, l.Width-column-1))
		if item.Adjustable && i == chosen {
			value = l.Accent.Paint(l.Glyphs.Left + " " + item.Value + " " + l.Glyphs.Right)
		}
		line := layout.PadRight(l.Pointed(item.Label, i == chosen), column-1) + value
		list = append(list, layout.PadRight(ansi.Truncate(line, l.Width, l.Glyphs.More), width))
	}
	height := min(len(list), l.Height-aboutHeight)
	first := layout.FirstVisible(chosen, len(list), height)
	list = l.CentredBlock(list)[first : first+height]
	l.MarkOverflow(list, first > 0, first+height < len(items))
	return list, layout.AtLeast(aboutHeight, l.CentredText(l.Muted, items[chosen].About))
}

// Keys draws the page that lists every key.
func (l *Look) Keys(keys []text.Fact) Page {
	return Page{Title: l.Text.Say("title.keys"), Body: l.CentredBlock(l.FactTable(l.Accent, keys, l.ProseWidth()))}
}
