package guess

import (
	"strings"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/model/terminal/input"
	"caicai/model/ui"
	"caicai/views"
	guessview "caicai/views/guess"
)

type challengeScreen struct {
	c       *ui.Context
	field   *ui.Field
	refused bool
}

// NewChallenge returns the screen that takes a friend's code.
func NewChallenge(c *ui.Context) ui.Screen { return &challengeScreen{c: c, field: c.NewCodeField()} }

func (s *challengeScreen) Page() views.Page {
	entry := s.field.Entry()
	if s.refused {
		entry.Problem = s.c.Say("challenge.bad")
	}
	return guessview.Challenge(s.c.Look, entry)
}

func (s *challengeScreen) Actions() []ui.Action {
	return append([]ui.Action{ui.Do("enter", "help.play", s.enter), s.c.BackAction()}, ui.EditingActions()...)
}

func (s *challengeScreen) ClearTransient() { s.refused = false }

// Paste drops the dashes in a code, which are only there to make it easier to read.
func (s *challengeScreen) Paste(code string) {
	s.field.Paste(strings.ReplaceAll(engine.Fold(code), "-", ""))
}

func (s *challengeScreen) HandleKey(k input.Key) {
	if k.String() != "-" {
		s.field.HandleKey(k)
	}
}

func (s *challengeScreen) enter() {
	challenge, err := guess.ParseChallenge(s.field.Value())
	s.refused = err != nil
	if s.refused {
		s.field.Refuse(guess.CodeLength)
	} else {
		s.c.Send(s.c.IntroduceChallenge(challenge))
	}
}
