package views

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"caicai/engine"
	"caicai/engine/guess"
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
	Choices        Choices
}

// racerWidth holds a row of the standings, and scoreWidth its running score.
const racerWidth, scoreWidth = 36, 9

// Standings draws a race for a projector: in large figures if there is room for
// everyone that way, and else in as many columns as fit.
func (l *Look) Standings(s Standings) Page {
	over := s.Over || s.Answer.Len() > 0
	p := Page{title: cmp.Or(s.Title, l.Text.Say("room_title.race")), status: l.Text.Say("title.standings")}
	if over {
		p.status = l.Text.Say("title.results")
		p.foot = l.buttonRow(s.Choices.Labels, s.Choices.Chosen)
		if l.tall() {
			p.foot = slices.Concat(l.say(l.muted, l.Text.Say("room.next", l.Dotted(s.NextRules...))), l.roll(s.Present, 1), p.foot)
		}
		p.head = l.outcomeOfRace(s)
	} else {
		p.head = slices.Concat(l.say(l.strong, cmp.Or(s.Summary, l.RaceSummary(s.Racers))), l.block(nonEmpty(layout.Wrap(s.Headline, l.width))))
	}
	if l.tall() {
		p.head = append(p.head, "")
	}
	height := l.height - len(p.head) - len(p.foot)
	everyoneFitsLarge := l.tall() && l.width >= 2*racerWidth && len(s.Racers)*(figureLines+1) <= height
	if everyoneFitsLarge {
		for _, r := range s.Racers {
			p.body = slices.Concat(p.body, l.block(l.largeRacer(r, over)), []string{""})
		}
	} else {
		p.body = l.block(l.racerColumns(s.Racers, height, over))
	}
	p.body = layout.AtLeast(height, p.body)
	return p
}

func (l *Look) outcomeOfRace(s Standings) (lines []string) {
	if s.Answer.Len() == 0 {
		return l.say(l.strong, cmp.Or(s.Headline, s.Summary))
	}
	if l.tall() {
		lines = l.block(l.figures(l.good, s.Answer.String()))
	}
	return append(lines, l.say(l.strong, strings.TrimSpace(l.Text.Say("join.sentences", l.Text.Say("guess.answer", s.Answer), s.Headline)))...)
}

// racerColumns has the best in view.
func (l *Look) racerColumns(racers []Racer, height int, scored bool) []string {
	width := racerWidth
	if scored {
		width = min(racerWidth+scoreWidth, l.width-1)
	}
	return l.inColumns(each(racers, func(r Racer) string { return l.racerRow(r, width, scored) }), width, height)
}

// RaceSummary says how many have found the number, and how many still play.
func (l *Look) RaceSummary(racers []Racer) string {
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
func (l *Look) leaders(racers []Racer, width, height int) []string {
	shown := slices.Clone(racers[:max(min(height, len(racers)), 0)])
	if own := slices.IndexFunc(racers, func(r Racer) bool { return r.You }); own >= len(shown) && len(shown) > 0 {
		shown[len(shown)-1] = racers[own]
	}
	return each(shown, func(r Racer) string { return l.racerRow(r, min(width, racerWidth), false) })
}

func (l *Look) racerState(r Racer) (state string, tone style) {
	switch {
	case r.Outcome == guess.Won:
		state = l.Text.Say("race.found_in", r.Guesses, text.Clock(int(r.Took.Seconds())))
		tone = l.good
	case r.Outcome == guess.UsedUp:
		state = l.Text.Say("standing.used_up")
		tone = l.muted
	case r.Outcome != guess.Undecided:
		state = l.Text.Say("race.stopped")
		tone = l.muted
	case r.Away > 0:
		return l.Text.Say("room.away", r.Away), l.bad
	default:
		state = l.Text.Say("guess.turn", r.Guesses+1)
		tone = l.plain
	}
	return cmp.Or(r.State, state), tone
}

func (l *Look) racerName(r Racer) string {
	if r.You {
		return l.pointed(r.Name, true)
	}
	return "  " + l.strong.paint(r.Name)
}

func (l *Look) racerRow(r Racer, width int, scored bool) string {
	place := l.line.paint(l.miss)
	score := ""
	if r.Place > 0 {
		place = strconv.Itoa(r.Place)
	}
	if scored && width >= racerWidth+scoreWidth {
		score = l.muted.paint(l.Text.Say("race.points", r.Score))
	}
	state, tone := l.racerState(r)
	row := layout.PadLeft(place, 3) + " " + layout.PadRight(l.racerName(r), engine.MaxNameWidth+3) + tone.paint(state)
	return layout.PadRight(ansi.Truncate(row, width, ""), width-layout.Width(score)) + score
}

// largeRacer draws a place in large figures, and a mark for each guess made.
func (l *Look) largeRacer(r Racer, scored bool) []string {
	const placeWidth, maxMarks = 2*figureWidth + 2, 12
	state, tone := l.racerState(r)
	place := []string{""}
	if r.Place > 0 {
		place = l.figures(l.accent, strconv.Itoa(r.Place))
	}
	name := l.racerName(r)
	if scored {
		name = layout.Spread(name, l.muted.paint(l.Text.Say("race.points", r.Score)), racerWidth+scoreWidth)
	}
	marks := tone.paint(strings.Repeat(l.slab+l.slab+" ", min(r.Guesses, maxMarks)))
	beside := []string{layout.PadRight(name, racerWidth+scoreWidth), "  " + tone.paint(state), "  " + marks}
	return layout.Beside(2, each(place, func(line string) string { return layout.PadLeft(line, placeWidth) }), beside)
}
