package sqlitefile

import (
	"bytes"
	"database/sql"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const sampleRows = 300

// sampleFormat has a table of each kind. Their rows take interior pages, and every tenth is too long for one page.
func sampleFormat() Format {
	return Format{Migrations: []string{`
		CREATE TABLE plain (id INTEGER PRIMARY KEY, n INTEGER, words TEXT) STRICT;
		CREATE TABLE keyed (n INTEGER PRIMARY KEY, words TEXT) STRICT, WITHOUT ROWID;`}}
}

func wordsOf(row int64) string {
	if row%10 == 0 {
		return fmt.Sprint("row ", row, strings.Repeat(" and so on", 4*int(row)))
	}
	return fmt.Sprint("row ", row)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newFile returns the path of a new file of a format, after some work on it.
func newFile(t testing.TB, format Format, work func(*sql.Tx) error) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "sample.db")
	must(0, Create(path))
	db := must(Open(path, Options{}))
	must(0, format.Migrate(db))
	must(0, Transact(db, work))
	must(0, db.Close())
	return path
}

func sample(t testing.TB) []byte {
	return must(os.ReadFile(newFile(t, sampleFormat(), func(tx *sql.Tx) error {
		for n := range int64(sampleRows) {
			must(tx.Exec("INSERT INTO plain VALUES (?, ?, ?)", n<<53, -n*n*n, wordsOf(n)))
		}
		_, err := tx.Exec("INSERT INTO keyed SELECT n, words FROM plain")
		return err
	})))
}

// countSampleRows counts the rows found of each table, and fails the test if any is not as it was written.
func countSampleRows(t *testing.T, remains Remains) map[string]int {
	t.Helper()
	counts := map[string]int{}
	for _, row := range remains.Rows {
		last := len(row.Values) - 1
		var n int64
		if _, err := fmt.Sscanf(row.Values[last].Text, "row %d", &n); err != nil {
			continue // It is a row of the schema.
		}
		if row.Values[last].Text != wordsOf(n) || row.Values[last-1].Integer != -n*n*n || row.HasID && row.ID != n<<53 {
			t.Errorf("ReadRemains gave row %d as %.80v, want it as it was written", n, row)
		}
		if row.HasID {
			counts["plain"]++
		} else {
			counts["keyed"]++
		}
	}
	return counts
}

func TestEveryRowOfASoundFileIsRead(t *testing.T) {
	remains := must(sampleFormat().ReadRemains(sample(t)))
	want := map[string]int{"plain": sampleRows, "keyed": sampleRows}
	if got := countSampleRows(t, remains); !maps.Equal(got, want) || !maps.Equal(remains.Counts, want) {
		t.Errorf("ReadRemains found %v rows and counted %v, want %v", got, remains.Counts, want)
	}
}

func TestATableThatLostRowsIsNamed(t *testing.T) {
	data := sample(t)
	for page := range len(data) / PageSize {
		damaged := bytes.Clone(data)
		clear(damaged[page*PageSize:][:PageSize])
		remains := must(sampleFormat().ReadRemains(damaged))
		counts := countSampleRows(t, remains)
		for _, table := range []string{"plain", "keyed"} {
			if counts[table] < sampleRows && !slices.Contains(remains.Broken, table) {
				t.Errorf("without page %d, %s has %d rows, but Broken = %v",
					page+1, table, counts[table], remains.Broken)
			}
		}
		if len(remains.Broken) > 1 {
			t.Errorf("without page %d, Broken = %v, want at most the page's own table", page+1, remains.Broken)
		}
	}
}

func FuzzReadRemains(f *testing.F) {
	file := sample(f)
	f.Add(uint32(3*PageSize+8), []byte{0xff, 0xff, 0x80})
	f.Fuzz(func(t *testing.T, at uint32, damage []byte) {
		damaged := slices.Clone(file)
		copy(damaged[int(at)%len(file):], damage[:min(len(damage), PageSize)])
		// Damage of at most a page's length touches two pages, which hold less than half of the rows.
		if rows := must(sampleFormat().ReadRemains(damaged)).Rows; len(rows) < sampleRows {
			t.Errorf("ReadRemains found %d rows, want at least %d", len(rows), sampleRows)
		}
	})
}
