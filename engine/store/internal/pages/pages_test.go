package pages

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	_ "modernc.org/sqlite"
)

// sample has 500 rows in a table of each kind, which takes interior pages.
func sample(t testing.TB) []byte {
	path := filepath.Join(t.TempDir(), "sample.db")
	db, err := sql.Open("sqlite", path)
	if err != nil {
		t.Fatal(err)
	}
	_, err = db.Exec(`
		CREATE TABLE plain (id INTEGER PRIMARY KEY, n INTEGER, word TEXT);
		CREATE TABLE keyed (n INTEGER PRIMARY KEY, word TEXT) WITHOUT ROWID;
		WITH RECURSIVE counter (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counter WHERE n < 499)
		INSERT INTO plain SELECT n << 53, -n * n * n, 'row ' || n FROM counter;
		INSERT INTO keyed SELECT n, word FROM plain`)
	err = errors.Join(err, db.Close())
	data, readErr := os.ReadFile(path)
	if err := errors.Join(err, readErr); err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEveryRowIsRead(t *testing.T) {
	found := map[bool]map[int64]bool{false: {}, true: {}}
	for row := range Rows(sample(t)) {
		last := len(row.Values) - 1
		var n int64
		if _, err := fmt.Sscanf(row.Values[last].Text, "row %d", &n); err != nil {
			continue // the schema
		}
		if row.Values[last-1].Integer != -n*n*n || row.HasID && row.ID != n<<53 {
			t.Errorf("row %d: %+v", n, row)
		}
		found[row.HasID][n] = true
	}
	if len(found[false]) != 500 || len(found[true]) != 500 {
		t.Errorf("%d and %d rows", len(found[false]), len(found[true]))
	}
}

func FuzzRows(f *testing.F) {
	file := sample(f)
	f.Add(uint16(3*Size+8), []byte{0xff, 0xff, 0x80})
	f.Fuzz(func(t *testing.T, at uint16, damage []byte) {
		damaged := slices.Clone(file)
		copy(damaged[int(at)%len(file):], damage)
		for row := range Rows(damaged) {
			for _, v := range row.Values {
				if !strings.Contains(string(damaged), v.Text) {
					t.Fatalf("%q is not in the file", v.Text)
				}
			}
		}
	})
}
