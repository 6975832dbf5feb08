package online

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/views"
	"caicai/views/layout"
	"caicai/views/text"
)

// Racer is one row of a race's standings.
type Racer struct {
	Seat
	guess.Standing
	// State, if it is set, says how they are doing in place of the standing's own words.
	State string
}

// Standings is the state of the page that shows a whole race.
type Standings struct {
	Racers []Racer
	// Answer is set once the race is over. Choices are for then too, as are
	// the rules of the next race and who is Present for it.
	Answer    guess.Number
	NextRules []string
	Present   []Seat
	// Headline is about the reader.
	Headline string
	// A race that is not for one number has a Title and a Summary of its own, and says when it is Over.
	Title, Summary string
	Over           bool
	Choices        views.Choices
}

// racerWidth holds a row of the standings, and scoreWidth its running score.
const racerWidth, scoreWidth = 36, 9

// Page draws a race for a projector: in large figures if there is room for
// everyone that way, and else in as many columns as fit.
func (s Standings) Page(l *views.Look) views.Page {
	over := s.Over || s.Answer.Len() > 0
	p := views.Page{Title: cmp.Or(s.Title, l.Text.Say("room_title.race")), Status: l.Text.Say("title.standings")}
	if over {
		p.Status = l.Text.Say("title.results")
		p.Foot = l.ButtonRow(s.Choices.Labels, s.Choices.Chosen)
		if l.Tall() {
			p.Foot = slices.Concat(l.CentredText(l.Muted, l.Text.Say("room.next", l.Dotted(s.NextRules...))), drawRoll(l, s.Present, 1), p.Foot)
		}
		p.Head = s.drawOutcome(l)
	} else {
		p.Head = slices.Concat(l.CentredText(l.Strong, cmp.Or(s.Summary, RaceSummary(l, s.Racers))), l.CentredBlock(layout.NonEmpty(layout.Wrap(s.Headline, l.Width))))
	}
	if l.Tall() {
		p.Head = append(p.Head, "")
	}
	height := l.Height - len(p.Head) - len(p.Foot)
	everyoneFitsLarge := l.Tall() && l.Width >= 2*racerWidth && len(s.Racers)*(views.FigureLines+1) <= height
	if everyoneFitsLarge {
		for _, r := range s.Racers {
			p.Body = slices.Concat(p.Body, l.CentredBlock(largeRacer(l, r, over)), []string{""})
		}
	} else {
		p.Body = l.CentredBlock(racerColumns(l, s.Racers, height, over))
	}
	p.Body = layout.AtLeast(height, p.Body)
	return p
}

func (s Standings) drawOutcome(l *views.Look) (lines []string) {
	if s.Answer.Len() == 0 {
		return l.CentredText(l.Strong, cmp.Or(s.Headline, s.Summary))
	}
	if l.Tall() {
		lines = l.CentredBlock(l.Figures(l.Good, s.Answer.String()))
	}
	return append(lines, l.CentredText(l.Strong, strings.TrimSpace(l.Text.Say("join.sentences", l.Text.Say("guess.answer", s.Answer), s.Headline)))...)
}

// racerColumns has the best in view.
func racerColumns(l *views.Look, racers []Racer, height int, scored bool) []string {
	width := racerWidth
	if scored {
		width = min(racerWidth+scoreWidth, l.Width-1)
	}
	return inColumns(l, layout.Each(racers, func(r Racer) string { return racerRow(l, r, width, scored) }), width, height)
}

// RaceSummary says how many have found the number, and how many still play.
func RaceSummary(l *views.Look, racers []Racer) string {
	var found, playing int
	for _, r := range racers {
		if r.Outcome == guess.Won {
			found++
		}
		if r.Outcome == guess.Undecided {
			playing++
		}
	}
	return l.Dotted(l.Text.Say("race.found", found, len(racers)), l.Text.Say("race.playing", playing))
}

// leaders draws the top of the standings, and the player's own row however low it is.
func leaders(l *views.Look, racers []Racer, width, height int) []string {
	shown := slices.Clone(racers[:max(min(height, len(racers)), 0)])
	if own := slices.IndexFunc(racers, func(r Racer) bool { return r.You }); own >= len(shown) && len(shown) > 0 {
		shown[len(shown)-1] = racers[own]
	}
	return layout.Each(shown, func(r Racer) string { return racerRow(l, r, min(width, racerWidth), false) })
}

func racerState(l *views.Look, r Racer) (state string, tone views.Style) {
	switch {
	case r.Outcome == guess.Won:
		state = l.Text.Say("race.found_in", r.Guesses, text.Clock(int(r.Took.Seconds())))
		tone = l.Good
	case r.Outcome == guess.UsedUp:
		state = l.Text.Say("standing.used_up")
		tone = l.Muted
	case r.Outcome != guess.Undecided:
		state = l.Text.Say("race.stopped")
		tone = l.Muted
	case r.Away > 0:
		return l.Text.Say("room.away", r.Away), l.Bad
	default:
		state = l.Text.Say("guess.turn", r.Guesses+1)
		tone = l.Plain
	}
	return cmp.Or(r.State, state), tone
}

func racerName(l *views.Look, r Racer) string {
	if r.You {
		return l.Pointed(r.Name, true)
	}
	return "  " + l.Strong.Paint(r.Name)
}

func racerRow(l *views.Look, r Racer, width int, scored bool) string {
	place := l.Line.Paint(l.Glyphs.Miss)
	score := ""
	if r.Place > 0 {
		place = strconv.Itoa(r.Place)
	}
	if scored && width >= racerWidth+scoreWidth {
		score = l.Muted.Paint(l.Text.Say("race.points", r.Score))
	}
	state, tone := racerState(l, r)
	row := layout.PadLeft(place, 3) + " " + layout.PadRight(racerName(l, r), engine.MaxNameWidth+3) + tone.Paint(state)
	return layout.PadRight(ansi.Truncate(row, width, ""), width-layout.Width(score)) + score
}

// largeRacer draws a place in large figures, and a mark for each guess made.
func largeRacer(l *views.Look, r Racer, scored bool) []string {
	const placeWidth, maxMarks = 2*views.FigureWidth + 2, 12
	state, tone := racerState(l, r)
	place := []string{""}
	if r.Place > 0 {
		place = l.Figures(l.Accent, strconv.Itoa(r.Place))
	}
	name := racerName(l, r)
	if scored {
		name = layout.Spread(name, l.Muted.Paint(l.Text.Say("race.points", r.Score)), racerWidth+scoreWidth)
	}
	marks := tone.Paint(strings.Repeat(l.Glyphs.Slab+l.Glyphs.Slab+" ", min(r.Guesses, maxMarks)))
	beside := []string{layout.PadRight(name, racerWidth+scoreWidth), "  " + tone.Paint(state), "  " + marks}
	return layout.Beside(2, layout.Each(place, func(line string) string { return layout.PadLeft(line, placeWidth) }), beside)
}
