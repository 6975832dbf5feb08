package rps

import (
	"strings"
	"unicode/utf8"

	"caicai/engine/rps"
	"caicai/views"
	"caicai/views/layout"
)

const (
	// minHandsGap is the least room between the hands, and minWordsGap the least in which the words stand there.
	minHandsGap = 2
	minWordsGap = 24
	// namedHandLines holds a hand and the name of its throw.
	namedHandLines = handLines + 1
	// The hands are drawn only if what stands under them has minBelowLines. It is padded to maxBelowLines.
	minBelowLines = 3
	maxBelowLines = 6
)

// The drop orders of the parts of the stage. In a short window the last of these goes first.
const (
	dropNews = iota + 1
	dropThrows
	dropMatchPoint
	dropRecent
	dropRoundNumbers
	dropWhy
	dropInvitation
	dropLowerGap
	dropUpperGap
)

// A scene is the two hands and the words between them.
type scene struct {
	round       rps.Round
	left, right views.Style
	names       [2]string
	words       []string
}

func (r Round) scene(l *views.Look) scene {
	shown := r.shown()
	switch {
	case r.Count > 0:
		beats := l.Text.Lines("rps.count")[:(r.Count+1)/2]
		return scene{left: l.Accent, right: l.Accent, words: []string{"", l.Accent.Paint(strings.Join(beats, " "))}}
	case r.Ready != [2]bool{} && !r.ended() && (!r.Apart || r.Ready[rps.Left]):
		// A quick friend does not wipe the last round away.
		s := scene{words: []string{"", ""}}
		s.left, s.names[rps.Left] = readiness(l, r.Ready[rps.Left])
		s.right, s.names[rps.Right] = readiness(l, r.Ready[rps.Right])
		if r.Apart {
			s.round.Player = r.Thrown
			s.names[rps.Left] = l.Text.Throw(r.Thrown)
		}
		return s
	case len(shown) == 0 && r.Watched:
		return scene{left: l.Muted, right: l.Muted, words: []string{"", ""}}
	case len(shown) == 0:
		return scene{left: l.Accent, right: l.Muted, words: []string{"", l.Strong.Paint(l.Text.Say("rps.ready"))}}
	}
	last := shown[len(shown)-1]
	s := scene{round: last, left: l.Muted, right: l.Muted}
	s.names = [2]string{l.Text.Throw(last.Player), l.Text.Throw(last.Opponent)}
	switch last.Outcome() {
	case rps.Win:
		s.left = l.Good
	case rps.Loss:
		s.right = l.Bad
	case rps.Tie:
		s.left = l.Near
		s.right = l.Near
	}
	s.words = []string{l.Text.Why(last), outcomeStyle(l, last.Outcome()).Paint(l.Text.Verdict(r.Match, last.Outcome()))}
	return s
}

// readiness draws a friend whose throw is still to be shown.
func readiness(l *views.Look, thrown bool) (views.Style, string) {
	if thrown {
		return l.Accent, l.Text.Say("rps.thrown")
	}
	return l.Muted, l.Text.Say("rps.waiting")
}

func (r Round) drawStage(l *views.Look, height int) []string {
	s := r.scene(l)
	below := r.partsBelowHands(l)
	between := l.Width - 2*handWidth
	wordsBetween := between >= minWordsGap
	need := namedHandLines + len(layout.Fit(minBelowLines, below...))
	if !wordsBetween {
		need += len(s.words)
	}
	if between < minHandsGap || height < need {
		throws := ""
		if s.names[0] != "" {
			versus := l.Muted.Paint("  " + l.Text.Say("rps.versus") + "  ")
			throws = s.left.Paint(s.names[0]) + versus + s.right.Paint(s.names[1])
		}
		return layout.Fit(height, append([]layout.Part{
			layout.Gap(dropUpperGap),
			layout.Optional(dropThrows, l.CentredLines(throws)),
			layout.Optional(dropWhy, l.CentredLines(s.words[0])),
			layout.Required(l.CentredLines(s.words[1])...),
			layout.Gap(dropLowerGap),
		}, below...)...)
	}
	raised := r.Count%2 == 1
	left := drawHand(l, s.round.Player, s.left, views.Unmirrored, raised)
	left = append(left, layout.Centre(s.names[0], handWidth))
	right := drawHand(l, s.round.Opponent, s.right, views.Mirrored, raised)
	right = append(right, layout.Centre(s.names[1], handWidth))
	var hands []string
	if wordsBetween {
		words := layout.Each(s.words, func(w string) string { return layout.Centre(w, between) })
		hands = layout.Beside(0, left, layout.Middle(namedHandLines, words), right)
	} else {
		hands = append(layout.Beside(between, left, right), l.CentredLines(s.words...)...)
	}
	parts := append([]layout.Part{layout.Required(hands...), layout.Gap(dropLowerGap)}, below...)
	// The hands keep their place while the lines under them come and go.
	return layout.AtLeast(min(height, len(hands)+maxBelowLines), layout.Fit(height, parts...))
}

