package views

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"caicai/engine/guess"
	"caicai/engine/guess/solver"
	"caicai/views/internal/layout"
)

// Review draws the verdicts on each board, which are nil until they are ready.
func (l *Look) Review(g *guess.Game, boards [][]solver.Verdict) Page {
	p := l.guessPage(g, l.Say("title.review"))
	if boards == nil {
		p.body = l.say(l.muted, l.Say("hint.thinking"))
		return p
	}
	var lines []string
	for seat, verdicts := range boards {
		if len(boards) > 1 {
			lines = append(lines, l.accent.paint(l.Guesser(g, seat)))
		}
		for i, v := range verdicts {
			lines = append(lines, l.verdict(v, i, len(verdicts), g.Setup().Count())...)
			if l.tall() || i == len(verdicts)-1 {
				lines = append(lines, "")
			}
		}
	}
	lines = append(lines, l.muted.paintAll(l.prose(l.Say("review.legend")))...)
	p.body = layout.Indent(lines, (l.width-l.proseWidth())/2)
	return p
}

func (l *Look) verdict(v solver.Verdict, row, rows, secrets int) []string {
	numberWidth, countWidth := len(strconv.Itoa(rows)), len(strconv.Itoa(secrets))
	played := layout.PadLeft(l.muted.paint(strconv.Itoa(row+1)), numberWidth) + " " + l.strong.paint(v.Guess.String()) + " " + l.clue(v.Clue)
	counts := layout.PadLeft(strconv.Itoa(v.Before), countWidth) + " " + l.muted.paint(l.right) + " " + layout.PadRight(strconv.Itoa(v.After), countWidth)
	width := l.proseWidth() - layout.Width(played) - layout.Width(counts) - 2
	// On a plain scale every bar but the first would be too short to see.
	length := func(n int) int {
		return int(math.Ceil(float64(width) * math.Log1p(float64(n)) / math.Log1p(float64(secrets))))
	}
	before, after := min(length(v.Before), width), min(length(v.After), width)
	bar := l.accent.paint(strings.Repeat(l.full, after)) + l.line.paint(strings.Repeat(l.empty, before-after))
	judgement := l.phrases(l.Judgement(v), l.proseWidth()-numberWidth-1)
	return slices.Concat([]string{played + " " + layout.PadRight(bar, width) + " " + counts}, layout.Indent(l.muted.paintAll(judgement), numberWidth+1))
}
