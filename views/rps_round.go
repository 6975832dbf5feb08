package views

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/rps"
	"caicai/views/layout"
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
	// SealsPanel is the score with each round's seal opened.
	SealsPanel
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
	// Ready says which of two friends has thrown.
	Ready [2]bool
	// Apart says that the friends are at keyboards of their own. The left one is the player, and
	// Thrown is their throw while it is hidden from the other.
	Apart  bool
	Thrown rps.Throw
	// Watched is set for somebody who has no part in the match.
	Watched bool
	// Talks has the reader show its mind. News is the latest that it had to say of a habit.
	Talks bool
	News  string
}

func (r Round) friends() bool { return !r.Match.Setup().Opponent.IsComputer() }

func (r Round) sharesKeyboard() bool { return r.friends() && !r.Apart }

// ended reports whether the match's last round is on show.
func (r Round) ended() bool { return r.Match.Over() && r.Count == 0 }

func (r Round) shown() []rps.Round { return r.Match.Rounds()[:r.Score.Rounds()] }

// seal is the one on the throw that is still hidden.
func (r Round) seal() string {
	if r.Count > 0 {
		return r.Match.Rounds()[r.Score.Rounds()].Seal()
	}
	return r.Match.Seal()
}

// Round draws a match in play.
func (l *Look) Round(r Round) Page {
	number := r.Score.Rounds()
	if !r.ended() {
		number++
	}
	p := l.matchPage(r.Match, l.Text.Say("rps.round", number))
	if r.Apart { // The scoreboard names the opponent.
		p.detail = l.Text.MatchLength(r.Match.Setup())
	}
	p.head = l.scoreboard(r.Match, r.Score)
	p.foot = l.throwButtons(r)
	if seal := r.seal(); seal != "" && r.Panel == SealsPanel {
		p.foot = slices.Concat(l.centred(l.muted.paint(l.Text.Say("rps.seal_now", seal))), p.foot)
	}
	switch r.Panel {
	case ScorePanel, SealsPanel:
		l.report(&p, r.Match, nil, r.Panel == SealsPanel)
	case KeysPanel:
		p.body = l.keyMeanings(r)
	case RulesPanel:
		p.body = l.rpsRules()
	case HandsPanel:
		if l.large {
			l.largeStage(&p, r)
		} else {
			p.body = l.stage(r, l.height-len(p.head)-len(p.foot))
		}
	}
	return p
}

func (l *Look) scoreboard(m *rps.Match, s rps.Score) []string {
	player, opponent := l.Text.Sides(m)
	width := min(l.width, 64)
	left := l.strong.paint(player) + "  " + l.good.paint(strconv.Itoa(s.Wins))
	right := l.bad.paint(strconv.Itoa(s.Losses)) + "  " + l.strong.paint(opponent)
	between := l.muted.paint(l.Dotted(l.Text.Say("score.ties", s.Ties), l.Text.Say("score.rounds", s.Rounds())))
	side := max(layout.Width(left), layout.Width(right))
	if 2*side+layout.Width(between)+2 > width {
		return l.centred(layout.Spread(left, right, width), between)
	}
	line := layout.PadRight(left, side) + layout.Centre(between, width-2*side) + layout.PadLeft(right, side)
	if goal := m.Setup().FirstTo; goal > 0 {
		return l.centred(line, l.lanes(s, goal, width))
	}
	return l.centred(line, l.scoreBar(s, width))
}

func (l *Look) scoreBar(s rps.Score, width int) string {
	if s.Rounds() == 0 {
		return l.line.paint(strings.Repeat(l.track, width))
	}
	wins := width * s.Wins / s.Rounds()
	notLost := width * (s.Wins + s.Ties) / s.Rounds()
	return l.good.paint(strings.Repeat(l.bar, wins)) + l.line.paint(strings.Repeat(l.track, notLost-wins)) + l.bad.paint(strings.Repeat(l.otherBar, width-notLost))
}

// lanes draws each side's progress toward a goal in the middle.
func (l *Look) lanes(s rps.Score, goal, width int) string {
	flag := " " + l.Text.Say("variant.first_to", goal) + " "
	half := (width - layout.Width(flag)) / 2
	length := half
	won := [2]string{l.bar, l.otherBar}
	open := l.track
	if 2*goal <= length && goal <= 10 { // The wins are few enough to count.
		length = goal
		won = [2]string{" " + l.inPlace, l.inPlace + " "}
		open = l.misplaced
	}
	lane := func(side rps.Side, wins int, tone style) (done, left string) {
		step := open
		if length == goal {
			step = strings.Replace(won[side], l.inPlace, open, 1)
		}
		filled := length * min(wins, goal) / goal
		return tone.paint(strings.Repeat(won[side], filled)), l.line.paint(strings.Repeat(step, length-filled))
	}
	leftDone, leftOpen := lane(rps.Left, s.Wins, l.good)
	rightDone, rightOpen := lane(rps.Right, s.Losses, l.bad)
	return layout.PadRight(leftDone+leftOpen, half) + l.muted.paint(flag) + layout.PadLeft(rightOpen+rightDone, half)
}

func (l *Look) throwButtons(r Round) []string {
	if r.ended() {
		return l.buttonRow([]string{l.Text.Say("results.see")}, 0)
	}
	if r.Watched {
		return l.say(l.muted, l.Text.Say("room.you_watch"))
	}
	keys := r.Keys
	chosen := slices.Index(ThrowOrder(), r.Chosen)
	if r.sharesKeyboard() {
		keys = friendKeys()
		chosen = -1
	}
	labels := each(ThrowOrder(), func(t rps.Throw) string { return keys[t] + " " + l.Text.Throw(t) })
	return l.buttonRow(labels, chosen)
}

func friendKeys() text.ThrowKeys { return text.ThrowKeys{"a/j", "d/l", "s/k"} }

func (l *Look) keyMeanings(r Round) []string {
	lead := l.Text.PaperKey(r.Keys)
	meanings := append(l.Text.KeyMeanings(r.Keys), text.Fact{Label: "tab", Value: l.Text.Say("help.use_initials")})
	if r.sharesKeyboard() {
		meanings = l.Text.KeyMeanings(friendKeys())
		lead = []string{l.Text.Say("rps.friend_keys")}
	}
	return layout.Fit(l.height-6,
		layout.Required(l.block(l.prose(lead...))...),
		layout.Gap(1),
		layout.Required(l.block(l.facts(l.accent, meanings, l.proseWidth()))...),
	)
}
