package ui

import (
	"errors"
	"strings"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/model/terminal/input"
	"caicai/views"
	"caicai/views/text"
)

// A NumberField is the entry of a board or a puzzle. It remembers why Enter did not take it.
type NumberField struct {
	*Field
	// Refusal is nil again from the next key on.
	Refusal error
	// stub is a text that was refused for being shorter than wanted.
	stub   string
	wanted int
}

// NewNumberField returns an empty entry.
func (c *Context) NewNumberField() *NumberField { return &NumberField{Field: c.NewField()} }

// ClearTransient implements TransientClearer.
func (f *NumberField) ClearTransient() { f.Refusal = nil }

// Submit hands the text to enter, and reports whether it was taken. wanted is the length of a whole entry.
func (f *NumberField) Submit(wanted int, enter func(typed string) error) bool {
	f.Refusal = enter(f.Value())
	f.stub = ""
	if f.Refusal != nil {
		f.Refuse(wanted)
		f.wanted = wanted
		if !f.spent {
			f.stub = f.Value()
		}
		return false
	}
	f.Clear()
	return true
}

// HandleKey lets a player finish an entry that was too short, or type a whole new one in its place.
func (f *NumberField) HandleKey(k input.Key) {
	f.Field.HandleKey(k)
	retyped, hasStub := strings.CutPrefix(f.Value(), f.stub)
	isWhole := len(retyped) == f.wanted && engine.HasOnlyDigits(retyped)
	switch {
	case !hasStub:
		f.stub = ""
	case f.stub != "" && isWhole:
		f.stub = ""
		f.input.SetValue(retyped)
	}
}

// Marked returns the field for drawing, given what is wrong with its text, if anything is. A fault is
// marked as soon as it is typed, unless more typing could mend it. It also returns the fault that is marked.
func (f *NumberField) Marked(problem error) (views.Entry, *guess.Refusal) {
	entry := f.Entry()
	fault, found := errors.AsType[*guess.Refusal](problem)
	if !found || f.Refusal == nil && fault.Reason == guess.TooShort {
		return entry, nil
	}
	entry.Refuse(f.c.Look.Text, fault)
	return entry, fault
}

// TypingActions describe the digits that can be typed, and bind Enter.
func TypingActions(digits guess.Range, verb text.ID, submit func()) []Action {
	return []Action{Describe(digits.String(), "help.type").Obvious(), Do("enter", verb, submit).Obvious()}
}

// A HistoryScroll is how many rows a board's history is scrolled back.
type HistoryScroll int

// Action binds up and down. hasEarlierRows reports whether there are rows above those in view.
func (back *HistoryScroll) Action(hasEarlierRows func() bool) Action {
	return On("up/down", "help.earlier", func(pressed string) {
		switch {
		case pressed == "down":
			*back = max(*back-1, 0)
		case hasEarlierRows():
			*back++
		}
	}).Minor()
}
