package views

import (
	"strconv"

	"caicai/engine/rps"
	"caicai/views/layout"
)

// largeStage pins the score, the hands and the chart beside the list of rounds.
func (l *Look) largeStage(p *Page, r Round) {
	const stageLines, chartLines = 14, 6
	left := l.part(maxContentWidth, l.height-len(p.foot))
	var chart []string
	if shown := r.shown(); len(shown) > 1 {
		title := l.muted.paint(l.Text.Say("score.chart"))
		plot := l.leadChart(shown, left.reportWidth())
		chart = left.block(append([]string{title}, plot...))
	}
	p.head = nil
	p.foot = left.throwButtons(r)
	p.aside = layout.Fit(left.height,
		layout.Gap(4),
		layout.Required(left.largeScore(r.Score)...),
		layout.Required(left.scoreboard(r.Match, r.Score)...),
		layout.Gap(2),
		layout.Required(layout.AtLeast(stageLines, left.stage(r, stageLines))...),
		layout.Optional(1, layout.AtLeast(chartLines, chart)),
	)
	const withSeals = false
	right := l.part(l.width-left.width-asideGap, l.height)
	right.listRounds(p, r.Match, r.shown(), withSeals)
	// A block is as wide as its widest line, so one padded line keeps the list in its place.
	p.aside[0] = layout.PadRight(p.aside[0], left.width)
}

func (l *Look) largeScore(s rps.Score) []string {
	wins := l.figures(l.good, strconv.Itoa(s.Wins))
	losses := l.figures(l.bad, strconv.Itoa(s.Losses))
	gap := l.reportWidth() - layout.Widest(wins) - layout.Widest(losses)
	return l.block(layout.Beside(gap, wins, losses))
}
