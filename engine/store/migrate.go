package store

import (
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"strings"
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

// migrations[i] takes a file from version i to version i+1. Only add to it.
func migrations() []string { return []string{schemaV1, toV2, tablesToV3 + rowsToV3} }

// currentVersion is the count of the migrations.
const currentVersion = 3

// versionOf returns the version of a file of ours, which is 0 while it is empty.
func versionOf(tx *transaction) (int, error) {
	var version, owner, tables int
	err := tx.QueryRow("SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id").Scan(&version, &owner, &tables)
	switch {
	case err != nil:
		return 0, err
	case version > currentVersion:
		return 0, errNewer
	case version < 0, tables > 0 && (owner != applicationID || version == 0):
		return 0, errFailedCheck
	}
	return version, nil
}

// requireCurrent is asked in every transaction, since another release may have
// taken the file over since the last.
func requireCurrent(tx *transaction) error {
	version, err := versionOf(tx)
	if err == nil && version < currentVersion {
		return errOlder
	}
	return err
}

func migrate(db *sql.DB) error {
	err := run(db, true, func(tx *transaction) error {
		// Another copy may have done it while this one waited for the lock.
		version, err := versionOf(tx)
		if err != nil {
			return err
		}
		stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, currentVersion)
		_, err = tx.Exec(strings.Join(append(migrations()[version:], stamp), "\n"))
		return err
	})
	if err != nil {
		return errors.Join(errMigration, err)
	}
	return nil
}
