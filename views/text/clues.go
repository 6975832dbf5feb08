package text

import (
	"errors"
	"strings"

	"caicai/engine/guess"
)

// An OptionNamer names an option as its reader knows it: Flag, or Printer.Setting.
type OptionNamer func(guess.Option) string

// Flag names an option as the command line does.
func Flag(o guess.Option) string { return "--" + strings.ReplaceAll(string(o), "_", "-") }

// Setting names an option as the setup screens do.
func (p *Printer) Setting(o guess.Option) string {
	return p.Say("solve.setting", p.Say("setup."+ID(o)))
}

// Unreadable says why a guess, a clue or a list of them was refused, and which
// option would allow it.
func (p *Printer) Unreadable(err error, name OptionNamer) string {
	why := p.Refusal(err)
	r, refused := errors.AsType[*guess.Refusal](err)
	if !refused {
		return why
	}
	if option, allowed := r.AllowedBy(); allowed {
		why = p.sentences(why, p.Say("solve.allowed_by", name(option)))
	}
	switch e, inList := errors.AsType[*guess.ClueError](err); {
	case !inList || r.Reason == guess.TooManyClues:
		return why
	case r.Reason == guess.NotClue:
		return p.Say("solve.not_clue", Excerpt(e.Typed))
	default:
		return p.Say("solve.refused", Excerpt(e.Typed), why)
	}
}

// NoNumberFits says why no number fits some turns, or returns "" if one does.
func (p *Printer) NoNumberFits(rules guess.Rules, turns []guess.Turn, name OptionNamer) string {
	conflict := rules.Conflict(turns)
	if conflict == nil {
		return ""
	}
	if option, fits := rules.AllowedBy(turns); fits {
		return p.sentences(p.Say("solve.none_fits"), p.Say("solve.fits_with", name(option)))
	}
	return p.Conflict(turns, conflict)
}
