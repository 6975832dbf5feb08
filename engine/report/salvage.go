package report

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"caicai/engine/sqlitefile"
)

// salvage writes the rows of a damaged file to a new one. A result is of use only with its report, its
// game and its player's name, so whichever of those is lost is made again from what the result itself says.
func salvage(tx *sql.Tx, remains sqlitefile.Remains) error {
	tables := sortRows(remains.Rows)
	for _, row := range tables["reports"] {
		if err := row.Insert(tx, "reports"); err != nil {
			return err
		}
	}
	for _, row := range tables["results"] {
		if err := restoreReport(tx, ID(row.Values[0].Text)); err != nil {
			return err
		}
	}
	for _, table := range []string{"classes", "owners", "names", "games", "results"} {
		for _, row := range tables[table] {
			if err := row.Insert(tx, table); err != nil {
				return err
			}
		}
	}
	_, err := tx.Exec(`
		INSERT OR IGNORE INTO names SELECT report, seat, '#' || seat FROM results;
		INSERT OR IGNORE INTO games
		SELECT report, result ->> 'game', json_object('game', result ->> 'game', 'kind', result ->> 'kind')
		FROM results;
		UPDATE reports SET size = (SELECT count(*) FROM results WHERE report = id)`)
	return err
}

// restoreReport makes a report's own row from its ID, unless that row has been salvaged.
func restoreReport(tx *sql.Tx, id ID) error {
	code, opened, ok := id.parse()
	if !ok {
		return nil
	}
	_, err := tx.Exec("INSERT OR IGNORE INTO reports VALUES (?, ?, ?, ?, '', 0)",
		id, code, opened.Unix(), time.Now().Unix())
	return err
}

// sortRows tells the rows of each table apart by their shapes.
func sortRows(rows []sqlitefile.Row) map[string][]sqlitefile.Row {
	const integer = sqlitefile.Integer
	const text = sqlitefile.Text
	const resultColumns = 4
	tables := map[string][]sqlitefile.Row{}
	add := func(table string, row sqlitefile.Row) { tables[table] = append(tables[table], row) }
	for _, row := range rows {
		v := row.Values
		switch {
		case row.Is(text, text, integer, integer, text, integer):
			add("reports", row)
		case row.Is(text, text) && strings.HasPrefix(v[1].Text, `{"class":`):
			if isJSONOf[Class](v[1]) {
				add("classes", row)
			}
		case row.Is(text, text):
			// The index of owners has each of them again, the other way round. Both ways are added,
			// and the foreign key refuses the one that names no report.
			add("owners", row)
			add("owners", sqlitefile.Row{Values: []sqlitefile.Value{v[1], v[0]}})
		case row.Is(text, integer, text) && !strings.HasPrefix(v[2].Text, `{"game":`):
			add("names", row)
		case row.Is(text, integer, text) && isJSONOf[Game](v[2]):
			add("games", row)
		case row.HasID && len(v) == resultColumns && isJSONOf[Row](v[2]):
			add("results", row)
		}
	}
	// A game's results are in the order of their places.
	slices.SortFunc(tables["results"], func(a, b sqlitefile.Row) int { return cmp.Compare(a.ID, b.ID) })
	return tables
}

func isJSONOf[T any](v sqlitefile.Value) bool { return json.Unmarshal([]byte(v.Text), new(T)) == nil }
