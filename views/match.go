package views

import (
	"slices"
	"strconv"

	"caicai/engine/rps"
)

// Choices is a row of buttons.
type Choices struct {
	Labels []string
	Chosen int
}

// MatchResults draws a finished match.
func (l *Look) MatchResults(m *rps.Match, c Choices) Page {
	p := Page{
		title:  l.Say("title.rps"),
		status: l.Say("title.results"),
		head:   slices.Concat(l.say(l.outcomeInk(m.Score().Outcome()), l.MatchVerdict(m)), l.scoreboard(m, m.Score())),
		foot:   l.buttonRow(c.Labels, c.Chosen),
	}
	l.report(&p, m)
	return p
}

// report fills a page's body with a match's figures and its rounds, newest first.
func (l *Look) report(p *Page, m *rps.Match) {
	rounds := m.Rounds()
	if len(rounds) == 0 {
		return
	}
	width := min(l.proseWidth(), 64)
	margin := (l.width - width) / 2
	body := l.facts(l.muted, l.MatchFacts(m), width)
	if l.tall() {
		body = append([]string{""}, body...)
	}

	player, opponent := l.Sides(m)
	numberWidth := len(strconv.Itoa(len(rounds)))
	columns := func(number, player, opponent, outcome string) string {
		return padLeft(number, numberWidth) + "  " + padRight(player, 10) + padRight(opponent, 10) + outcome
	}
	body = append(body, l.section(l.Say("score.round_by_round"), l.muted.paint(columns("#", player, opponent, "")))...)
	p.body, p.rows = indent(body, margin), len(rounds)
	p.row = func(i int) string {
		number := len(rounds) - i
		r := rounds[number-1]
		outcome := l.outcomeMark(r.Outcome()) + " " + l.Outcome(r.Outcome())
		return spaces(margin) + columns(l.muted.paint(strconv.Itoa(number)), l.Throw(r.Player), l.Throw(r.Opponent), outcome)
	}
}
