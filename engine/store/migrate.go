package store

import (
	_ "embed"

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
