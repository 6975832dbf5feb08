// Package layout measures, wraps and joins lines of terminal text. Lines may
// hold colour sequences, which take no room.
package layout

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
	lru "github.com/hashicorp/golang-lru/v2"
)

// These limits keep the cache of widths under 4 MB.
const (
	maxCachedLines = 4096
	maxCachedBytes = 800
)

// widths is the one cache in the views. Measuring is most of the work of a frame, and most lines
// of a frame were in the last one. BenchmarkServeKey shows what it saves a server.
//
// New fails only for a size below 1.
//
//nolint:gochecknoglobals // Every look shares it, and it changes no result.
var widths, _ = lru.New[string, int](maxCachedLines)

// Width returns the cells that a line takes. It is the same measure that
// lipgloss and Bubble Tea use, whatever the locale.
func Width(line string) int {
	if width, found := widths.Get(line); found {
		return width
	}
	width := ansi.StringWidth(line)
	if len(line) <= maxCachedBytes {
		// The clone lets go of the frame that the line may be a part of.
		widths.Add(strings.Clone(line), width)
	}
	return width
}

// Widest returns the width of the longest line.
func Widest(lines []string) int {
	width := 0
	for _, line := range lines {
		width = max(width, Width(line))
	}
	return width
}
