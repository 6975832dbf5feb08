// Package export writes the finished games for other programs to read.
package export

import (
	"bufio"
	"errors"
	"io"
	"slices"
	"strconv"
	"time"

	"caicai/engine/guess"
	"caicai/engine/rps"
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

// header is what both games have in common.
type header struct {
	// ID is text because it is too long for a JavaScript number.
	ID       string       `json:"id"`
	Game     string       `json:"game"`
	Started  string       `json:"started"`
	Finished string       `json:"finished"`
	Origin   store.Origin `json:"origin"`
	Outcome  string       `json:"outcome"`
	Assisted bool         `json:"assisted"`
}

type game[Setup, Event any] struct {
	header
	Setup Setup   `json:"setup"`
	Moves []Event `json:"moves"`
}

type encoder interface {
	match(game[rps.Setup, rps.Event]) error
	guess(game[guess.Setup, guess.Event]) error
	end() error
}

// Write writes every finished game, oldest first.
func Write(to io.Writer, data *store.Store, format Format) error {
	out := bufio.NewWriter(to)
	var enc encoder
	if format == CSV {
		enc = newCSV(out)
	} else {
		enc = newJSON(out)
	}
	err := data.EachFinished(func(e store.Entry, g store.Game) error {
		stamp := func(t time.Time) string { return t.UTC().Format(time.RFC3339) }
		h := header{ID: strconv.FormatInt(int64(e.ID), 10), Started: stamp(e.ID.Started()), Finished: stamp(e.Updated), Origin: e.Origin}
		if m := g.Match; m != nil {
			h.Game, h.Outcome = "rps", m.Score().Outcome().String()
			return enc.match(game[rps.Setup, rps.Event]{h, m.Setup(), m.Record().Events})
		}
		h.Game, h.Outcome, h.Assisted = "guess", string(g.Guess.Outcome()), g.Guess.Assisted()
		return enc.guess(game[guess.Setup, guess.Event]{h, g.Guess.Setup(), withoutHiddenSecrets(g.Guess)})
	})
	return errors.Join(err, enc.end(), out.Flush())
}

// withoutHiddenSecrets leaves out an answer that the player chose not to see.
// An unfinished game may have the same one.
func withoutHiddenSecrets(g *guess.Game) []guess.Event {
	boards := g.Boards()
	return slices.DeleteFunc(slices.Clone(g.Record().Events), func(e guess.Event) bool {
		return e.Kind == guess.SecretSet && !boards[e.Seat].Computer && boards[e.Seat].Answer.Len() == 0
	})
}
