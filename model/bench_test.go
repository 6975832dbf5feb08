package model

import (
	"strings"
	"testing"

	"caicai/model/internal/play"
)

// BenchmarkFrame times one key through Update and View at 80x24.
func BenchmarkFrame(b *testing.B) {
	long := strings.Repeat("hsc", 3333) + "h"
	for _, c := range []struct {
		name        string
		start       play.Start
		before, key string
	}{
		{"menu", play.AtMenu, "", "down"},
		{"round", play.AtMatch, "", "h"},
		{"round-10000", play.AtMatch, long, "h"},
		{"score-10000", play.AtMatch, long + " g", "down"},
		{"results-10000", play.AtMatch, long + " q", "down"},
		{"reader-10000", play.AtMenu, "right right right enter enter " + long, "h"},
		{"duel", play.AtMenu, "down right left left enter n 5678 enter 1023 enter 1024 enter 1025 enter 1026 enter", "left"},
		{"review", play.AtBoard, "1023 enter 1024 enter 1025 enter 1026 enter 1027 enter 1028 enter q y y right enter", "down"},
		{"board", play.AtBoard, "1023 enter 1024 enter 1025 enter 1026 enter 1027 enter 1028 enter 12", "left"},
	} {
		b.Run(c.name, func(b *testing.B) {
			d := drive(b, testOptions(c.start)).keys(c.before)
			for b.Loop() {
				d.timers = nil
				d.keys(c.key).View()
			}
		})
	}
}
