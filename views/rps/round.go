// Package rps draws the screens of rock-paper-scissors.
package rps

import (
	"slices"
	"strconv"
	"strings"

	"caicai/engine/rps"
	"caicai/views"
	"caicai/views/layout"
	"caicai/views/text"
)

// CountFrames is the length of the one-two-three count: the hands go up and
// down once for each beat.
const CountFrames = 6

const (
	// maxScoreboardWidth is the width of the scoreboard where there is room, and of all that lines up with it.
	maxScoreboardWidth = 64
	// maxCountedWins is the highest goal whose wins are drawn as marks to be counted, and not as a bar.
	maxCountedWins = 10
	// headAndFootLines is what the list of keys leaves for the scoreboard and the buttons.
	headAndFootLines = 6
)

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

// Page draws a match in play.
func (r Round) Page(l *views.Look) views.Page {
	number := r.Score.Rounds()
	if !r.ended() {
		number++
	}
	p := matchPage(l, r.Match, l.Text.Say("rps.round", number))
	if r.Apart { // The scoreboard names the opponent.
		p.Detail = l.Text.MatchLength(r.Match.Setup())
	}
	p.Head = drawScoreboard(l, r.Match, r.Score)
	p.Foot = r.drawThrowButtons(l)
	if seal := r.seal(); seal != "" && r.Panel == SealsPanel {
		p.Foot = slices.Concat(l.CentredLines(l.Muted.Paint(l.Text.Say("rps.seal_now", seal))), p.Foot)
	}
	switch r.Panel {
	case ScorePanel, SealsPanel:
		fillReport(l, &p, r.Match, nil, r.Panel == SealsPanel)
	case KeysPanel:
		p.Body = r.drawKeyMeanings(l)
	case RulesPanel:
		p.Body = drawRulesText(l)
	case HandsPanel:
		if l.Large {
			fillLargeStage(l, &p, r)
		} else {
			p.Body = r.drawStage(l, l.Height-len(p.Head)-len(p.Foot))
		}
	}
	return p
}

func drawScoreboard(l *views.Look, m *rps.Match, s rps.Score) []string {
	player, opponent := l.Text.Sides(m)
	width := min(l.Width, maxScoreboardWidth)
	left := l.Strong.Paint(player) + "  " + l.Good.Paint(strconv.Itoa(s.Wins))
	right := l.Bad.Paint(strconv.Itoa(s.Losses)) + "  " + l.Strong.Paint(opponent)
	between := l.Muted.Paint(l.Dotted(l.Text.Say("score.ties", s.Ties), l.Text.Say("score.rounds", s.Rounds())))
	side := max(layout.Width(left), layout.Width(right))
	if 2*side+layout.Width(between)+len("  ") > width {
		return l.CentredLines(layout.Spread(left, right, width), between)
	}
	line := layout.PadRight(left, side) + layout.Centre(between, width-2*side) + layout.PadLeft(right, side)
	if goal := m.Setup().FirstTo; goal > 0 {
		return l.CentredLines(line, drawLanes(l, s, goal, width))
	}
	return l.CentredLines(line, drawScoreBar(l, s, width))
}

func drawScoreBar(l *views.Look, s rps.Score, width int) string {
	if s.Rounds() == 0 {
		return l.Line.Paint(strings.Repeat(l.Glyphs.Track, width))
	}
	wins := width * s.Wins / s.Rounds()
	notLost := width * (s.Wins + s.Ties) / s.Rounds()
	return l.Good.Paint(strings.Repeat(l.Glyphs.Bar, wins)) +
		l.Line.Paint(strings.Repeat(l.Glyphs.Track, notLost-wins)) +
		l.Bad.Paint(strings.Repeat(l.Glyphs.OtherBar, width-notLost))
}

// drawLanes draws each side's progress toward a goal in the middle.
func drawLanes(l *views.Look, s rps.Score, goal, width int) string {
	flag := " " + l.Text.Say("variant.first_to", goal) + " "
	half := (width - layout.Width(flag)) / 2
	length := half
	won := [2]string{l.Glyphs.Bar, l.Glyphs.OtherBar}
	open := l.Glyphs.Track
	if 2*goal <= length && goal <= maxCountedWins {
		length = goal
		won = [2]string{" " + l.Glyphs.InPlace, l.Glyphs.InPlace + " "}
		open = l.Glyphs.Misplaced
	}
	lane := func(side rps.Side, wins int, tone views.Style) (done, left string) {
		step := open
		if length == goal {
			step = strings.Replace(won[side], l.Glyphs.InPlace, open, 1)
		}
		filled := length * min(wins, goal) / goal
		return tone.Paint(strings.Repeat(won[side], filled)), l.Line.Paint(strings.Repeat(step, length-filled))
	}
	leftDone, leftOpen := lane(rps.Left, s.Wins, l.Good)
	rightDone, rightOpen := lane(rps.Right, s.Losses, l.Bad)
	return layout.PadRight(leftDone+leftOpen, half) + l.Muted.Paint(flag) + layout.PadLeft(rightOpen+rightDone, half)
}

func (r Round) drawThrowButtons(l *views.Look) []string {
	if r.ended() {
		return l.ButtonRow([]string{l.Text.Say("results.see")}, 0)
	}
	if r.Watched {
		return l.CentredText(l.Muted, l.Text.Say("room.you_watch"))
	}
	keys := r.Keys
	chosen := slices.Index(ThrowOrder(), r.Chosen)
	if r.sharesKeyboard() {
		keys = friendKeys()
		chosen = -1
	}
	labels := layout.Each(ThrowOrder(), func(t rps.Throw) string { return keys[t] + " " + l.Text.Throw(t) })
	return l.ButtonRow(labels, chosen)
}

func friendKeys() text.ThrowKeys { return text.ThrowKeys{"a/j", "d/l", "s/k"} }

func (r Round) drawKeyMeanings(l *views.Look) []string {
	lead := l.Text.PaperKey(r.Keys)
	meanings := append(l.Text.KeyMeanings(r.Keys), text.Fact{Label: "tab", Value: l.Text.Say("help.use_initials")})
	if r.sharesKeyboard() {
		meanings = l.Text.KeyMeanings(friendKeys())
		lead = []string{l.Text.Say("rps.friend_keys")}
	}
	return layout.Fit(l.Height-headAndFootLines,
		layout.Required(l.CentredBlock(l.Prose(lead...))...),
		layout.Gap(1),
		layout.Required(l.CentredBlock(l.FactTable(l.Accent, meanings, l.ProseWidth()))...),
	)
}
