package views

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/views/text"
)

// RPSRules draws the rules of rock-paper-scissors.
func (l *Look) RPSRules(setup rps.Setup, keys text.ThrowKeys) Page {
	how := l.ThrowKeys(keys)
	if !setup.Opponent.IsComputer() {
		keys, how = friendKeys(), l.Say("rps.friend_keys")
	}
	var hands []string
	if l.width >= 3*handWidth+4 {
		var columns [][]string
		for _, t := range ThrowOrder() {
			caption := centre(l.accent.paint(keys[t])+"  "+l.Throw(t), handWidth)
			columns = append(columns, append(l.hand(t, l.accent, false, true), caption))
		}
		hands = append(l.block(beside(2, columns...)), "")
	}
	return Page{title: l.Say("title.rps"), status: l.Say("title.rules"), body: fit(l.height,
		part{2, hands},
		keep(l.rpsRules()...),
		gap(1),
		keep(l.say(l.muted, how)...),
		part{3, l.say(l.muted, l.Say("rival_about."+text.ID(setup.Opponent)))},
	)}
}

func (l *Look) rpsRules() []string { return l.block(l.prose(l.Lines("rules.rps")...)) }

// GuessRules draws the rules of guess the number, with a worked example.
func (l *Look) GuessRules(setup guess.Setup) Page {
	secret, examples := l.Examples()
	var worked []text.Fact
	for _, e := range examples {
		label := e.Guess.String() + "  " + l.clue(e.Clue)
		if l.width > 50 {
			label += "  " + l.pegs(e.Turn)
		}
		worked = append(worked, text.Fact{Label: label, Value: e.Why})
	}
	return Page{title: l.Say("title.guess"), status: l.Say("title.rules"), body: l.block(slices.Concat(
		l.prose(l.Printer.GuessRules(setup)...),
		[]string{""},
		l.legend(),
		l.section(l.Say("rules.example", secret), l.facts(l.plain, worked, l.proseWidth())...),
	))}
}

// ThrowOrder is the order on screen and of the keys 1, 2 and 3: 石头剪刀布.
func ThrowOrder() []rps.Throw { return []rps.Throw{rps.Rock, rps.Scissors, rps.Paper} }
