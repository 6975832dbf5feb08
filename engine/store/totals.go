package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"strings"
)

// retotal moves the totals from one state of a game to the next. An empty
// entry is no game.
func retotal(tx *transaction, before, after Entry) error {
	latest := after
	if latest.Kind() == "" {
		latest = before
	}
	if latest.Origin != Dealt {
		return nil
	}
	return latest.handler().retotal(tx, before, after)
}

// updateTotal changes the total that a kind keeps under some rules.
func updateTotal[Total total](tx *transaction, kind Kind, rules string, change func(*Total)) error {
	const query = "SELECT rules, total FROM totals WHERE kind = ? AND rules = ?"
	found, err := collect(tx, scanTotal[Total], query, kind, rules)
	if err != nil {
		return err
	}
	var t Total
	if len(found) > 0 {
		t = found[0]
	}
	change(&t)
	_, err = tx.Exec(`
		INSERT INTO totals (kind, rules, total) VALUES (?, ?, ?)
		ON CONFLICT DO UPDATE SET total = excluded.total`, kind, rules, encode(t))
	return err
}

// totalsOf returns every total that a kind keeps.
func totalsOf[Total total](tx *transaction, kind Kind) ([]Total, error) {
	return collect(tx, scanTotal[Total], "SELECT rules, total FROM totals WHERE kind = ? ORDER BY rules", kind)
}

// checkTotalsOf returns ErrUnreadable if any total that a kind keeps makes no sense.
func checkTotalsOf[Total total](tx *transaction, kind Kind) error {
	_, err := totalsOf[Total](tx, kind)
	return err
}

func checkTotals(tx *transaction) (err error) {
	for _, h := range handlers() {
		err = errors.Join(err, h.checkTotals(tx))
	}
	return err
}

// rebuildTotals counts every readable game again, in the order that they were played.
func rebuildTotals(tx *transaction) error {
	if _, err := tx.Exec("DELETE FROM totals"); err != nil {
		return err
	}
	entries, err := collect(tx, scanEntry, selectEntries+"ORDER BY updated, id")
	for i := 0; i < len(entries) && err == nil; i++ {
		err = retotal(tx, Entry{}, entries[i])
	}
	return err
}

// A total is a running record of one kind of game, under some rules.
type total interface {
	// rules returns the total's key, and whether its figures agree with one another.
	rules() (key string, sound bool)
}

// scanTotal refuses a total that damage has changed, as far as that shows.
func scanTotal[Total total](rows *sql.Rows) (t Total, err error) {
	var rules, data string
	if err := rows.Scan(&rules, &data); err != nil {
		return t, unreadable(err)
	}
	decoder := json.NewDecoder(strings.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&t); err != nil {
		return t, unreadable(err)
	}
	if key, sound := t.rules(); !sound || key != rules {
		return t, ErrUnreadable
	}
	return t, nil
}
