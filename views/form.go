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
	list, about := l.items(items, chosen)
	return Page{title: title, body: layout.Fit(l.height, layout.Required(list...), layout.Gap(1), layout.Required(about...))}
}

// items draws as many items as fit, and what the chosen one is about.
func (l *Look) items(items []Item, chosen int) (list, about []string) {
	aboutHeight := 2
	for _, item := range items {
		aboutHeight = max(aboutHeight, len(layout.Wrap(item.About, l.width)))
	}
	column := layout.Widest(each(items, func(item Item) string { return item.Label })) + 4
	// A floor under the values' width keeps the list still while they change.
	width := min(l.width, column+3+max(layout.Widest(each(items, func(item Item) string { return item.Value })), 12))
	for i, item := range items {
		value := l.muted.paint("  " + l.shortened(item.Value, l.width-column-1))
		if item.Adjustable && i == chosen {
			value = l.accent.paint(l.left + " " + item.Value + " " + l.right)
		}
		line := layout.PadRight(l.pointed(item.Label, i == chosen), column-1) + value
		list = append(list, layout.PadRight(ansi.Truncate(line, l.width, l.more), width))
	}
	height := min(len(list), l.height-aboutHeight)
	first := around(chosen, len(list), height)
	list = l.block(list)[first : first+height]
	l.markMore(list, first > 0, first+height < len(items))
	return list, layout.AtLeast(aboutHeight, l.say(l.muted, items[chosen].About))
}

// Keys draws the page that lists every key.
func (l *Look) Keys(keys []text.Fact) Page {
	return Page{title: l.Text.Say("title.keys"), body: l.block(l.facts(l.accent, keys, l.proseWidth()))}
}
