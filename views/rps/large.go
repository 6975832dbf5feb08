package rps

import (
	"strconv"

	"caicai/engine/rps"
	"caicai/views"
	"caicai/views/layout"
)

// fillLargeStage pins the score, the hands and the chart beside the list of rounds.
func fillLargeStage(l *views.Look, p *views.Page, r Round) {
	const (
		stageLines = 14
		chartLines = 6
	)
	left := l.Part(views.MaxContentWidth, l.Height-len(p.Foot))
	var chart []string
	if shown := r.shown(); len(shown) >= minChartRounds {
		title := l.Muted.Paint(l.Text.Say("score.chart"))
		plot := drawLeadChart(l, shown, reportWidth(left))
		chart = left.CentredBlock(append([]string{title}, plot...))
	}
	p.Head = nil
	p.Foot = r.drawThrowButtons(left)
	const (
		dropChart = iota + 1
		dropGapOverStage
		dropTopGap
	)
	p.Aside = layout.Fit(left.Height,
		layout.Gap(dropTopGap),
		layout.Required(drawLargeScore(left, r.Score)...),
		layout.Required(drawScoreboard(left, r.Match, r.Score)...),
		layout.Gap(dropGapOverStage),
		layout.Required(layout.AtLeast(stageLines, r.drawStage(left, stageLines))...),
		layout.Optional(dropChart, layout.AtLeast(chartLines, chart)),
	)
	right := l.Part(l.Width-left.Width-views.AsideGap, l.Height)
	listRounds(right, p, r.Match, r.shown(), withoutSeals)
	// A block is as wide as its widest line, so one padded line keeps the list in its place.
	p.Aside[0] = layout.PadRight(p.Aside[0], left.Width)
}

func drawLargeScore(l *views.Look, s rps.Score) []string {
	wins := l.Figures(l.Good, strconv.Itoa(s.Wins))
	losses := l.Figures(l.Bad, strconv.Itoa(s.Losses))
	gap := reportWidth(l) - layout.Widest(wins) - layout.Widest(losses)
	return l.CentredBlock(layout.Beside(gap, wins, losses))
}
