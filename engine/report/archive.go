package report

import (
	"cmp"
	"database/sql"
	_ "embed"
	"encoding/json"
	"errors"
	"log/slog"
	"time"

	"caicai/engine/sqlitefile"
)

// KeptDays is how long a room's report is kept after its latest game. A class's are kept until they are deleted.
const KeptDays = 30

//go:embed schema.sql
var schemaV1 string

//go:embed v2.sql
var toV2 string

// FileName is that of the archive in a server's folder.
const FileName = "reports.db"

// Limits bound the rows that are kept: in one report, in those of rooms opened from one address, and in all.
type Limits struct{ PerReport, PerAddress, Rows int }

// The errors of an Archive, beside those of its file.
var (
	ErrFull     = errors.New("no room for more results")
	ErrNotFound = errors.New("no such report")
)

// An Archive holds a server's reports in one SQLite file. It is safe for concurrent use.
type Archive struct {
	file   *sqlitefile.Shared
	limits Limits
}

// Open returns the archive in a file, which it makes if need be.
func Open(path string, limits Limits, log *slog.Logger) (*Archive, error) {
	format := sqlitefile.Format{Migrations: []string{schemaV1, toV2}}
	file, err := sqlitefile.OpenShared(path, format, salvage, log)
	if err != nil {
		return nil, err
	}
	return &Archive{file, limits}, nil
}

// Close closes the file.
func (a *Archive) Close() error { return a.file.Close() }

const dropOld = `
	DELETE FROM reports
	WHERE updated < ? AND id NOT IN (SELECT report FROM owners WHERE owner GLOB '` + classOwnerPrefix + "*')"

// oldest returns the earliest time at which a report that is still kept was last updated.
func oldest() int64 { return time.Now().AddDate(0, 0, -KeptDays).Unix() }

// List returns the reports that an owner may open, newest first. It also drops those that are too old.
func (a *Archive) List(owner Owner) ([]Summary, error) {
	if err := a.file.Exec(dropOld, oldest()); err != nil {
		return nil, err
	}
	return a.summaries("id IN "+ownedBy, owner)
}

// All returns every report, newest first, whoever owns it. It is for somebody who has the file itself.
func (a *Archive) All() ([]Summary, error) { return a.summaries("true") }

func (a *Archive) summaries(condition string, args ...any) ([]Summary, error) {
	scan := func(s *Summary, rows *sql.Rows) error {
		var opened int64
		err := rows.Scan(&s.ID, &s.Code, &opened, &s.Played, &s.Players)
		s.Opened = time.Unix(opened, 0)
		return err
	}
	return sqlitefile.Collect(a.file, scan, `
		SELECT id, code, opened,
		       (SELECT count(*) FROM games WHERE report = id), (SELECT count(*) FROM names WHERE report = id)
		FROM reports WHERE `+condition+" ORDER BY opened DESC", args...)
}

// Find returns the newest report of a room's code that an owner may open. The error may be ErrNotFound.
func (a *Archive) Find(owner Owner, code string) (Summary, error) {
	all, err := a.List(owner)
	for _, s := range all {
		if s.Code == code {
			return s, nil
		}
	}
	return Summary{}, cmp.Or(err, ErrNotFound)
}

// Read returns the whole of a report that List or Find has given.
func (a *Archive) Read(s Summary) (Report, error) {
	scanRow := func(result *Result, rows *sql.Rows) error {
		var name string
		err := scanJSON(&result.Row, rows, &name, &result.Seat)
		result.Row.Name = name
		return err
	}
	scanGame := func(game *Game, rows *sql.Rows) error { return scanJSON(game, rows) }
	// The rows are read first, so that each has its game even if another game ends meanwhile.
	results, rowsErr := sqlitefile.Collect(a.file, scanRow, `
		SELECT result, name, seat FROM results JOIN names USING (report, seat)
		WHERE report = ? ORDER BY results.rowid`, s.ID)
	games, gamesErr := sqlitefile.Collect(a.file, scanGame,
		"SELECT game FROM games WHERE report = ? ORDER BY number", s.ID)
	return Report{s, games, oneRowEach(results)}, errors.Join(rowsErr, gamesErr)
}

// oneRowEach gives a seat one row for each game. A pupil who has been merged may have played one twice. The better
// result, which comes first, is then kept, with the answers of both.
func oneRowEach(results []Result) (rows []Row) {
	type entry struct{ game, seat int }
	positions := map[entry]int{}
	for _, r := range results {
		key := entry{r.Row.Game, r.Seat}
		if i, isRepeat := positions[key]; isRepeat {
			rows[i].Given = append(rows[i].Given, r.Row.Given...)
			continue
		}
		positions[key] = len(rows)
		rows = append(rows, r.Row)
	}
	return rows
}

// Delete deletes a report that List or Find has given.
func (a *Archive) Delete(s Summary) error {
	return a.file.Exec("DELETE FROM reports WHERE id = ?", s.ID)
}

// scanJSON decodes a row's first column, and scans any others as they are.
func scanJSON[T any](value *T, rows *sql.Rows, others ...any) error {
	var encoded []byte
	if err := rows.Scan(append([]any{&encoded}, others...)...); err != nil {
		return err
	}
	if err := json.Unmarshal(encoded, value); err != nil {
		return errors.Join(sqlitefile.ErrDamaged, err)
	}
	return nil
}

func encode[T any](value T) string {
	encoded, _ := json.Marshal(value) // It cannot fail on the plain data of this package.
	return string(encoded)
}
