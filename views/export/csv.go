package export

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
)

// csvEncoder writes a row for each move, with the fields of the game's JSON as
// its columns. A player's own text is only ever inside a JSON list, so no cell can
// be taken for a formula.
type csvEncoder struct {
	out     *csv.Writer
	columns []string
}

func newCSV(out io.Writer) encoder {
	// Programs may count columns, so new ones go at the end.
	c := &csvEncoder{csv.NewWriter(out), []string{
		"id", "game", "started", "finished", "origin", "outcome", "assisted",
		"opponent", "first_to", "rounds", "mode", "digits", "leading_zero", "hard", "remind", "max", "strength", "day",
		"move", "kind", "player_throw", "opponent_throw", "nonce", "habit", "seat", "number", "clue", "digit",
		"abandoned", "free", "grid", "level", "skill", "luck", "chance", "names", "sender", "range", "repeats", "case",
		"grade", "seconds", "lesson", "marks", "purpose", "asked",
	}}
	_ = c.out.Write(c.columns) // Any error is reported by end.
	return c
}

func (c *csvEncoder) add(g game) error {
	shared := make([]string, len(c.columns))
	copy(shared, []string{g.ID, string(g.Kind), g.Started, g.Finished, string(g.Origin), g.Outcome})
	shared[slices.Index(c.columns, "assisted")] = strconv.FormatBool(g.Assisted)
	shared[slices.Index(c.columns, "abandoned")] = strconv.FormatBool(g.Abandoned)
	for column, figure := range map[string]*int{"skill": g.Skill, "luck": g.Luck} {
		if figure != nil {
			shared[slices.Index(c.columns, column)] = strconv.Itoa(*figure)
		}
	}
	if err := c.fill(shared, g.Setup, nil); err != nil {
		return err
	}
	// A round's opponent is a throw, while a setup's is who plays.
	renamed := map[string]string{"player": "player_throw", "opponent": "opponent_throw"}
	for i, move := range g.Moves {
		row := slices.Clone(shared)
		row[slices.Index(c.columns, "move")] = strconv.Itoa(i + 1)
		if err := c.fill(row, move, renamed); err != nil {
			return err
		}
		if err := c.out.Write(row); err != nil {
			return err
		}
	}
	return nil
}

// fill puts each field of a JSON object into the column of its name.
func (c *csvEncoder) fill(row []string, object json.RawMessage, renamed map[string]string) error {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(object, &fields); err != nil {
		return err
	}
	for name, value := range fields {
		column := slices.Index(c.columns, cmp.Or(renamed[name], name))
		if column < 0 {
			return fmt.Errorf("no column for %q", name)
		}
		if json.Unmarshal(value, &row[column]) != nil { // A value that is not a string stays JSON.
			row[column] = string(value)
		}
	}
	return nil
}

func (c *csvEncoder) end() error {
	c.out.Flush()
	return c.out.Error()
}
