package views

import (
	"slices"
	"time"

	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/views/layout"
	"caicai/views/text"
)

// Ending is the state of the screen that shows a finished game.
type Ending struct {
	Game *guess.Game
	// Entry is the game as the store has it.
	Entry   store.Entry
	Placing text.Placing
	// Distribution is the record that the game is part of, if it counts.
	Distribution *store.GuessRecord
	// Streak and UntilNext are for a daily game. UntilNext is 0 unless it is today's.
	Streak    store.Streak
	UntilNext time.Duration
	// Turning is how many frames are left of the number's turning over.
	Turning int
	Choices Choices
}

// TurnFrames is how many frames one digit takes to turn over.
const TurnFrames = 2

// Results draws a finished game.
func (l *Look) Results(e Ending) Page {
	p := l.guessPage(e.Game, l.Dotted(append(l.Text.Origin(e.Entry.Origin), l.Text.Say("title.results"))...))
	p.foot = l.buttonRow(e.Choices.Labels, e.Choices.Chosen)
	height := l.height - len(p.foot)
	headline := l.headline(e)
	number := l.answer(e, false)
	if !l.tall() { // The headline gives the number too, and the guesses need the room.
		number = nil
	}
	evidence := l.evidence(e, height-len(number)-len(headline))
	if doubled := l.answer(e, true); len(doubled)+len(headline)+len(evidence)+2 <= height && layout.Widest(doubled) <= l.width {
		number = doubled
	}
	p.body = layout.Fit(height, layout.Required(l.block(number)...), layout.Gap(2), layout.Required(headline...), layout.Gap(1), layout.Required(evidence...))
	return p
}

// answer draws the number in large figures, as far as it has turned over.
func (l *Look) answer(e Ending, doubled bool) []string {
	answer := e.Game.Boards()[0].Answer
	tone := l.strong
	if e.Game.Boards()[0].Solved() {
		tone = l.good
	}
	var blocks [][]string
	for place := range answer.Len() {
		framesToGo := e.Turning - TurnFrames*(answer.Len()-1-place)
		switch {
		case framesToGo <= 0:
			blocks = append(blocks, tone.paintAll(l.figure(figure(answer.Digit(place)), doubled)))
		case framesToGo == 1:
			blocks = append(blocks, l.accent.paintAll(l.figure(edgeOn, doubled)))
		default:
			blocks = append(blocks, l.line.paintAll(l.figure(faceDown, doubled)))
		}
	}
	return layout.Beside(min((l.width-answer.Len()*figureWidth)/guess.MaxDigits, 2), blocks...)
}

// headline says how the game ended and where that stands.
func (l *Look) headline(e Ending) []string {
	g := e.Game
	tone := l.strong
	if g.Outcome() == guess.Won {
		tone = l.good
	}
	lines := l.say(tone, l.Text.Praised(l.Text.Ending(g), e.Entry.Guess.Result(), e.Placing.Rating))
	if text.UnfinishedRace(e.Entry) {
		lines = l.say(tone, l.Text.Say("race.unfinished"))
	}
	for _, line := range nonEmpty(append(l.Text.Aftermath(g), l.Text.Challenger(g), l.Text.Unshared(e.Entry))) {
		lines = append(lines, l.say(l.plain, line)...)
	}
	if first := g.Boards()[0]; len(first.Turns) > 0 && !first.Computer && g.Setup().Mode != guess.FriendMode {
		// It takes a line even while it is empty, so that nothing moves.
		lines = append(lines, l.sayDotted(l.plain, l.Text.Place(g, e.Placing)...)...)
	}
	if g.Setup().Mode == guess.DailyMode && e.Entry.Origin != store.Archive {
		daily := []string{l.Text.Say("daily.streak", e.Streak.Current, e.Streak.Best)}
		if e.UntilNext > 0 {
			daily = append(daily, l.Text.NextDaily(e.UntilNext))
		}
		lines = append(lines, l.sayDotted(l.plain, daily...)...)
	}
	return lines
}

// evidence draws the whole history, and beside or under it the distribution.
func (l *Look) evidence(e Ending, height int) []string {
	sheets := sheetsOf(e.Game)
	played := len(e.Game.Boards()[0].Turns)
	if played == 0 {
		return nil
	}
	for i, s := range sheets {
		if own := e.Game.OwnSecret(); s.Computer && own.Len() > 0 {
			s.Answer = own
		}
		sheets[i] = finishedSheet(s.Board, s.digits)
		sheets[i].slots = played
	}
	history := l.wholeHistories(sheets, l.captions(e.Game), height)
	if e.Distribution == nil || len(sheets) > 1 {
		return l.block(history)
	}
	const gap, narrowest, widest = 4, 28, 44
	total := e.Distribution.GuessTotal
	guesses := e.Game.Attempt().Guesses
	if width := min(l.width-layout.Widest(history)-gap, widest); width >= narrowest {
		return l.block(layout.Beside(gap, history, l.histogram(total, guesses, width)))
	}
	return slices.Concat(l.block(history), l.block(l.histogram(total, guesses, l.proseWidth())))
}
