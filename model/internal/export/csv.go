package export

import (
	"encoding/csv"
	"encoding/hex"
	"io"
	"slices"
	"strconv"

	"caicai/engine/guess"
	"caicai/engine/rps"
)

// csvEncoder writes a row for each move. No cell holds a player's own text, so
// none can be taken for a formula.
type csvEncoder struct {
	out     *csv.Writer
	columns []string
}

type cells map[string]string

func newCSV(out io.Writer) encoder {
	c := &csvEncoder{csv.NewWriter(out), []string{
		"id", "game", "started", "finished", "origin", "outcome", "assisted",
		"opponent", "first_to", "rounds", "mode", "digits", "leading_zero", "hard", "remind", "max", "strength", "day",
		"move", "kind", "player_throw", "opponent_throw", "nonce", "habit", "seat", "number", "clue", "digit",
	}}
	_ = c.out.Write(c.columns) // end reports any error
	return c
}

func (c *csvEncoder) row(h header, move int, parts ...cells) error {
	row := append(make([]string, 0, len(c.columns)), h.ID, h.Game, h.Started, h.Finished, string(h.Origin), h.Outcome, strconv.FormatBool(h.Assisted))
	row = row[:len(c.columns)]
	for _, part := range append(parts, cells{"move": strconv.Itoa(move + 1)}) {
		for name, value := range part {
			row[slices.Index(c.columns, name)] = value
		}
	}
	return c.out.Write(row)
}

func (c *csvEncoder) match(g game[rps.Setup, rps.Event]) error {
	s := g.Setup
	setup := cells{"opponent": string(s.Opponent), "first_to": strconv.Itoa(s.FirstTo), "rounds": strconv.Itoa(s.Rounds)}
	for i, e := range g.Moves {
		move := cells{"kind": string(e.Kind), "habit": string(e.Habit)}
		if e.Round != nil {
			move["player_throw"], move["opponent_throw"] = e.Player.String(), e.Opponent.String()
			if e.Seal() != "" {
				move["nonce"] = hex.EncodeToString(e.Nonce[:])
			}
		}
		if err := c.row(g.header, i, setup, move); err != nil {
			return err
		}
	}
	return nil
}

func (c *csvEncoder) guess(g game[guess.Setup, guess.Event]) error {
	s := g.Setup
	setup := cells{
		"mode": string(s.Mode), "digits": strconv.Itoa(s.Digits), "leading_zero": strconv.FormatBool(s.LeadingZero),
		"hard": strconv.FormatBool(s.Hard), "remind": strconv.Itoa(s.Remind), "max": strconv.Itoa(s.Max),
		"strength": string(s.Strength), "day": string(s.Day),
	}
	for i, e := range g.Moves {
		move := cells{"kind": string(e.Kind), "seat": strconv.Itoa(e.Seat), "number": e.Number.String()}
		if e.Clue != nil {
			move["clue"] = e.Clue.String()
		}
		if e.Digit != nil {
			move["digit"] = strconv.Itoa(*e.Digit)
		}
		if err := c.row(g.header, i, setup, move); err != nil {
			return err
		}
	}
	return nil
}

func (c *csvEncoder) end() error {
	c.out.Flush()
	return c.out.Error()
}