// partsBelowHands returns what stands under the hands.
func (r Round) partsBelowHands(l *views.Look) (parts []layout.Part) {
	point := l.Text.MatchPoint(r.Match, r.Score)
	switch {
	case r.Problem != "":
		return []layout.Part{layout.Required(l.CentredText(l.Bad, r.Problem)...)}
	case r.ended():
		verdict := l.CentredText(outcomeStyle(l, r.Score.Outcome()), l.Text.MatchVerdict(r.Match))
		parts = append(parts, layout.Required(verdict...))
	case point != "":
		parts = append(parts, layout.Optional(dropMatchPoint, l.CentredText(l.Strong, point)))
	}
	_, other := l.Text.Sides(r.Match)
	switch {
	case r.Apart && !r.Match.Over() && r.Ready[rps.Right]:
		parts = append(parts, layout.Required(l.CentredText(l.Accent, l.Text.Say("room.other_ready", other))...))
	case r.Apart && !r.Match.Over() && r.Ready[rps.Left]:
		parts = append(parts, layout.Required(l.CentredText(l.Muted, l.Text.Say("room.waiting_for", other))...))
	case r.Match.Habit() != "":
		return append(r.habitParts(l), parts...)
	case r.Talks && r.Match.Setup().Opponent == rps.ReaderRival && r.Score.Rounds() > 0:
		return append(r.mindParts(l), parts...)
	}
	return append([]layout.Part{layout.Optional(dropRecent, r.drawRecentRounds(l))}, parts...)
}

func (r Round) drawRecentRounds(l *views.Look) []string {
	shown := r.shown()
	if len(shown) == 0 {
		return nil
	}
	width := min(l.Width, maxScoreboardWidth)
	label := l.Text.Say("rps.recent") + "  "
	streak := l.Text.Say("rps.best_streak", r.Score.BestStreak)
	if r.friends() || r.Score.BestStreak == 0 {
		streak = ""
	}
	if r.friends() { // The marks take a side, so it is named.
		left, _ := l.Text.Sides(r.Match)
		label = left + "  "
	}
	room := (width - layout.Width(label) - layout.Width(streak) - 1) / (layout.Width(roundMark(l, rps.Tie)) + 1)
	latest := shown[max(len(shown)-room, 0):]
	marks := layout.Each(latest, func(round rps.Round) string { return roundMark(l, round.Outcome()) })
	return l.CentredLines(layout.Spread(l.Muted.Paint(label)+strings.Join(marks, " "), l.Muted.Paint(streak), width))
}

func outcomeStyle(l *views.Look, o rps.Outcome) views.Style {
	return [...]views.Style{rps.Tie: l.Near, rps.Win: l.Good, rps.Loss: l.Bad}[o]
}

func outcomeMark(l *views.Look, o rps.Outcome) string {
	return outcomeStyle(l, o).Paint([...]string{rps.Tie: "=", rps.Win: "+", rps.Loss: "-"}[o])
}

// roundMark stands for a round all alone. Where a language has a word of one character, that says more than a sign.
func roundMark(l *views.Look, o rps.Outcome) string {
	if word := l.Text.Outcome(o); utf8.RuneCountInString(word) == 1 {
		return outcomeStyle(l, o).Paint(word)
	}
	return outcomeMark(l, o)
}
