package store

import (
	"database/sql"
)

// retotal moves the totals from one state of a game to the next. An empty
// entry is no game.
func retotal(tx *sql.Tx, before, after Entry) error {
	latest := after
	if latest.Kind() == "" {
		latest = before
	}
	if latest.Origin != Dealt {
		return nil
	}
	return latest.table().retotal(tx, before, after)
}

// updateTotal changes the total that a kind keeps under some rules.
func updateTotal[Total any](tx *sql.Tx, kind Kind, rules string, change func(*Total)) error {
	found, err := collect(tx, scanJSON[Total], "SELECT total FROM totals WHERE kind = ? AND rules = ?", kind, rules)
	if err != nil {
		return err
	}
	var total Total
	if len(found) > 0 {
		total = found[0]
	}
	change(&total)
	_, err = tx.Exec("INSERT OR REPLACE INTO totals (kind, rules, total) VALUES (?, ?, ?)", kind, rules, encode(total))
	return err
}

// totalsOf returns every total that a kind keeps.
func totalsOf[Total any](tx *sql.Tx, kind Kind) ([]Total, error) {
	return collect(tx, scanJSON[Total], "SELECT total FROM totals WHERE kind = ? ORDER BY rules", kind)
}
