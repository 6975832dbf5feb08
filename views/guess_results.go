package views

import (
	"slices"
	"strings"
	"time"

	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/views/internal/layout"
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
	p := l.guessPage(e.Game, l.Dotted(append(l.Origin(e.Entry.Origin), l.Say("title.results"))...))
	p.foot = l.buttonRow(e.Choices.Labels, e.Choices.Chosen)
	height, headline := l.height-len(p.foot), l.headline(e)
	number := l.answer(e, l.large)
	evidence := l.evidence(e, height-len(number)-len(headline))
	if doubled := l.answer(e, true); len(doubled)+len(headline)+len(evidence)+2 <= height && layout.Widest(doubled) <= l.width {
		number = doubled
	}
	p.body = layout.Fit(height, layout.Required(l.block(number)...), layout.Gap(2), layout.Required(headline...), layout.Gap(1), layout.Required(evidence...))
	return p
}

// answer draws the number in large figures, as far as it has turned over.
func (l *Look) answer(e Ending, doubled bool) []string {
	answer, tone := e.Game.Boards()[0].Answer, l.near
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
	g, tone := e.Game, l.strong
	if g.Outcome() == guess.Won {
		tone = l.good
	}
	lines := l.say(tone, l.Ending(g))
	if text.UnfinishedRace(e.Entry) {
		lines = l.say(tone, l.Say("race.unfinished"))
	}
	for _, line := range nonEmpty(append(l.Aftermath(g), l.Challenger(g), l.Unshared(e.Entry))) {
		lines = append(lines, l.say(l.near, line)...)
	}
	if first := g.Boards()[0]; len(first.Turns) > 0 && !first.Computer && g.Setup().Mode != guess.FriendMode {
		// It takes a line even while it is empty, so that nothing moves.
		lines = append(lines, l.sayDotted(l.plain, l.Place(g, e.Placing)...)...)
	}
	if g.Setup().Mode == guess.DailyMode && e.Entry.Origin != store.Archive {
		daily := []string{l.Say("daily.streak", e.Streak.Current, e.Streak.Best)}
		if e.UntilNext > 0 {
			daily = append(daily, l.NextDaily(e.UntilNext))
		}
		lines = append(lines, l.sayDotted(l.plain, daily...)...)
	}
	return lines
}

// sayDotted is say for a list of parts, none of which is broken if it can be helped.
func (l *Look) sayDotted(tone style, parts ...string) []string {
	lines := []string{""}
	for _, part := range parts {
		if longer := l.Dotted(lines[len(lines)-1], part); layout.Width(longer) <= l.width {
			lines[len(lines)-1] = longer
		} else {
			lines = append(lines, part)
		}
	}
	return l.say(tone, strings.Join(lines, "\n"))
}

// evidence draws the whole history, and beside or under it the legend and the distribution.
func (l *Look) evidence(e Ending, height int) []string {
	sheets, played := sheetsOf(e.Game), len(e.Game.Boards()[0].Turns)
	if played == 0 {
		return nil
	}
	for i, s := range sheets {
		if own := e.Game.OwnSecret(); s.Computer && own.Len() > 0 {
			s.Answer, sheets[i].Answer = own, own
		}
		sheets[i].slots = played
		sheets[i].Notes = [10]guess.Mark{}
		sheets[i].credited = s.Answer.Len() > 0 && s.Conflict == nil
	}
	history := l.sheetsBeside(sheets, l.captions(e.Game), height, 0)
	if !l.sharedForm(sheets, 0, height).large {
		history = l.part(l.width, l.height).sheetsBeside(sheets, l.captions(e.Game), played+tableChrome+1, 0)
		if len(history) > height && len(sheets) == 1 && len(history) == played+tableChrome {
			history = slices.Delete(history, 1, 3) // The table loses its heading, and the rule under that.
		}
	}
	const gap = 4
	width := min(l.width-layout.Widest(history)-gap, 44)
	beside := width >= layout.Widest(l.legend())
	if !beside {
		width = l.proseWidth()
	}
	var distribution []string
	if e.Distribution != nil && len(sheets) == 1 {
		distribution = l.histogram(e.Distribution.GuessTotal, e.Game.Attempt().Guesses, width)
	}
	if beside {
		side := layout.Fit(height, layout.Required(distribution...), layout.Gap(2), layout.Optional(1, l.legend()))
		return l.block(layout.Beside(gap, history, side))
	}
	return layout.Fit(height, layout.Required(l.block(history)...), layout.Required(l.block(distribution)...), layout.Optional(1, l.block(l.legend())))
}
