package model

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/views"
	"caicai/views/text"
)

type button struct {
	label text.ID
	press func()
}

// resultsScreen shows a finished game over a row of buttons.
type resultsScreen struct {
	*app
	draw    func(views.Choices) views.Page
	buttons []button
	chosen  int
	// strayDigits is set after digits, so that the Enter of one more guess,
	// typed without looking, does not wipe the result away.
	strayDigits bool
}

// showResults adds Menu and Quit to a game's own buttons.
func (a *app) showResults(buttons []button, draw func(views.Choices) views.Page) {
	buttons = append(buttons, button{"results.menu", a.home}, button{"results.quit", a.quit})
	a.push(&resultsScreen{app: a, draw: draw, buttons: buttons})
}

func (s *resultsScreen) page() views.Page {
	choices := views.Choices{Chosen: s.chosen}
	for _, b := range s.buttons {
		choices.Labels = append(choices.Labels, s.look.Say(b.label))
	}
	return s.draw(choices)
}

func (s *resultsScreen) actions() []action {
	return []action{
		on("left/right", "help.move", s.point).or("tab", "shift+tab"),
		do("enter", "help.choose", s.enter),
		on("up/down", "help.scroll", s.scrollOrPoint).or("k", "j").hidden(),
		on("home/end", "help.ends", s.scroll).hidden(),
		do("esc", "help.back", s.back),
		do("q", "help.quit", s.quit),
	}
}

func (s *resultsScreen) typed(k tea.KeyMsg) {
	s.strayDigits = k.Type == tea.KeyRunes && k.Runes[0] >= '0' && k.Runes[0] <= '9'
}

func (s *resultsScreen) point(pressed string) {
	s.chosen, s.strayDigits = cycle(s.chosen, len(s.buttons), pressed), false
}

func (s *resultsScreen) scrollOrPoint(pressed string) {
	if !s.tryScroll(pressed) {
		s.point(pressed)
	}
}

func (s *resultsScreen) enter() {
	if s.strayDigits {
		s.strayDigits = false
		return
	}
	s.buttons[s.chosen].press()
}
