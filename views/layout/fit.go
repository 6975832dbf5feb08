package layout

import "slices"

// A Part is a run of lines in a page that may be too tall for all of them.
type Part struct {
	// dropOrder is highest on the parts that go first, and 0 on those that stay.
	dropOrder int
	lines     []string
}

// Required returns a part that always stays.
func Required(lines ...string) Part { return Part{lines: lines} }

// Optional returns a part that goes before any with a lower dropOrder.
func Optional(dropOrder int, lines []string) Part { return Part{dropOrder, lines} }

// Gap returns an optional empty line.
func Gap(dropOrder int) Part { return Part{dropOrder, []string{""}} }

// Fit stacks as many parts as the height allows. Of parts with the same
// dropOrder, the lowest on the page goes first.
func Fit(height int, parts ...Part) []string {
	parts = slices.Clone(parts)
	total := 0
	for _, p := range parts {
		total += len(p.lines)
	}
	for total > height {
		drop := 0
		for i, p := range parts {
			if p.dropOrder >= parts[drop].dropOrder {
				drop = i
			}
		}
		if parts[drop].dropOrder == 0 {
			break
		}
		total -= len(parts[drop].lines)
		parts[drop] = Part{}
	}
	lines := make([]string, 0, total)
	for _, p := range parts {
		lines = append(lines, p.lines...)
	}
	return lines
}
