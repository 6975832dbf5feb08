package guess

import (
	"slices"
	"time"

	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/views"
	"caicai/views/board"
	"caicai/views/layout"
	"caicai/views/text"
)

// Results is the state of the screen that shows a finished game.
type Results struct {
	Game *guess.Game
	// Entry is the game as the store has it.
	Entry   store.Entry
	Placing text.Placing
	// Unmarked leaves the skill, the luck and the solver's own game to the review.
	Unmarked bool
	// Distribution is the record that the game is part of, if it counts.
	Distribution *store.GuessRecord
	// Streak and UntilNext are for a daily game. UntilNext is 0 unless it is today's.
	Streak    store.Streak
	UntilNext time.Duration
	// Turning is how many frames are left of the number's turning over.
	Turning int
	Choices views.Choices
}

// TurnFrames is how many frames one digit takes to turn over.
const TurnFrames = 2

// Page draws a finished game.
func (r Results) Page(l *views.Look) views.Page {
	p := gamePage(l, r.Game, l.Dotted(append(l.Text.Origin(r.Entry.Origin), l.Text.Say("title.results"))...))
	p.Foot = l.ButtonRow(r.Choices.Labels, r.Choices.Chosen)
	height := l.Height - len(p.Foot)
	headline := r.drawHeadline(l)
	number := r.drawAnswer(l, views.NormalSize)
	if !l.Tall() { // The headline gives the number too, and the guesses need the room.
		number = nil
	}
	evidence := r.drawHistoryAndDistribution(l, height-len(number)-len(headline))
	const gapLines = 2
	doubled := r.drawAnswer(l, views.DoubleSize)
	if len(doubled)+len(headline)+len(evidence)+gapLines <= height && layout.Widest(doubled) <= l.Width {
		number = doubled
	}
	const (
		dropLowerGap = iota + 1
		dropUpperGap
	)
	p.Body = layout.Fit(height,
		layout.Required(l.CentredBlock(number)...),
		layout.Gap(dropUpperGap),
		layout.Required(headline...),
		layout.Gap(dropLowerGap),
		layout.Required(evidence...),
	)
	return p
}

// drawAnswer draws the number in large figures, as far as it has turned over.
func (r Results) drawAnswer(l *views.Look, doubled bool) []string {
	answer := r.Game.Boards()[0].Answer
	tone := l.Strong
	if r.Game.Boards()[0].Solved() {
		tone = l.Good
	}
	var blocks [][]string
	for place := range answer.Len() {
		framesToGo := r.Turning - TurnFrames*(answer.Len()-1-place)
		switch {
		case framesToGo <= 0:
			blocks = append(blocks, tone.PaintAll(l.Figure(views.Figure(answer.Digit(place)), doubled)))
		case framesToGo == 1:
			blocks = append(blocks, l.Accent.PaintAll(l.Figure(views.EdgeOn, doubled)))
		default:
			blocks = append(blocks, l.Line.PaintAll(l.Figure(views.FaceDown, doubled)))
		}
	}
	spare := l.Width - answer.Len()*views.FigureWidth
	return layout.Beside(min(spare/guess.MaxDigits, views.FigureGap), blocks...)
}

// drawHeadline says how the game ended and where that stands.
func (r Results) drawHeadline(l *views.Look) []string {
	g := r.Game
	tone := l.Strong
	if g.Outcome() == guess.Won {
		tone = l.Good
	}
	lines := l.CentredText(tone, l.Text.Praised(l.Text.Ending(g), r.Entry.Guess.Result(), r.Placing.Rating))
	if text.UnfinishedRace(r.Entry) {
		lines = l.CentredText(tone, l.Text.Say("race.unfinished"))
	}
	for _, line := range layout.NonEmpty(append(l.Text.Aftermath(g), l.Text.Challenger(g), l.Text.Unshared(r.Entry))) {
		lines = append(lines, l.CentredText(l.Plain, line)...)
	}
	placing := r.Placing
	if r.Unmarked {
		placing = text.Placing{Record: placing.Record}
	}
	if first := g.Boards()[0]; len(first.Turns) > 0 && !first.Computer && g.Setup().Mode != guess.FriendMode {
		// It takes a line even while it is empty, so that nothing moves.
		lines = append(lines, l.CentredParts(l.Plain, l.Text.Place(g, placing)...)...)
	}
	if g.Setup().Mode == guess.DailyMode && r.Entry.Origin != store.Archive {
		daily := []string{l.Text.Say("daily.streak", r.Streak.Current, r.Streak.Best)}
		if r.UntilNext > 0 {
			daily = append(daily, l.Text.NextDaily(r.UntilNext))
		}
		lines = append(lines, l.CentredParts(l.Plain, daily...)...)
	}
	return lines
}

// drawHistoryAndDistribution draws the whole history, and beside or under it the distribution.
func (r Results) drawHistoryAndDistribution(l *views.Look, height int) []string {
	histories := board.HistoriesOf(r.Game)
	played := len(r.Game.Boards()[0].Turns)
	if played == 0 {
		return nil
	}
	for i, h := range histories {
		if own := r.Game.OwnSecret(); h.Computer && own.Len() > 0 {
			h.Answer = own
		}
		histories[i] = board.FinishedHistory(h.Board, h.Digits)
		histories[i].Slots = played
	}
	history := board.DrawWhole(l, histories, drawCaptions(l, r.Game), height)
	if r.Distribution == nil || len(histories) > 1 {
		return l.CentredBlock(history)
	}
	const (
		gap               = 4
		minHistogramWidth = 28
		maxHistogramWidth = 44
	)
	total := r.Distribution.GuessTotal
	guesses := r.Game.Attempt().Guesses
	if width := min(l.Width-layout.Widest(history)-gap, maxHistogramWidth); width >= minHistogramWidth {
		return l.CentredBlock(layout.Beside(gap, history, l.Histogram(total, guesses, width)))
	}
	return slices.Concat(l.CentredBlock(history), l.CentredBlock(l.Histogram(total, guesses, l.ProseWidth())))
}
