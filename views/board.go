package views

import (
	"slices"

	"caicai/engine/guess"
)

// Board is the state of the guess-the-number screen.
type Board struct {
	Game  *guess.Game
	Entry Entry
	// Question, if there is one, takes the entry's place.
	Question *Question
	// Back is how many rows the history is scrolled back.
	Back int
}

func sheetOf(g *guess.Game) sheet {
	s := sheet{turns: g.Turns(), digits: g.Setup().Digits, slots: g.Setup().Max}
	if s.slots == 0 {
		s.slots = max(len(s.turns)+1, 9)
	}
	return s
}

// Board draws a game in play.
func (l *Look) Board(b Board) Page {
	p := Page{title: l.Say("title.guess"), status: l.Progress(b.Game)}
	if l.width >= maxContentWidth-4 && l.height >= 13 {
		p.body = l.wideBoard(b)
	} else {
		p.body = l.stackedBoard(b)
	}
	return p
}

// HasEarlierRows reports whether the history can be scrolled further back.
func (l *Look) HasEarlierRows(b Board) bool {
	shown := l.Board(b).body
	b.Back++
	return !slices.Equal(shown, l.Board(b).body)
}

// wideBoard has the history on the left and everything else on the right.
func (l *Look) wideBoard(b Board) []string {
	history := l.table(sheetOf(b.Game), l.height, b.Back)
	width := min(l.width-widest(history[:1])-4, 40)
	panel := l.panel(b, width, true)
	side := fit(l.height, keep(atLeast(9, panel)...), gap(2), part{1, l.legend()}, keep(spaces(width)))
	return l.block(beside(4, history, side))
}

// stackedBoard has the history above the entry.
func (l *Look) stackedBoard(b Board) []string {
	panel := l.centred(l.panel(b, l.width, l.tall())...)
	if l.tall() {
		panel = atLeast(6, panel)
	}
	panel = atLeast(4, panel)
	history := l.history(sheetOf(b.Game), l.width, l.height-len(panel), b.Back)
	return fit(l.height, keep(l.block(history)...), gap(1), keep(panel...))
}

// panel draws what the game is asking for.
func (l *Look) panel(b Board, width int, boxed bool) []string {
	if b.Question != nil {
		return l.question(*b.Question, width, boxed)
	}
	rules := b.Game.Setup().Rules
	return slices.Concat(
		wrap(l.Prompt(rules), width),
		l.entry(b.Entry, rules.Digits, width, boxed),
		l.bad.paintAll(wrap(b.Entry.Problem, width)),
	)
}

// GuessResults draws a finished game.
func (l *Look) GuessResults(g *guess.Game, c Choices) Page {
	p := Page{title: l.Say("title.guess"), status: l.Say("title.results"), foot: l.buttonRow(c.Labels, c.Chosen)}
	headline := l.say(l.good, l.Ending(g))
	if g.Outcome() != guess.Won {
		headline = slices.Concat(l.say(l.strong, l.Ending(g)), l.say(l.near, l.Answer(g)))
	}
	var history []string
	if s := sheetOf(g); len(s.turns) > 0 {
		s.slots = len(s.turns)
		history = l.block(l.history(s, l.proseWidth(), s.slots+tableChrome, 0))
	}
	p.body = fit(l.height-len(p.foot), keep(headline...), gap(1), keep(history...))
	return p
}
