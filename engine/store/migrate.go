package store

import (
	"database/sql"
	_ "embed"
	"errors"

	"caicai/engine/sqlitefile"
)

// applicationID is "caic", in the file's header.
const applicationID = 0x63616963

//go:embed schema.sql
var schemaV1 string

//go:embed v2.sql
var toV2 string

//go:embed v3.sql
var tablesToV3 string

//go:embed v3_rows.sql
var rowsToV3 string

//go:embed v4.sql
var toV4 string

// format is that of a player's file.
func format() sqlitefile.Format {
	return sqlitefile.Format{
		ApplicationID: applicationID,
		Migrations:    []string{schemaV1, toV2, tablesToV3 + rowsToV3, toV4},
		Derive:        func(tx *sql.Tx) error { return recountPuzzles(&transaction{Tx: tx}) },
	}
}

// requireLatest is asked in every transaction, since another release may have
// taken the file over since the last.
func requireLatest(tx *transaction) error {
	version, err := format().Version(tx)
	if err == nil && version < format().Latest() {
		return errOlder
	}
	return err
}

// recountPuzzles gives the saved puzzles their wrong answers, and counts and rates them all again, in
// the order that they were played.
func recountPuzzles(tx *transaction) error {
	_, err := tx.Exec("DELETE FROM totals WHERE kind IN (?, ?, ?)", PuzzleKind, puzzleRecordKind, missKind)
	if err != nil {
		return err
	}
	entries, err := collect(tx, scanEntry, selectEntries+"WHERE kind = ? ORDER BY updated, id", PuzzleKind)
	if err != nil {
		return err
	}
	for _, e := range entries {
		if e.Kind() != PuzzleKind { // It cannot be read, and stays as it is.
			continue
		}
		if g, err := restore(tx, e); err == nil {
			e.WrongAnswers = g.Entry().WrongAnswers
		}
		if err := errors.Join(updateEntry(tx, e), retotal(tx, Entry{}, e)); err != nil {
			return err
		}
	}
	return nil
}
