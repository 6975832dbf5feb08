package store

import (
	"database/sql"
	_ "embed"
	"fmt"
	"strings"
)

// applicationID is "caic", in the file's header.
const applicationID = 0x63616963

//go:embed schema.sql
var schemaV1 string

// migrations[i] takes a file from version i to version i+1. Only add to it.
func migrations() []string {
	// Version 2 has the same tables. It adds events and fields that version 1
	// would refuse or drop, so that release must leave the file alone.
	return []string{schemaV1, ""}
}

func versionOf(tx *sql.Tx) (version int, err error) {
	if err = tx.QueryRow("PRAGMA user_version").Scan(&version); err == nil && version > len(migrations()) {
		err = errNewer
	}
	return version, err
}

func (f *file) migrate() error {
	var version int
	inspect := func(tx *sql.Tx) (err error) {
		if version, err = versionOf(tx); err != nil {
			return err
		}
		var owner, tables int
		if err = tx.QueryRow("PRAGMA application_id").Scan(&owner); err == nil && owner != applicationID {
			if err = tx.QueryRow("SELECT count(*) FROM sqlite_schema").Scan(&tables); tables > 0 {
				return errFailedCheck
			}
		}
		if version < 0 {
			return errFailedCheck
		}
		return err
	}
	if err := f.inTransaction(false, inspect); err != nil || version == len(migrations()) {
		return err
	}
	return f.inTransaction(true, func(tx *sql.Tx) error {
		// Another copy may have done it while this one waited for the lock.
		if err := inspect(tx); err != nil {
			return err
		}
		stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(migrations()))
		_, err := tx.Exec(strings.Join(append(migrations()[version:], stamp), "\n"))
		return err
	})
}
