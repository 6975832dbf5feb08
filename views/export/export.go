// Package export writes the finished games and reports as files, and puzzles as worksheets.
package export

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"strconv"
	"time"

	"caicai/engine/solver"
	"caicai/engine/store"
	"caicai/views/text"
)

// Format is a file format.
type Format string

// The formats.
const (
	JSON Format = "json"
	CSV  Format = "csv"
	XLSX Format = "xlsx"
)

// Formats returns every format, the default first.
func Formats() []Format { return []Format{JSON, CSV, XLSX} }

type game struct {
	// ID is text because it is too long for a JavaScript number.
	ID       string       `json:"id"`
	Kind     store.Kind   `json:"game"`
	Started  string       `json:"started"`
	Finished string       `json:"finished"`
	Origin   store.Origin `json:"origin"`
	store.Export
	Skill *int `json:"skill,omitempty"`
	Luck  *int `json:"luck,omitempty"`

	// A workbook is for people, so it is worded from the game itself.
	entry  store.Entry
	played store.Game
}

type encoder interface {
	add(game) error
	end() error
}

// Write writes every finished game, oldest first. Games that cannot be read are
// counted in a *store.UnreadableError.
func Write(to io.Writer, data *store.Store, format Format, t *text.Printer, queue solver.Queue) error {
	out := bufio.NewWriter(to)
	var enc encoder
	switch format {
	case CSV:
		enc = newCSV(out)
	case JSON:
		enc = newJSON(out)
	case XLSX:
		book := newGamesWorkbook(out, t)
		defer book.discard()
		enc = book
	}
	stamp := func(t time.Time) string { return t.UTC().Format(time.RFC3339) }
	err := data.EachDecided(func(e store.Entry, g store.Game) error {
		exported := game{
			ID: strconv.FormatInt(int64(e.ID), 10), Kind: e.Kind(), Origin: e.Origin,
			Started: stamp(e.ID.Started()), Finished: stamp(e.Updated), Export: g.Export(), entry: e, played: g,
		}
		exported.Assisted = exported.Assisted || e.Spoiled()
		if rating := data.CurrentRating(e, queue); rating != nil {
			exported.Skill = rating.ShownSkill()
			exported.Luck = &rating.Luck
		}
		return enc.add(exported)
	})
	if _, partial := errors.AsType[*store.UnreadableError](err); err != nil && !partial {
		return err // The output is left unclosed, so that it cannot pass for a whole export.
	}
	return cmp.Or(enc.end(), out.Flush(), err)
}
