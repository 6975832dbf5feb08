package views

import (
	"strings"

	"caicai/engine/rps"
	"caicai/views/layout"
)

// A scene is the two hands and the words between them.
type scene struct {
	round       rps.Round
	left, right style
	names       [2]string
	words       []string
}

func (l *Look) scene(r Round) scene {
	shown := r.shown()
	switch {
	case r.Count > 0:
		beats := l.Text.Lines("rps.count")[:(r.Count+1)/2]
		return scene{left: l.accent, right: l.accent, words: []string{"", l.accent.paint(strings.Join(beats, " "))}}
	case r.Ready != [2]bool{} && !r.ended() && (!r.Apart || r.Ready[rps.Left]):
		// A quick friend does not wipe the last round away.
		s := scene{words: []string{"", ""}}
		s.left, s.names[rps.Left] = l.readiness(r.Ready[rps.Left])
		s.right, s.names[rps.Right] = l.readiness(r.Ready[rps.Right])
		if r.Apart {
			s.round.Player = r.Thrown
			s.names[rps.Left] = l.Text.Throw(r.Thrown)
		}
		return s
	case len(shown) == 0 && r.Watched:
		return scene{left: l.muted, right: l.muted, words: []string{"", ""}}
	case len(shown) == 0:
		return scene{left: l.accent, right: l.muted, words: []string{"", l.strong.paint(l.Text.Say("rps.ready"))}}
	}
	last := shown[len(shown)-1]
	s := scene{round: last, left: l.muted, right: l.muted, names: [2]string{l.Text.Throw(last.Player), l.Text.Throw(last.Opponent)}}
	switch last.Outcome() {
	case rps.Win:
		s.left = l.good
	case rps.Loss:
		s.right = l.bad
	case rps.Tie:
		s.left = l.near
		s.right = l.near
	}
	s.words = []string{l.Text.Why(last), l.outcomeStyle(last.Outcome()).paint(l.Text.Verdict(r.Match, last.Outcome()))}
	return s
}

// readiness draws a friend whose throw is still to be shown.
func (l *Look) readiness(thrown bool) (style, string) {
	if thrown {
		return l.accent, l.Text.Say("rps.thrown")
	}
	return l.muted, l.Text.Say("rps.waiting")
}

func (l *Look) stage(r Round, height int) []string {
	s := l.scene(r)
	footnote := l.footnote(r)
	between := l.width - 2*handWidth
	wordsBetween := between >= 24
	need := handLines + 1 + len(layout.Fit(3, footnote...))
	if !wordsBetween {
		need += len(s.words)
	}
	if between < 2 || height < need {
		throws := ""
		if s.names[0] != "" {
			throws = s.left.paint(s.names[0]) + l.muted.paint("  "+l.Text.Say("rps.versus")+"  ") + s.right.paint(s.names[1])
		}
		return layout.Fit(height, append([]layout.Part{
			layout.Gap(9), layout.Optional(2, l.centred(throws)), layout.Optional(6, l.centred(s.words[0])), layout.Required(l.centred(s.words[1])...), layout.Gap(8),
		}, footnote...)...)
	}
	raised := r.Count%2 == 1
	left := append(l.hand(s.round.Player, s.left, false, raised), layout.Centre(s.names[0], handWidth))
	right := append(l.hand(s.round.Opponent, s.right, true, raised), layout.Centre(s.names[1], handWidth))
	var hands []string
	if wordsBetween {
		words := each(s.words, func(w string) string { return layout.Centre(w, between) })
		hands = layout.Beside(0, left, layout.Middle(handLines+1, words), right)
	} else {
		hands = append(layout.Beside(between, left, right), l.centred(s.words...)...)
	}
	// The hands keep their place while the lines under them come and go.
	return layout.AtLeast(min(height, len(hands)+6), layout.Fit(height, append([]layout.Part{layout.Required(hands...), layout.Gap(8)}, footnote...)...))
}

// footnote is what stands under the hands. Its drop orders are from 1 to 7.
func (l *Look) footnote(r Round) (parts []layout.Part) {
	point := l.Text.MatchPoint(r.Match, r.Score)
	switch {
	case r.Problem != "":
		return []layout.Part{layout.Required(l.say(l.bad, r.Problem)...)}
	case r.ended():
		parts = append(parts, layout.Required(l.say(l.outcomeStyle(r.Score.Outcome()), l.Text.MatchVerdict(r.Match))...))
	case point != "":
		parts = append(parts, layout.Optional(3, l.say(l.strong, point)))
	}
	_, other := l.Text.Sides(r.Match)
	switch {
	case r.Apart && !r.Match.Over() && r.Ready[rps.Right]:
		parts = append(parts, layout.Required(l.say(l.accent, l.Text.Say("room.other_ready", other))...))
	case r.Apart && !r.Match.Over() && r.Ready[rps.Left]:
		parts = append(parts, layout.Required(l.say(l.muted, l.Text.Say("room.waiting_for", other))...))
	case r.Match.Habit() != "":
		return append(l.habitFootnote(r), parts...)
	case r.Talks && r.Match.Setup().Opponent == rps.ReaderRival && r.Score.Rounds() > 0:
		return append(l.mind(r), parts...)
	}
	return append([]layout.Part{layout.Optional(4, l.recentRounds(r))}, parts...)
}

func (l *Look) recentRounds(r Round) []string {
	shown := r.shown()
	if len(shown) == 0 {
		return nil
	}
	width := min(l.width, 64)
	label := l.Text.Say("rps.recent") + "  "
	streak := l.Text.Say("rps.best_streak", r.Score.BestStreak)
	if r.friends() { // The marks take a side, so it is named.
		left, _ := l.Text.Sides(r.Match)
		label = left + "  "
		streak = ""
	}
	room := (width - layout.Width(label) - layout.Width(streak) - 1) / 2
	marks := each(shown[max(len(shown)-room, 0):], func(r rps.Round) string { return l.outcomeMark(r.Outcome()) })
	return l.centred(layout.Spread(l.muted.paint(label)+strings.Join(marks, " "), l.muted.paint(streak), width))
}

func (l *Look) outcomeStyle(o rps.Outcome) style {
	return [...]style{rps.Tie: l.near, rps.Win: l.good, rps.Loss: l.bad}[o]
}

func (l *Look) outcomeMark(o rps.Outcome) string {
	return l.outcomeStyle(o).paint([...]string{rps.Tie: "=", rps.Win: "+", rps.Loss: "-"}[o])
}
