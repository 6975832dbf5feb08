package rps

import (
	"caicai/engine/rps"
	"caicai/views"
	"caicai/views/layout"
	"caicai/views/text"
)

// Rules draws the rules of rock-paper-scissors.
func Rules(l *views.Look, setup rps.Setup, keys text.ThrowKeys) views.Page {
	how := l.Text.ThrowKeys(keys)
	if !setup.Opponent.IsComputer() {
		keys = friendKeys()
		how = l.Text.Say("rps.friend_keys")
	}
	var hands []string
	const (
		gap    = 2
		raised = true
	)
	if l.Width >= 3*handWidth+2*gap {
		var columns [][]string
		for _, t := range ThrowOrder() {
			caption := layout.Centre(l.Accent.Paint(keys[t])+"  "+l.Text.Throw(t), handWidth)
			columns = append(columns, append(drawHand(l, t, l.Accent, views.Unmirrored, raised), caption))
		}
		hands = append(l.CentredBlock(layout.Beside(gap, columns...)), "")
	}
	const (
		dropGap = iota + 1
		dropHands
		dropRival
	)
	return views.Page{Title: l.Text.Say("title.rps"), Status: l.Text.Say("title.rules"), Body: layout.Fit(l.Height,
		layout.Optional(dropHands, hands),
		layout.Required(drawRulesText(l)...),
		layout.Gap(dropGap),
		layout.Optional(dropRival, l.CentredText(l.Muted, l.Text.Say("rival_about."+text.ID(setup.Opponent)))),
		layout.Required(l.CentredText(l.Plain, how)...),
		layout.Required(l.CentredText(l.Accent, l.Text.Say("rules.good_luck"))...),
	)}
}

func drawRulesText(l *views.Look) []string {
	return l.CentredBlock(l.Prose(l.Text.Lines("rules.rps")...))
}

// ThrowOrder is the order on screen and of the keys 1, 2 and 3: 石头剪刀布.
func ThrowOrder() []rps.Throw { return []rps.Throw{rps.Rock, rps.Scissors, rps.Paper} }
