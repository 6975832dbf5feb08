package online

import (
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"caicai/engine/guess"
	"caicai/views"
	"caicai/views/layout"
)

// A progressBar counts those who have got as far as something.
type progressBar struct {
	label string
	count int
}

// leaderCount returns how many of so many may be named in front of a class: a few, and never the lower half.
func leaderCount(among int) int {
	const maxLeaders = 5
	return min(maxLeaders, (among+1)/2)
}

// leadersAndYou returns those of a race's rows that a class may see.
func leadersAndYou(racers []Racer) (shown []Racer) {
	for i, r := range racers {
		isLeader := r.place > 0 && i < leaderCount(len(racers))
		if isLeader || r.isYou {
			shown = append(shown, r)
		}
	}
	return shown
}

func (s Standings) progressBars(l *views.Look) (bars []progressBar) {
	if s.Puzzles != nil {
		for i, solved := range s.Puzzles.Solved {
			bars = append(bars, progressBar{l.Text.Say("puzzle_race.puzzle", i+1), solved})
		}
		return bars
	}
	begun := progressBar{label: l.Text.Say("class.begun")}
	found := progressBar{label: l.Text.Say("class.found")}
	for _, standing := range s.Race.Standings {
		if standing.Guesses > 0 {
			begun.count++
		}
		if standing.Outcome == guess.Won {
			found.count++
		}
	}
	return []progressBar{begun, found}
}

// drawProjector draws how far a class is, beside its leaders. It never shows who is wrong or last.
func (s Standings) drawProjector(l *views.Look, race Race, height int) []string {
	const (
		gap          = 4
		leaderWidth  = 4 + listedNameWidth + 19
		minBarsWidth = 26
	)
	leaders := layout.Each(race.Racers, func(r Racer) string { return r.drawLeader(l, leaderWidth) })
	if l.Width < minBarsWidth+gap+leaderWidth {
		return l.CentredBlock(slices.Concat(s.drawBars(l, l.Width-views.ScrollMargins), []string{""}, leaders))
	}
	barsWidth := l.Width - gap - leaderWidth - views.ScrollMargins
	bars := s.drawBars(l, barsWidth)
	leaders = append(leaders, layout.Spaces(leaderWidth)) // The bars stay put when the first leader comes.
	if 2*max(len(bars), len(leaders)) <= height {
		bars = spaced(bars)
		leaders = spaced(leaders)
	}
	both := layout.Beside(gap, bars, leaders)
	if s.Puzzles != nil && len(both) < height {
		both = slices.Insert(both, 0, l.Muted.Paint(l.Text.Say("class.solved_by")))
	}
	return l.CentredBlock(both)
}

func spaced(lines []string) []string { return strings.Split(strings.Join(lines, "\n\n"), "\n") }

func (s Standings) drawBars(l *views.Look, width int) []string {
	const countWidth = 4
	bars := s.progressBars(l)
	labelWidth := layout.Widest(layout.Each(bars, func(b progressBar) string { return b.label })) + 2
	track := max(width-labelWidth-countWidth, 1)
	return layout.Each(bars, func(b progressBar) string {
		filled := (track*b.count + len(s.Players) - 1) / len(s.Players)
		rest := l.Line.Paint(strings.Repeat(l.Glyphs.Track, track-filled))
		bar := l.Accent.Paint(strings.Repeat(l.Glyphs.Slab, filled)) + rest
		return layout.PadRight(b.label, labelWidth) + bar + layout.PadLeft(strconv.Itoa(b.count), countWidth)
	})
}

// drawLeader gives only what a racer has achieved.
func (r Racer) drawLeader(l *views.Look, width int) string {
	place := ""
	if r.place > 0 {
		place = strconv.Itoa(r.place)
	}
	row := layout.PadLeft(place, 3) + " " + layout.PadRight(r.name, listedNameWidth) + l.Good.Paint(r.achieved)
	return layout.PadRight(ansi.Truncate(row, width, ""), width)
}
