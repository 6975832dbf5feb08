package text

import (
	"strings"

	"caicai/engine/guess"
	"caicai/engine/reason"
)

// Outright says what a clue tells all alone, and which key writes that into the notes.
func (p *Printer) Outright(turn guess.Turn, rules guess.Rules) string {
	says := turn.Outright(rules)
	if says == guess.NothingOutright {
		return p.sentences(p.Say("notes.nothing_outright", turn.Guess), p.Say("notes.how_tick"))
	}
	return p.sentences(p.Say("notes."+ID(says), turn.Guess), p.Say("notes.how_write"))
}

// Notes words a board's notes, for those who cannot see the grid.
func (p *Printer) Notes(b guess.Board, rules guess.Rules) (lines []string) {
	if b.Supposing {
		lines = append(lines, p.Say("plain.supposing"))
	}
	known := b.Grid.With(rules.Grid())
	whole := reason.Claim{In: known.In, Out: known.Out(rules.Digits) & rules.Range.Digits()}
	if whole.In|whole.Out != 0 {
		lines = append(lines, p.Say("plain.notes_say", p.claim(whole)))
	}
	for place := range rules.Digits {
		open := strings.Join(each(known.Open(place).List(), p.digit), " ")
		if open == "" {
			open = p.Say("plain.no_digit")
		}
		lines = append(lines, p.Say("plain.could_be", p.Ordinal(place), open))
	}
	if len(b.Marks.Ticked) > 0 {
		lines = append(lines, p.Say("plain.ticked", p.rows(b.Marks.Ticked)))
	}
	if spelled, isSpelled := b.Spelled(rules); isSpelled {
		lines = append(lines, p.Say("plain.spelled", spelled))
	}
	return lines
}
