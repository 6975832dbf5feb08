// Package export writes the finished games for other programs to read.
package export

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"strconv"
	"time"

	"caicai/engine/guess/solver"
	"caicai/engine/store"
)

// Format is a file format.
type Format string

// The formats.
const (
	JSON Format = "json"
	CSV  Format = "csv"
)

// Formats returns every format, the default first.
func Formats() []Format { return []Format{JSON, CSV} }

type game struct {
	// ID is text because it is too long for a JavaScript number.
	ID       string       `json:"id"`
	Kind     store.Kind   `json:"game"`
	Started  string       `json:"started"`
	Finished string       `json:"finished"`
	Origin   store.Origin `json:"origin"`
	store.Export
	*solver.Rating
}

type encoder interface {
	add(game) error
	end() error
}

// Write writes every finished game, oldest first. Games that cannot be read are
// counted in a *store.UnreadableError.
func Write(to io.Writer, data *store.Store, format Format) error {
	out := bufio.NewWriter(to)
	var enc encoder
	if format == CSV {
		enc = newCSV(out)
	} else {
		enc = newJSON(out)
	}
	stamp := func(t time.Time) string { return t.UTC().Format(time.RFC3339) }
	err := data.EachFinished(func(e store.Entry, g store.Game) error {
		exported := g.Export()
		exported.Assisted = exported.Assisted || e.Spoiled()
		return enc.add(game{strconv.FormatInt(int64(e.ID), 10), e.Kind(), stamp(e.ID.Started()), stamp(e.Updated), e.Origin, exported, e.Rating()})
	})
	if _, partial := errors.AsType[*store.UnreadableError](err); err != nil && !partial {
		return err // with no ending, so that it cannot pass for a whole export
	}
	return cmp.Or(enc.end(), out.Flush(), err)
}
