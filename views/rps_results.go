package views

import (
	"slices"
	"strconv"

	"caicai/engine/rps"
	"caicai/views/internal/layout"
)

func (l *Look) matchPage(m *rps.Match, status string) Page {
	return Page{title: l.Say("title.rps"), detail: l.MatchVariant(m.Setup()), status: status}
}

// reportWidth lines reports up with the scoreboard.
func (l *Look) reportWidth() int { return min(l.proseWidth(), 64) }

// MatchResults draws a finished match.
func (l *Look) MatchResults(m *rps.Match, c Choices) Page {
	p := l.matchPage(m, l.Say("title.results"))
	result, has := m.Setup().Result(m.Score().Outcome(), m.Abandoned())
	if !has {
		result = rps.Tie
	}
	p.head = slices.Concat(l.say(l.outcomeStyle(result), l.MatchVerdict(m)), l.scoreboard(m, m.Score()))
	p.foot = l.buttonRow(c.Labels, c.Chosen)
	var lead []string
	if reading := l.Reading(m); reading != "" {
		lead = l.near.paintAll(layout.Wrap(reading, l.reportWidth()))
	}
	if len(m.Rounds()) > 0 && m.Setup().Opponent.IsComputer() {
		lead = append(lead, l.habits(m.Tendencies(), l.reportWidth())...)
	}
	if len(m.Rounds()) > 1 {
		lead = append(lead, l.section(l.Say("score.chart"), l.leadChart(m.Rounds(), l.reportWidth())...)...)
	}
	l.report(&p, m, lead)
	return p
}

func (l *Look) habits(t rps.Tendencies, width int) (lines []string) {
	for _, habit := range l.Habits(t) {
		lines = append(lines, layout.Wrap(habit, width)...)
	}
	return lines
}

// report fills a page's body: its lead, a match's figures, and the rounds, newest first.
func (l *Look) report(p *Page, m *rps.Match, lead []string) {
	rounds, margin := m.Rounds(), (l.width-l.reportWidth())/2
	if len(rounds) == 0 {
		p.body = layout.Indent(lead, margin)
		return
	}
	player, opponent := l.Sides(m)
	numberWidth := len(strconv.Itoa(len(rounds)))
	columns := func(number, player, opponent, outcome string) string {
		return layout.PadLeft(number, numberWidth) + "  " + layout.PadRight(player, 10) + layout.PadRight(opponent, 10) + outcome
	}
	var spacer, sealing []string
	if l.tall() {
		spacer = []string{""}
	}
	linesEach := 1
	if rounds[0].Seal() != "" {
		sealing = l.muted.paintAll(layout.Wrap(l.Say("rps.seal_how"), l.reportWidth()))
		if linesEach = 2; l.reportWidth() < 64 {
			linesEach = 3
		}
	}
	if len(lead) > 0 && lead[0] != "" {
		lead = slices.Concat(spacer, lead)
	}
	p.body = layout.Indent(slices.Concat(
		lead, spacer,
		l.facts(l.muted, l.MatchFacts(m), l.reportWidth()),
		l.section(l.Say("score.round_by_round"), sealing...),
		[]string{l.muted.paint(columns("#", player, opponent, ""))},
	), margin)
	p.rows = linesEach * len(rounds)
	p.row = func(i int) string {
		number := len(rounds) - i/linesEach
		r := rounds[number-1]
		switch line := i % linesEach; {
		case line == 0:
			outcome := l.Outcome(r.Outcome())
			if !m.Setup().Opponent.IsComputer() {
				outcome = [...]string{outcome, player, opponent}[r.Outcome()]
			}
			outcome = l.outcomeMark(r.Outcome()) + " " + outcome
			return layout.Spaces(margin) + columns(l.muted.paint(strconv.Itoa(number)), l.Throw(r.Player), l.Throw(r.Opponent), outcome)
		case linesEach == 2:
			return layout.Spaces(margin+numberWidth+2) + l.muted.paint(r.Sealed()+" "+l.right+" "+r.Seal())
		case line == 1:
			return layout.Spaces(margin+1) + l.muted.paint(r.Sealed())
		}
		return layout.Spaces(margin+1) + l.muted.paint(l.right+" "+r.Seal())
	}
}
