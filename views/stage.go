package views

import (
	"strings"

	"caicai/engine/rps"
)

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
	case r.Ready != [2]bool{}:
		tones := map[bool]ink{false: l.muted, true: l.accent}
		names := map[bool]string{false: l.Say("rps.waiting"), true: l.Say("rps.thrown")}
		return scene{left: tones[r.Ready[0]], right: tones[r.Ready[1]], names: [2]string{names[r.Ready[0]], names[r.Ready[1]]}, words: []string{"", ""}}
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
	switch point := l.MatchPoint(r.Match, r.Score); {
	case r.Problem != "":
		footnote = l.say(l.bad, r.Problem)
	case r.ended():
		footnote = l.say(l.outcomeInk(r.Score.Outcome()), l.MatchVerdict(r.Match))
	case point != "":
		footnote = append(footnote, l.say(l.near, point)...)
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
