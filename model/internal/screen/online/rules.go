package online

import (
	"slices"

	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/internal/room"
	"caicai/model/internal/ui"
	"caicai/views"
)

// gameRules shows and changes the rules of one game, in any kind of room that plays it.
type gameRules interface {
	describe(*views.Look) []string
	page() ui.Route
	// options are the lines of a form that changes the rules.
	options(*ui.Context) []ui.Option
	value() room.Rules
}

func rulesOf(rules room.Rules) gameRules {
	if rules.Kind.Descriptor().Plays == store.MatchKind {
		return &matchRules{rules: rules, format: rules.Match.Format()}
	}
	return &guessRules{rules: rules}
}

type matchRules struct {
	rules  room.Rules
	format rps.Format
}

func (r *matchRules) describe(look *views.Look) []string { return look.MatchLength(r.rules.Match) }

// page has the default setup for the sake of its keys, which are not those of two at one keyboard.
func (r *matchRules) page() ui.Route { return ui.MatchRules{Setup: rps.DefaultSetup()} }

func (r *matchRules) options(c *ui.Context) []ui.Option {
	return c.LengthOptions(&r.rules.Match, &r.format)
}

func (r *matchRules) value() room.Rules { return r.rules }

type guessRules struct{ rules room.Rules }

func (r *guessRules) describe(look *views.Look) []string {
	setup := r.rules.Guess
	parts := look.Differences(setup)
	if setup.Digits == guess.Classic().Digits {
		parts = slices.Insert(parts, 0, look.Say("variant.digits", setup.Digits))
	}
	if setup.Max == 0 {
		return append(parts, look.Say("variant.no_limit"))
	}
	return append(parts, look.Say("variant.limit", setup.Max))
}

func (r *guessRules) page() ui.Route {
	return ui.GuessRules{Setup: r.rules.Guess, Ranked: r.rules.Kind.Descriptor().Scoring == room.ByPlace}
}

func (r *guessRules) options(c *ui.Context) []ui.Option {
	return c.GuessOptions(&r.rules.Guess, r.rules.Takes)
}

func (r *guessRules) value() room.Rules { return r.rules.WithGuess(r.rules.Guess) }

func (s *roomScreen) showRules() { s.c.Send(rulesOf(s.view.Rules).page()) }

// NewRules returns the form that changes a room's rules.
func NewRules(c *ui.Context, current room.Rules) ui.Screen {
	rules := rulesOf(current)
	done := func() { c.Send(ui.Reply{Msg: room.SetRules{Rules: rules.value()}}) }
	return c.NewForm("menu.options", func() []ui.Option {
		options := rules.options(c)
		for i := range options {
			options[i].Verb, options[i].Choose = "help.done", done
		}
		return options
	})
}
