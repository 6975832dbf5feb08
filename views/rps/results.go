package rps

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/views"
	"caicai/views/layout"
)

// The values of the seals argument of listRounds.
const (
	withSeals    = true
	withoutSeals = false
)

// minChartRounds is the shortest match that gets a chart. The list of rounds tells a shorter one better.
const minChartRounds = 20

func matchPage(l *views.Look, m *rps.Match, status string) views.Page {
	return views.Page{Title: l.Text.Say("title.rps"), Detail: l.Text.MatchVariant(m.Setup()), Status: status}
}

// reportWidth lines reports up with the scoreboard.
func reportWidth(l *views.Look) int { return min(l.ProseWidth(), maxScoreboardWidth) }

// Page draws a finished match.
func (r Results) Page(l *views.Look) views.Page {
	m := r.Match
	p := matchPage(l, m, l.Text.Say("title.results"))
	result, has := m.Result()
	if !has {
		result = rps.Tie
	}
	verdict := l.CentredText(outcomeStyle(l, result), l.Text.MatchVerdict(m))
	p.Head = slices.Concat(verdict, drawScoreboard(l, m, m.Score()))
	p.Foot = l.ButtonRow(r.Choices.Labels, r.Choices.Chosen)
	if l.Large {
		p.Head = slices.Insert(p.Head, 1, drawLargeScore(l, m.Score())...)
	}
	var lead []string
	if reading := l.Text.Reading(m); reading != "" {
		sentences := l.Text.Say("join.sentences", reading, l.Text.Best(m, r.Bests))
		lead = layout.Wrap(strings.TrimSpace(sentences), reportWidth(l))
	}
	if len(r.Habits) > 0 && m.Setup().Opponent.IsComputer() {
		lead = append(lead, layout.Wrap(strings.Join(r.Habits, "\n"), reportWidth(l))...)
	}
	if len(m.Rounds()) >= minChartRounds {
		lead = append(lead, l.Section(l.Text.Say("score.chart"), drawLeadChart(l, m.Rounds(), reportWidth(l))...)...)
	}
	if r.Seals && len(m.Rounds()) > 0 && m.Rounds()[0].Seal() != "" {
		lead = nil // Without it the seals are in view.
	}
	fillReport(l, &p, m, lead, r.Seals)
	return p
}

// fillReport fills a page's body: its lead, a match's figures, and the rounds. In a large
// window the rounds scroll beside the rest.
func fillReport(l *views.Look, p *views.Page, m *rps.Match, lead []string, seals bool) {
	rounds := m.Rounds()
	margin := (l.Width - reportWidth(l)) / 2
	if len(rounds) == 0 {
		p.Body = layout.Indent(lead, margin)
		return
	}
	var spacer []string
	if l.Tall() {
		spacer = []string{""}
	}
	if len(lead) > 0 && lead[0] != "" {
		lead = slices.Concat(spacer, lead)
	}
	summary := slices.Concat(lead, spacer, l.FactTable(l.Muted, l.Text.MatchFacts(m), reportWidth(l)))
	seals = seals && rounds[0].Seal() != ""
	switch {
	case seals:
		listRounds(l, p, m, rounds, withSeals)
	case l.Large && len(summary) <= l.Height-len(p.Head)-len(p.Foot):
		p.Aside = layout.Indent(summary, (views.MaxContentWidth-maxScoreboardWidth)/2)
		p.Aside[0] = layout.PadRight(p.Aside[0], views.MaxContentWidth)
		listRounds(l.Part(l.Width-views.MaxContentWidth-views.AsideGap, l.Height), p, m, rounds, withoutSeals)
	default:
		p.Body = layout.Indent(summary, margin)
		listRounds(l, p, m, rounds, withoutSeals)
	}
}

// listRounds goes on with a page's body: the rounds, newest first.
func listRounds(l *views.Look, p *views.Page, m *rps.Match, rounds []rps.Round, seals bool) {
	margin := (l.Width - reportWidth(l)) / 2
	player, opponent := l.Text.Sides(m)
	numberWidth := len(strconv.Itoa(len(rounds)))
	const minColumnWidth = 10
	column := max(minColumnWidth, layout.Widest([]string{player, opponent})+1)
	columns := func(number, player, opponent, outcome string) string {
		throws := layout.PadRight(player, column) + layout.PadRight(opponent, column)
		return layout.PadLeft(number, numberWidth) + "  " + throws + outcome
	}
	var sealing []string
	linesEach := 1
	if seals {
		sealing = l.Muted.PaintAll(layout.Wrap(l.Text.Say("rps.seal_how"), reportWidth(l)))
		linesEach = 2
		if reportWidth(l) < maxScoreboardWidth {
			linesEach = 3
		}
	}
	heading := l.Section(l.Text.Say("score.round_by_round"), sealing...)
	heading = append(heading, l.Muted.Paint(columns("#", player, opponent, "")))
	p.Body = append(p.Body, layout.Indent(heading, margin)...)
	p.RowCount = linesEach * len(rounds)
	p.Row = func(i int) string {
		number := len(rounds) - i/linesEach
		r := rounds[number-1]
		line := i % linesEach
		switch {
		case line == 0:
			outcome := l.Text.Outcome(r.Outcome())
			if !m.Setup().Opponent.IsComputer() {
				outcome = [...]string{rps.Tie: outcome, rps.Win: player, rps.Loss: opponent}[r.Outcome()]
			}
			outcome = outcomeMark(l, r.Outcome()) + " " + outcome
			label := l.Muted.Paint(strconv.Itoa(number))
			return layout.Spaces(margin) + columns(label, l.Text.Throw(r.Player), l.Text.Throw(r.Opponent), outcome)
		case linesEach == 2:
			return layout.Spaces(margin+numberWidth+2) + l.Muted.Paint(r.Sealed()+" "+l.Glyphs.Right+" "+r.Seal())
		case line == 1:
			return layout.Spaces(margin+1) + l.Muted.Paint(r.Sealed())
		}
		return layout.Spaces(margin+1) + l.Muted.Paint(l.Glyphs.Right+" "+r.Seal())
	}
}

// Results is the state of the screen that shows a finished match.
type Results struct {
	Match *rps.Match
	// Habits is the report on the player's habits, and Bests is empty if the match does not count.
	Habits []string
	Bests  store.MatchBests
	// Seals opens each round's seal in the list.
	Seals   bool
	Choices views.Choices
}
