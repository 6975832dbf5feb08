package views

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/views/layout"
)

func (l *Look) matchPage(m *rps.Match, status string) Page {
	return Page{title: l.Text.Say("title.rps"), detail: l.Text.MatchVariant(m.Setup()), status: status}
}

// reportWidth lines reports up with the scoreboard.
func (l *Look) reportWidth() int { return min(l.proseWidth(), 64) }

// MatchEnding draws a finished match.
func (l *Look) MatchEnding(e MatchEnding) Page {
	m := e.Match
	p := l.matchPage(m, l.Text.Say("title.results"))
	result, has := m.Result()
	if !has {
		result = rps.Tie
	}
	p.head = slices.Concat(l.say(l.outcomeStyle(result), l.Text.MatchVerdict(m)), l.scoreboard(m, m.Score()))
	p.foot = l.buttonRow(e.Choices.Labels, e.Choices.Chosen)
	if l.large {
		p.head = slices.Insert(p.head, 1, l.largeScore(m.Score())...)
	}
	var lead []string
	if reading := l.Text.Reading(m); reading != "" {
		lead = layout.Wrap(strings.TrimSpace(l.Text.Say("join.sentences", reading, l.Text.Best(m, e.Bests))), l.reportWidth())
	}
	if len(m.Rounds()) > 0 && m.Setup().Opponent.IsComputer() {
		lead = append(lead, layout.Wrap(strings.Join(e.Habits, "\n"), l.reportWidth())...)
	}
	if len(m.Rounds()) > 1 {
		lead = append(lead, l.section(l.Text.Say("score.chart"), l.leadChart(m.Rounds(), l.reportWidth())...)...)
	}
	if e.Seals && len(m.Rounds()) > 0 && m.Rounds()[0].Seal() != "" {
		lead = nil // so that they are in view
	}
	l.report(&p, m, lead, e.Seals)
	return p
}

// report fills a page's body: its lead, a match's figures, and the rounds. In a large
// window the rounds scroll beside the rest.
func (l *Look) report(p *Page, m *rps.Match, lead []string, seals bool) {
	rounds := m.Rounds()
	margin := (l.width - l.reportWidth()) / 2
	if len(rounds) == 0 {
		p.body = layout.Indent(lead, margin)
		return
	}
	var spacer []string
	if l.tall() {
		spacer = []string{""}
	}
	if len(lead) > 0 && lead[0] != "" {
		lead = slices.Concat(spacer, lead)
	}
	summary := slices.Concat(lead, spacer, l.facts(l.muted, l.Text.MatchFacts(m), l.reportWidth()))
	seals = seals && rounds[0].Seal() != ""
	switch {
	case seals:
		l.listRounds(p, m, rounds, true)
	case l.large && len(summary) <= l.height-len(p.head)-len(p.foot):
		p.aside = layout.Indent(summary, 6)
		p.aside[0] = layout.PadRight(p.aside[0], maxContentWidth)
		l.part(l.width-maxContentWidth-asideGap, l.height).listRounds(p, m, rounds, false)
	default:
		p.body = layout.Indent(summary, margin)
		l.listRounds(p, m, rounds, false)
	}
}

// listRounds goes on with a page's body: the rounds, newest first.
func (l *Look) listRounds(p *Page, m *rps.Match, rounds []rps.Round, seals bool) {
	margin := (l.width - l.reportWidth()) / 2
	player, opponent := l.Text.Sides(m)
	numberWidth := len(strconv.Itoa(len(rounds)))
	column := max(10, layout.Widest([]string{player, opponent})+1)
	columns := func(number, player, opponent, outcome string) string {
		return layout.PadLeft(number, numberWidth) + "  " + layout.PadRight(player, column) + layout.PadRight(opponent, column) + outcome
	}
	var sealing []string
	linesEach := 1
	if seals {
		sealing = l.muted.paintAll(layout.Wrap(l.Text.Say("rps.seal_how"), l.reportWidth()))
		linesEach = 2
		if l.reportWidth() < 64 {
			linesEach = 3
		}
	}
	heading := append(l.section(l.Text.Say("score.round_by_round"), sealing...), l.muted.paint(columns("#", player, opponent, "")))
	p.body = append(p.body, layout.Indent(heading, margin)...)
	p.rows = linesEach * len(rounds)
	p.row = func(i int) string {
		number := len(rounds) - i/linesEach
		r := rounds[number-1]
		line := i % linesEach
		switch {
		case line == 0:
			outcome := l.Text.Outcome(r.Outcome())
			if !m.Setup().Opponent.IsComputer() {
				outcome = [...]string{rps.Tie: outcome, rps.Win: player, rps.Loss: opponent}[r.Outcome()]
			}
			outcome = l.outcomeMark(r.Outcome()) + " " + outcome
			return layout.Spaces(margin) + columns(l.muted.paint(strconv.Itoa(number)), l.Text.Throw(r.Player), l.Text.Throw(r.Opponent), outcome)
		case linesEach == 2:
			return layout.Spaces(margin+numberWidth+2) + l.muted.paint(r.Sealed()+" "+l.right+" "+r.Seal())
		case line == 1:
			return layout.Spaces(margin+1) + l.muted.paint(r.Sealed())
		}
		return layout.Spaces(margin+1) + l.muted.paint(l.right+" "+r.Seal())
	}
}

// MatchEnding is the state of the screen that shows a finished match.
type MatchEnding struct {
	Match *rps.Match
	// Habits is the report on the player's habits, and Bests is empty if the match does not count.
	Habits []string
	Bests  store.MatchBests
	// Seals opens each round's seal in the list.
	Seals   bool
	Choices Choices
}
