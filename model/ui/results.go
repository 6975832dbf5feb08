package ui

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/model/terminal/input"
	"caicai/views"
	"caicai/views/text"
)

// A Choice is one of the buttons under a game's results.
type Choice struct {
	Label text.ID
	Press func()
}

// Results is a screen that shows a finished game over a row of buttons.
type Results struct {
	c       *Context
	draw    func(views.Choices) views.Page
	choices func() []Choice
	chosen  int
	// strayDigits is set after digits, so that the Enter of one more guess,
	// typed without looking, does not wipe the result away.
	strayDigits bool
}

// NewResults returns a results screen. It adds Menu to a game's own choices.
func (c *Context) NewResults(choices func() []Choice, draw func(views.Choices) views.Page) *Results {
	c.Send(Guard{})
	return &Results{c: c, draw: draw, choices: func() []Choice {
		return append(choices(), Choice{"results.menu", c.Sender(Home{})})
	}}
}

// Page implements Screen.
func (r *Results) Page() views.Page {
	choices := views.Choices{Chosen: r.chosen}
	for _, choice := range r.choices() {
		choices.Labels = append(choices.Labels, r.c.Say(choice.Label))
	}
	return r.draw(choices)
}

// Actions implements Screen.
func (r *Results) Actions() []Action { return r.ActionsWith(nil) }

// ActionsWith is Actions with others of a screen's own, which follow the keys of the buttons.
func (r *Results) ActionsWith(own []Action) []Action {
	buttons := []Action{
		On("left/right", "help.move", r.point).Or("tab", "shift+tab").Harmless(),
		Do("enter", "help.choose", r.enter),
	}
	return slices.Concat(buttons, own, []Action{
		On("up/down", "help.scroll", r.scrollOrPoint).Or("k", "j").Minor().Harmless().withRole(scrollRole),
		On("home/end", "help.ends", r.c.scroller(r)).Minor().Harmless(),
		r.c.BackAction(),
		Do("q", "help.quit", r.c.Sender(Quit{})),
	})
}

// HandleKey implements KeyHandler.
func (r *Results) HandleKey(k input.Key) {
	r.strayDigits = k.Type == tea.KeyRunes && k.Runes[0] >= '0' && k.Runes[0] <= '9'
}

func (r *Results) point(pressed string) {
	r.chosen = Cycle(r.chosen, len(r.choices()), pressed)
	r.strayDigits = false
}

func (r *Results) scrollOrPoint(pressed string) {
	if !r.c.Scroll(r.Page(), pressed) {
		r.point(pressed)
	}
}

func (r *Results) enter() {
	if r.strayDigits {
		r.strayDigits = false
		return
	}
	choices := r.choices()
	choices[min(r.chosen, len(choices)-1)].Press()
}
