package views

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/rps/opponent"
	"caicai/engine/store"
	"caicai/views/internal/layout"
	"caicai/views/text"
)

// Statistics draws the player's record.
func (l *Look) Statistics(s store.Statistics) Page {
	lines := l.StatisticsLines(s)
	return Page{title: l.Say("title.statistics"), body: l.block(lines)}
}

// StatisticsLines is the record as plain lines, for printing.
func (l *Look) StatisticsLines(s store.Statistics) (lines []string) {
	for _, r := range s.Guess {
		heading := l.Dotted(append([]string{l.Say("title.guess")}, l.RecordRules(r.Setup)...)...)
		facts := l.facts(l.muted, l.GuessFacts(r, s.Daily), l.proseWidth())
		lines = append(lines, l.section(heading, slices.Concat(facts, l.histogram(r.Histogram))...)...)
	}
	var levels []text.Fact
	for _, t := range s.Puzzles {
		levels = append(levels, l.PuzzleRecord(t))
	}
	if levels != nil {
		lines = append(lines, l.section(l.Say("title.puzzle"), l.facts(l.muted, levels, l.proseWidth())...)...)
	}
	var rivals []text.Fact
	for _, r := range s.RPS {
		rivals = append(rivals, l.RivalRecord(r))
	}
	if rivals != nil {
		lines = append(lines, l.section(l.Dotted(l.Say("title.rps"), l.Say("statistics.order")), l.facts(l.muted, rivals, l.proseWidth())...)...)
		lines = append(lines, l.section(l.Say("statistics.habits"), l.prose(l.OverallHabits(s)...)...)...)
	}
	if s.LeastRead != nil {
		lines = append(lines, l.prose(l.Say("join.label", l.Say("reader.least"), strconv.Itoa(*s.LeastRead)+"%"))...)
	}
	if len(s.Cracked) > 0 {
		lines = append(lines, l.section(l.Say("crack.ladder", len(s.Cracked), len(opponent.Ladder())), l.facts(l.muted, l.ladder(s.Cracked), l.proseWidth())...)...)
	}
	if lines == nil {
		return l.prose(l.Say("statistics.empty"))
	}
	return lines[1:]
}

// histogram draws a bar for each count of guesses that has won. From the
// twelfth on they share one.
func (l *Look) histogram(wins []int) (lines []string) {
	const mostBars = 12
	if len(wins) == 0 {
		return nil
	}
	bars := slices.Clone(wins[:min(len(wins), mostBars)])
	for _, more := range wins[len(bars):] {
		bars[mostBars-1] += more
	}
	longest := max(slices.Max(bars), 1)
	width := min(l.proseWidth()-12, 40)
	for i, count := range bars {
		label := strconv.Itoa(i + 1)
		if i == mostBars-1 && len(wins) > mostBars {
			label += "+"
		}
		if count > 0 || lines != nil {
			bar := l.accent.paint(strings.Repeat(l.full, (width*count+longest-1)/longest))
			lines = append(lines, l.muted.paint(layout.PadLeft(label, 3))+" "+strings.TrimSpace(bar+" "+strconv.Itoa(count)))
		}
	}
	return append([]string{l.muted.paint(l.Say("statistics.histogram"))}, lines...)
}
