package text

import (
	"slices"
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

// NotesFault says why no number agrees with some notes, where that is plain to see: in the grid
// itself, or in the number of a clue's digits that are in or out. Otherwise it is "".
func (p *Printer) NotesFault(b guess.Board, rules guess.Rules) string {
	known := b.Grid.With(rules.Grid())
	out := known.Out(rules.Digits)
	left := guess.AllDigits &^ out
	emptyPlace := slices.Index(known.Struck[:rules.Digits], guess.AllDigits)
	spelled, isSpelled := known.Number(rules.Digits)
	_, err := rules.Parse(spelled.String())
	switch {
	case emptyPlace >= 0:
		return p.Say("notes.empty_place", p.Ordinal(emptyPlace))
	case known.In&out != 0:
		return p.Say("notes.both_in_and_out", (known.In & out).List()[0])
	case known.In.Len() > rules.Digits:
		return p.Say("notes.too_many_in")
	case left.Len() < rules.Digits && !rules.Repeats:
		return p.Say("notes.too_few_left")
	case isSpelled && (err != nil || !known.Allows(spelled)):
		return p.Say("notes.no_number", spelled)
	}
	for _, turn := range b.Turns {
		own := guess.Digits(turn.Guess.DigitSet())
		if own&known.In != 0 && total(turn) == 0 {
			return p.Say("notes.none_of", turn.Guess)
		}
		if (own & known.In).Len() > total(turn) {
			return p.Say("notes.too_many_of", turn.Guess, p.inWords(total(turn)))
		}
		if !rules.Repeats && (own&^out).Len() < total(turn) {
			return p.Say("notes.too_few_of", turn.Guess, p.inWords(total(turn)))
		}
	}
	return ""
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
	if fault := p.NotesFault(b, rules); fault != "" {
		lines = append(lines, fault)
	}
	if spelled, isSpelled := b.Spelled(rules); isSpelled {
		lines = append(lines, p.Say("plain.spelled", spelled))
	}
	return lines
}
