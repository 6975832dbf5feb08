package model

import (
	"strings"
	"testing"

	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/model/play"
)

// BenchmarkFrame times one key through Update and View at 80x24, or at 120x40 where it says large.
func BenchmarkFrame(b *testing.B) {
	const sixWrong = "1023 1024 1025 1026 1027 1028"
	long := strings.Repeat("hsc", 3333) + "h"
	for _, c := range []struct {
		scene
		key string
	}{
		{scene{"menu", play.AtMenu, pressing("")}, "down"},
		{scene{"round", play.AtMatch, pressing("")}, "h"},
		{scene{"round-10000", play.AtMatch, pressing(long)}, "h"},
		{scene{"score-10000", play.AtMatch, pressing(long + " g")}, "down"},
		{scene{"results-10000", play.AtMatch, pressing(long + " q")}, "down"},
		{scene{"reader-10000", play.AtMenu, facing(rps.Setup{Opponent: rps.ReaderRival}, long)}, "h"},
		{
			scene{
				"duel",
				play.AtMenu,
				playing(guess.DuelMode, 4, "5678 enter 1023 enter 1024 enter 1025 enter 1026 enter"),
			},
			"left",
		},
		{scene{"review", play.AtBoard, func(d *driver) {
			d.guesses(sixWrong).keys("q y y").button("results.review")
		}}, "down"},
		{scene{"notes", play.AtBoard, func(d *driver) { d.guesses(sixWrong).keys("tab tab w n") }}, "down"},
		{scene{"large-board", play.AtBoard, func(d *driver) {
			d.resize(120, 40).guesses(sixWrong).keys("tab tab 12")
		}}, "left"},
		{scene{"large-round-10000", play.AtMatch, func(d *driver) { d.keys(long).resize(120, 40) }}, "h"},
		{scene{"board", play.AtBoard, func(d *driver) { d.guesses(sixWrong).keys("12") }}, "left"},
	} {
		b.Run(c.name, func(b *testing.B) {
			d := drive(b, testOptions(c.start))
			c.act(d)
			for b.Loop() {
				d.timers = nil
				d.keys(c.key).View()
			}
		})
	}
}
