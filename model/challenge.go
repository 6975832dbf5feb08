package model

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/views"
)

// challengeScreen takes a friend's code.
type challengeScreen struct {
	field
	refused bool
}

func (a *app) askForCode() { a.push(&challengeScreen{field: a.newField()}) }

func (s *challengeScreen) page() views.Page {
	entry := s.entry()
	if s.refused {
		entry.Problem = s.app.look.Say("challenge.bad")
	}
	return s.app.look.Challenge(entry)
}

func (s *challengeScreen) actions() []action {
	return append([]action{do("enter", "help.play", s.enter), do("esc", "help.back", s.app.back)}, editingActions()...)
}

func (s *challengeScreen) settle() { s.refused = false }

// The dashes in a code are only there to make it easier to read.
func (s *challengeScreen) paste(code string) { s.field.paste(strings.ReplaceAll(code, "-", "")) }

func (s *challengeScreen) typed(k tea.KeyMsg) {
	if k.String() != "-" {
		s.field.typed(k)
	}
}

func (s *challengeScreen) enter() {
	challenge, err := guess.ParseChallenge(s.value())
	if s.refused = err != nil; !s.refused {
		s.app.open(s.app.player.Accept(challenge))
	}
}
