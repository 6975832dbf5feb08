package sqlitefile

import (
	"database/sql"
	"errors"
	"fmt"
	"strings"

	sqlite3 "modernc.org/sqlite/lib"
)

// A Format is one kind of file, in all of its versions.
type Format struct {
	// ApplicationID goes into the file's header, if it is set.
	ApplicationID int
	// Migrations[i] takes a file from version i to version i+1. Those that have been released never change.
	Migrations []string
	// Derive, if it is set, follows them in the same transaction. It works out what SQL alone cannot.
	Derive func(*sql.Tx) error
}

// Latest returns the version that this release writes.
func (f Format) Latest() int { return len(f.Migrations) }

// A Querier is a database, or a transaction in one.
type Querier interface {
	QueryRow(query string, args ...any) *sql.Row
}

// Version returns a file's version, which is 0 while it is empty. The error may be ErrNewer or ErrDamaged.
func (f Format) Version(q Querier) (int, error) {
	const query = "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id"
	var version, applicationID, tables int
	err := q.QueryRow(query).Scan(&version, &applicationID, &tables)
	switch {
	case err != nil:
		return 0, err
	case version > f.Latest():
		return 0, ErrNewer
	case version < 0, tables > 0 && (applicationID != f.ApplicationID || version == 0):
		return 0, ErrDamaged
	}
	return version, nil
}

// Migrate brings a database to the latest version. The error matches ErrMigration.
func (f Format) Migrate(db *sql.DB) error {
	err := Transact(db, func(tx *sql.Tx) error {
		// The version is read under the lock, since another program may have migrated the file meanwhile.
		version, err := f.Version(tx)
		if err != nil || version == f.Latest() {
			return err
		}
		stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", f.ApplicationID, f.Latest())
		_, err = tx.Exec(strings.Join(f.Migrations[version:], "\n") + "\n" + stamp)
		if err != nil || f.Derive == nil || version == 0 {
			return err
		}
		return f.Derive(tx)
	})
	if err != nil {
		return errors.Join(ErrMigration, err)
	}
	return nil
}

// Check returns an error for which IsDamage holds, unless a file is sound and has the columns of its version.
func (f Format) Check(q Querier) error {
	version, err := f.Version(q)
	if Code(err) == sqlite3.SQLITE_ERROR { // This is SQLite's "unsupported file format".
		return ErrDamaged
	}
	if err != nil {
		return err
	}
	var verdict string
	if err := q.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return ErrDamaged
	}
	return f.checkColumns(q, version)
}

// checkColumns holds each table that a version has against the same table in a new file.
func (f Format) checkColumns(q Querier, version int) error {
	const query = "SELECT coalesce(group_concat(name, ' ' ORDER BY cid), '') FROM pragma_table_info(?)"
	tables, err := f.tables(version)
	if err != nil {
		return err
	}
	for _, t := range tables {
		var columns string
		if err := q.QueryRow(query, t.name).Scan(&columns); err != nil {
			return err
		}
		if columns != t.columns {
			return ErrDamaged
		}
	}
	return nil
}

// A table is as a new file has it.
type table struct {
	name string
	// columns holds their names, with spaces between.
	columns  string
	rootPage int
}

// tables returns those of a new file of a version.
func (f Format) tables(version int) ([]table, error) {
	db, err := OpenMemory()
	if err != nil {
		return nil, err
	}
	defer func() { _ = db.Close() }()
	if _, err := db.Exec(strings.Join(f.Migrations[:version], "\n")); err != nil {
		return nil, err
	}
	scan := func(t *table, rows *sql.Rows) error { return rows.Scan(&t.name, &t.columns, &t.rootPage) }
	return collect(db, scan, `
		SELECT t.name, group_concat(c.name, ' ' ORDER BY c.cid), t.rootpage
		FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
		WHERE t.type = 'table' GROUP BY t.name`)
}

// collect runs a query and scans each of its rows.
func collect[T any](db *sql.DB, scan func(*T, *sql.Rows) error, query string, args ...any) ([]T, error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	var all []T
	for rows.Next() {
		var value T
		if err := scan(&value, rows); err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	return all, rows.Err()
}
