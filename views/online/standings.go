package online

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"caicai/views"
	"caicai/views/layout"
)

// Standings is the state of the page that shows a whole race, for a number or through puzzles.
type Standings struct {
	Room
	Title string
	// NextRules describes the next race. It and the Choices are for when this one is over.
	NextRules []string
	Choices   views.Choices
}

// racerWidth holds a row of the standings, and scoreWidth its running score.
const racerWidth, scoreWidth = 36, 9

// Page draws a race for a projector: in large figures if there is room for
// everyone that way, and else in as many columns as fit.
func (s Standings) Page(l *views.Look) views.Page {
	race := s.DescribeRace(l)
	p := views.Page{Title: s.Title, Status: l.Text.Say("title.standings")}
	if s.Class != nil {
		p.Title = s.Class.Name
		p.Status = s.Title
	}
	if race.over {
		p.Status = l.Text.Say("title.results")
		p.Head = race.drawOutcome(l)
		p.Foot = l.ButtonRow(s.Choices.Labels, s.Choices.Chosen)
		if l.Tall() && s.Class == nil {
			next := l.CentredText(l.Muted, l.Text.Say("room.next", l.Dotted(s.NextRules...)))
			p.Foot = slices.Concat(next, s.drawRoll(l, 1), p.Foot)
		}
	} else {
		headline := layout.NonEmpty(layout.Wrap(race.headline, l.Width))
		p.Head = slices.Concat(l.CentredText(l.Strong, race.Summary), l.CentredBlock(headline))
	}
	if l.Tall() {
		p.Head = append(p.Head, "")
	}
	height := l.Height - len(p.Head) - len(p.Foot)
	everyoneFitsLarge := l.Tall() && l.Width >= 2*racerWidth && len(race.Racers)*(views.FigureLines+1) <= height
	switch {
	case s.Class != nil:
		p.Body = s.drawProjector(l, race, height)
	case everyoneFitsLarge:
		for _, r := range race.Racers {
			p.Body = slices.Concat(p.Body, l.CentredBlock(r.drawLarge(l)), []string{""})
		}
	default:
		p.Body = l.CentredBlock(race.drawColumns(l, height))
	}
	p.Body = layout.AtLeast(height, p.Body)
	return p
}

func (r Race) drawOutcome(l *views.Look) (lines []string) {
	if r.answer.Len() == 0 {
		return l.CentredText(l.Strong, cmp.Or(r.headline, r.Summary))
	}
	if l.Tall() {
		lines = l.CentredBlock(l.Figures(l.Good, r.answer.String()))
	}
	outcome := l.Text.Say("join.sentences", l.Text.Say("guess.answer", r.answer), r.headline)
	return append(lines, l.CentredText(l.Strong, strings.TrimSpace(outcome))...)
}

// drawColumns has the best racers in view.
func (r Race) drawColumns(l *views.Look, height int) []string {
	width := racerWidth
	if r.over {
		width = min(racerWidth+scoreWidth, l.Width-1)
	}
	rows := layout.Each(r.Racers, func(racer Racer) string { return racer.drawRow(l, width) })
	return inColumns(l, rows, width, height)
}

// drawLeaders draws the top of the standings, and the player's own row however low it is.
func drawLeaders(l *views.Look, racers []Racer, width, height int) []string {
	shown := slices.Clone(racers[:max(min(height, len(racers)), 0)])
	own := slices.IndexFunc(racers, func(r Racer) bool { return r.isYou })
	if own >= len(shown) && len(shown) > 0 {
		shown[len(shown)-1] = racers[own]
	}
	return layout.Each(shown, func(r Racer) string { return r.drawRow(l, min(width, racerWidth)) })
}

func (r Racer) drawRow(l *views.Look, width int) string {
	place := l.Line.Paint(l.Glyphs.Miss)
	if r.place > 0 {
		place = strconv.Itoa(r.place)
	}
	score := ""
	if width >= racerWidth+scoreWidth {
		score = l.Muted.Paint(r.score)
	}
	row := layout.PadLeft(place, 3) + " " + layout.PadRight(r.name, listedNameWidth) + r.tone.Paint(r.state)
	return layout.PadRight(ansi.Truncate(row, width, ""), width-layout.Width(score)) + score
}

// drawLarge draws a place in large figures, and a mark for each step made.
func (r Racer) drawLarge(l *views.Look) []string {
	const placeWidth, maxMarks = 2*views.FigureWidth + 2, 12
	place := []string{""}
	if r.place > 0 {
		place = l.Figures(l.Accent, strconv.Itoa(r.place))
	}
	place = layout.Each(place, func(line string) string { return layout.PadLeft(line, placeWidth) })
	marks := strings.Repeat(l.Glyphs.Slab+l.Glyphs.Slab+" ", min(r.steps, maxMarks))
	return layout.Beside(2, place, []string{
		layout.Spread(r.name, l.Muted.Paint(r.score), racerWidth+scoreWidth),
		"  " + r.tone.Paint(r.state),
		"  " + r.tone.Paint(marks),
	})
}
