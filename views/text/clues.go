package text

import (
	"cmp"
	"errors"
	"strings"

	"caicai/engine/guess"
)

// An OptionNamer names a change of option as its reader knows it: Flag, or Printer.Setting.
type OptionNamer func(guess.Remedy) string

// Flag names a change of option as the command line does.
func Flag(r guess.Remedy) string {
	return withRange("--"+strings.ReplaceAll(string(r.Option), "_", "-"), r)
}

// Setting names a change of option as the setup screens do.
func (p *Printer) Setting(r guess.Remedy) string {
	return p.Say("solve.setting", withRange(p.Say("setup."+ID(r.Option)), r))
}

func withRange(name string, r guess.Remedy) string {
	if r.Option == guess.RangeOption {
		return name + " " + r.Range.String()
	}
	return name
}

// Unreadable says why a guess, a clue or a list of them was refused, and which
// option would allow it.
func (p *Printer) Unreadable(err error, name OptionNamer) string {
	why := p.Refusal(err)
	r, refused := errors.AsType[*guess.Refusal](err)
	if !refused {
		return why
	}
	if remedy, allowed := r.Remedy(); allowed {
		why = p.sentences(why, p.Say("solve.allowed_by", name(remedy)))
	}
	e, inList := errors.AsType[*guess.ClueError](err)
	if !inList || r.Reason == guess.TooManyClues {
		return why
	}
	if e.Fault != "" {
		why = p.Say("clue_fault."+ID(e.Fault), quoted(e.Typed))
	} else if e.Line != "" && e.Line != e.Typed {
		why = p.Say("solve.at_part", quoted(e.Typed), why)
	}
	line := quoted(cmp.Or(e.Line, e.Typed))
	if e.LineNumber > 0 {
		return p.Say("solve.refused_line", e.LineNumber, line, why)
	}
	return p.Say("solve.refused", line, why)
}

// quoted makes a line of a list fit to print. Only one far longer than any row is cut short.
func quoted(line string) string {
	const longest = 300
	return excerpt(strings.Join(strings.Fields(line), " "), longest)
}

// Readings shows how each row of a list was read.
func (p *Printer) Readings(list guess.ClueList) []string {
	lines := []string{p.Say("solve.read_as")}
	for i, turn := range list.Turns {
		lines = append(lines, "  "+p.Say("solve.reading", turn, quoted(list.Typed[i])))
	}
	return lines
}

// RefusalUnder is RefusalIn for a game in play. The classic game says only what is wrong.
func (p *Printer) RefusalUnder(setup guess.Setup, err error, name OptionNamer) string {
	if setup.Mode == guess.ClassicMode && setup.Rules == guess.Classic() {
		return p.Refusal(err)
	}
	return p.RefusalIn(setup.Mode, err, name)
}

// RefusalIn says why a move was refused, and which option of that mode would allow it.
// A wrong length is a slip in typing, so it names none.
func (p *Printer) RefusalIn(mode guess.Mode, err error, name OptionNamer) string {
	why := p.Refusal(err)
	if r, refused := errors.AsType[*guess.Refusal](err); refused {
		if remedy, allowed := r.Remedy(); allowed && remedy.Option != guess.DigitsOption && mode.Takes(remedy.Option) {
			return p.sentences(why, p.Say("refusal.new_game", name(remedy)))
		}
	}
	return why
}

// NoNumberFits says why no number fits some turns, or returns "" if one does.
func (p *Printer) NoNumberFits(rules guess.Rules, turns []guess.Turn, name OptionNamer) string {
	conflict := rules.Conflict(turns)
	if conflict == nil {
		return ""
	}
	remedy, fits := rules.Remedy(turns)
	switch {
	case !fits:
		return p.Conflict(turns, conflict)
	case remedy.Option == guess.LeadingZeroOption:
		return p.sentences(p.Say("solve.none_fits"), p.Say("solve.fits_with", name(remedy)))
	default: // Many a miscounted clue fits these by chance, so the conflict is still worth naming.
		return p.sentences(p.Conflict(turns, conflict), p.Say("solve.fits_with", name(remedy)))
	}
}
