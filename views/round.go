package views

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/rps"
	"caicai/views/text"
)

// CountFrames is the length of the one-two-three count: the hands go up and
// down once for each beat.
const CountFrames = 6

// Panel is what stands between the scoreboard and the throws.
type Panel uint8

// The panels of a match.
const (
	HandsPanel Panel = iota
	ScorePanel
	KeysPanel
	RulesPanel
)

// Round is the state of the rock-paper-scissors screen.
type Round struct {
	Match *rps.Match
	// Score is the score on show. It lags one round behind during the count.
	Score rps.Score
	// Count is the frame of the count, from 1; 0 while the hands are still.
	Count   int
	Panel   Panel
	Keys    text.ThrowKeys
	Chosen  rps.Throw
	Problem string
}

func (r Round) shown() []rps.Round { return r.Match.Rounds()[:r.Score.Rounds()] }

// Round draws a match in play.
func (l *Look) Round(r Round) Page {
	p := Page{
		title:  l.Say("title.rps"),
		status: l.Say("rps.round", r.Score.Rounds()+1),
		head:   l.scoreboard(r.Match, r.Score),
		foot:   l.throwButtons(r),
	}
	switch r.Panel {
	case ScorePanel:
		l.report(&p, r.Match)
	case KeysPanel:
		p.body = l.keyMeanings(r.Keys)
	case RulesPanel:
		p.body = l.rpsRules()
	case HandsPanel:
		p.body = l.stage(r, l.height-len(p.head)-len(p.foot))
	}
	return p
}

func (l *Look) scoreboard(m *rps.Match, s rps.Score) []string {
	player, opponent := l.Sides(m)
	width := min(l.width, 64)
	left := l.strong.paint(player) + "  " + l.good.paint(strconv.Itoa(s.Wins))
	right := l.bad.paint(strconv.Itoa(s.Losses)) + "  " + l.strong.paint(opponent)
	between := l.muted.paint(l.Dotted(l.Say("score.ties", s.Ties), l.Say("score.rounds", s.Rounds())))
	side := max(cells(left), cells(right))
	if 2*side+cells(between)+2 > width {
		return l.centred(spread(left, right, width), between)
	}
	line := padRight(left, side) + centre(between, width-2*side) + padLeft(right, side)
	return l.centred(line, l.scoreBar(s, width))
}

func (l *Look) scoreBar(s rps.Score, width int) string {
	if s.Rounds() == 0 {
		return l.line.paint(strings.Repeat(l.empty, width))
	}
	wins, notLost := width*s.Wins/s.Rounds(), width*(s.Wins+s.Ties)/s.Rounds()
	return l.good.paint(strings.Repeat(l.full, wins)) +
		l.line.paint(strings.Repeat(l.empty, notLost-wins)) +
		l.bad.paint(strings.Repeat(l.half, width-notLost))
}

func (l *Look) throwButtons(r Round) []string {
	labels := each(throwOrder(), func(t rps.Throw) string { return r.Keys[t] + " " + l.Throw(t) })
	return l.buttonRow(labels, slices.Index(throwOrder(), r.Chosen))
}

func (l *Look) keyMeanings(keys text.ThrowKeys) []string {
	var facts []text.Fact
	for _, line := range l.Lines("rps.key_meanings") {
		key, meaning, _ := strings.Cut(line, " ")
		facts = append(facts, text.Fact{Label: key, Value: meaning})
	}
	return fit(l.height-6,
		keep(l.say(l.near, l.Say("rps.paper_is", keys[rps.Paper]))...),
		gap(1),
		keep(l.block(l.facts(l.accent, facts, l.proseWidth()))...),
	)
}

// A scene is the two hands and the words between them.
type scene struct {
	round       rps.Round
	left, right ink
	names       [2]string
	words       []string
}

func (l *Look) scene(r Round) scene {
	shown := r.shown()
	switch {
	case r.Count > 0:
		beats := l.Lines("rps.count")[:(r.Count+1)/2]
		return scene{left: l.accent, right: l.accent, words: []string{"", l.accent.paint(strings.Join(beats, " "))}}
	case len(shown) == 0:
		return scene{left: l.accent, right: l.muted, words: []string{"", l.strong.paint(l.Say("rps.ready"))}}
	}
	last := shown[len(shown)-1]
	s := scene{round: last, left: l.muted, right: l.muted, names: [2]string{l.Throw(last.Player), l.Throw(last.Opponent)}}
	switch last.Outcome() {
	case rps.Win:
		s.left = l.good
	case rps.Loss:
		s.right = l.bad
	case rps.Tie:
		s.left, s.right = l.near, l.near
	}
	s.words = []string{l.Why(last), l.outcomeInk(last.Outcome()).paint(l.Verdict(r.Match, last.Outcome()))}
	return s
}

func (l *Look) stage(r Round, height int) []string {
	s := l.scene(r)
	footnote := l.recentRounds(r)
	if r.Problem != "" {
		footnote = l.say(l.bad, r.Problem)
	}
	footnote = atLeast(2, footnote)
	between := l.width - 2*handWidth
	wordsBetween := between >= 24
	need := handLines + 1 + len(footnote)
	if !wordsBetween {
		need += len(s.words)
	}
	if between < 2 || height < need {
		throws := ""
		if s.names[0] != "" {
			throws = s.left.paint(s.names[0]) + l.muted.paint("  "+l.Say("rps.versus")+"  ") + s.right.paint(s.names[1])
		}
		return fit(height, gap(2), keep(l.centred(throws)...), keep(l.centred(s.words...)...), gap(1), keep(footnote...))
	}
	raised := r.Count%2 == 1
	left := append(l.hand(s.round.Player, s.left, false, raised), centre(s.names[0], handWidth))
	right := append(l.hand(s.round.Opponent, s.right, true, raised), centre(s.names[1], handWidth))
	if !wordsBetween {
		return fit(height, keep(beside(between, left, right)...), keep(l.centred(s.words...)...), gap(1), keep(footnote...))
	}
	words := middle(handLines+1, each(s.words, func(w string) string { return centre(w, between) }))
	return fit(height, keep(beside(0, left, words, right)...), gap(1), keep(footnote...))
}

func (l *Look) recentRounds(r Round) []string {
	shown := r.shown()
	if len(shown) == 0 {
		return nil
	}
	width := min(l.width, 64)
	label, streak := l.Say("rps.recent")+"  ", l.Say("rps.best_streak", r.Score.BestStreak)
	room := (width - cells(label) - cells(streak) - 1) / 2
	marks := each(shown[max(len(shown)-room, 0):], func(r rps.Round) string { return l.outcomeMark(r.Outcome()) })
	return l.centred(spread(l.muted.paint(label)+strings.Join(marks, " "), l.muted.paint(streak), width))
}

func (l *Look) outcomeInk(o rps.Outcome) ink { return [...]ink{l.near, l.good, l.bad}[o] }

func (l *Look) outcomeMark(o rps.Outcome) string {
	return l.outcomeInk(o).paint([...]string{"=", "+", "-"}[o])
}
