package views

import (
	"slices"
	"strconv"

	"caicai/engine/rps"
	"caicai/views/internal/layout"
)

// largeStage pins the score, the hands and the chart beside the list of rounds.
func (l *Look) largeStage(p *Page, r Round) {
	const stageLines = 14
	left := l.part(maxContentWidth, l.height-len(p.foot))
	var chart []string
	if shown := r.shown(); len(shown) > 1 {
		chart = left.block(slices.Concat([]string{l.muted.paint(l.Say("score.chart"))}, l.leadChart(shown, left.reportWidth())))
	}
	p.head, p.foot = nil, left.throwButtons(r)
	p.aside = layout.Fit(left.height,
		layout.Optional(4, []string{""}),
		layout.Required(left.largeScore(r.Score)...),
		layout.Required(left.scoreboard(r.Match, r.Score)...),
		layout.Gap(2),
		layout.Required(layout.AtLeast(stageLines, left.stage(r, stageLines))...),
		layout.Optional(1, layout.AtLeast(6, chart)),
	)
	l.part(l.width-left.width-asideGap, l.height).listRounds(p, r.Match, r.shown(), false)
	p.aside[0] = layout.PadRight(p.aside[0], left.width)
}

func (l *Look) largeScore(s rps.Score) []string {
	wins := l.figures(l.good, strconv.Itoa(s.Wins))
	losses := l.figures(l.bad, strconv.Itoa(s.Losses))
	return l.block(layout.Beside(l.reportWidth()-layout.Widest(wins)-layout.Widest(losses), wins, losses))
}
