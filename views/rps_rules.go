package views

import (
	"caicai/engine/rps"
	"caicai/views/layout"
	"caicai/views/text"
)

// RPSRules draws the rules of rock-paper-scissors.
func (l *Look) RPSRules(setup rps.Setup, keys text.ThrowKeys) Page {
	how := l.Text.ThrowKeys(keys)
	if !setup.Opponent.IsComputer() {
		keys = friendKeys()
		how = l.Text.Say("rps.friend_keys")
	}
	var hands []string
	if l.width >= 3*handWidth+4 {
		var columns [][]string
		for _, t := range ThrowOrder() {
			caption := layout.Centre(l.accent.paint(keys[t])+"  "+l.Text.Throw(t), handWidth)
			columns = append(columns, append(l.hand(t, l.accent, false, true), caption))
		}
		hands = append(l.block(layout.Beside(2, columns...)), "")
	}
	return Page{title: l.Text.Say("title.rps"), status: l.Text.Say("title.rules"), body: layout.Fit(l.height,
		layout.Optional(2, hands),
		layout.Required(l.rpsRules()...),
		layout.Gap(1),
		layout.Optional(3, l.say(l.muted, l.Text.Say("rival_about."+text.ID(setup.Opponent)))),
		layout.Required(l.say(l.plain, how)...),
		layout.Required(l.say(l.accent, l.Text.Say("rules.good_luck"))...),
	)}
}

func (l *Look) rpsRules() []string { return l.block(l.prose(l.Text.Lines("rules.rps")...)) }

// ThrowOrder is the order on screen and of the keys 1, 2 and 3: 石头剪刀布.
func ThrowOrder() []rps.Throw { return []rps.Throw{rps.Rock, rps.Scissors, rps.Paper} }
