package layout

import "slices"

// Each draws a line for each item.
func Each[T any](items []T, draw func(T) string) []string {
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = draw(item)
	}
	return lines
}

// NonEmpty returns a copy of parts without the empty strings.
func NonEmpty(parts []string) []string {
	return slices.DeleteFunc(slices.Clone(parts), func(s string) bool { return s == "" })
}

// FirstVisible returns the first of height rows to show so that a chosen row of a
// list is in view.
func FirstVisible(chosen, length, height int) int {
	return max(min(chosen-height/2, length-height), 0)
}
