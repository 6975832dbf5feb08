package guess

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/terminal/input"
	"caicai/model/ui"
	"caicai/views"
	guessview "caicai/views/guess"
)

// rulesScreen is the page of rules on the way into a game. A digit starts the game, and the first guess with it.
type rulesScreen struct {
	*ui.Document
	c    *ui.Context
	next play.GameRequest
}

// NewRules returns the page of rules.
func NewRules(c *ui.Context, r ui.GuessRules) ui.Screen {
	c.Player.LearnRules(store.GuessKind)
	page := c.NewDocument(func() views.Page {
		if r.Ranked {
			return guessview.RaceRules(c.Look, r.Setup)
		}
		return guessview.Rules(c.Look, r.Setup)
	}, r.Next)
	if r.Next == nil || !c.OpensAtGuess(r.Setup, r.Next) {
		return page
	}
	return &rulesScreen{Document: page, c: c, next: r.Next}
}

func (s *rulesScreen) Actions() []ui.Action {
	return append([]ui.Action{ui.Describe("0-9", "help.guess")}, s.Document.Actions()...)
}

func (s *rulesScreen) HandleKey(k input.Key) {
	if k.Type == tea.KeyRunes {
		s.Paste(string(k.Runes))
	}
}

func (s *rulesScreen) Paste(pasted string) {
	digits := engine.FoldNumber(pasted)
	if digits != "" && engine.HasOnlyDigits(digits) {
		s.c.Send(s.next)
		s.c.Send(ui.PassOn{Keys: input.Typing(digits, s.c.Player.Now())})
	}
}
