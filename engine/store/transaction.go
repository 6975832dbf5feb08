package store

import (
	"context"
	"database/sql"
	"fmt"
	"maps"

	"caicai/engine/sqlitefile"
)

// A position is how far this copy of the program has written a game to one
// database, and under which name.
type position struct {
	id     ID
	events int
	forked bool
	// erasure is the database's erasure when the game was last in it, and erased
	// is set once a later one has been noticed.
	erasure string
	erased  bool
}

// A transaction also holds what its job has learned, which only stands if it commits.
type transaction struct {
	*sql.Tx
	positions, moved map[ID]position
	warnings         []Warning
	// onFile is false in a database in memory.
	onFile bool
	// prepared holds the conn's statements in a write to the file, and is nil in any other transaction.
	prepared map[string]*sql.Stmt
}

// statement returns a query as it has been prepared, or nil. It then notes the query for next time.
func (tx *transaction) statement(query string) *sql.Stmt {
	if statement := tx.prepared[query]; statement != nil {
		return tx.Stmt(statement)
	}
	if tx.prepared != nil && len(tx.prepared) < maxStatements {
		tx.prepared[query] = nil
	}
	return nil
}

// Exec is that of sql.Tx, by a prepared statement if there is one. So are Query and QueryRow.
func (tx *transaction) Exec(query string, args ...any) (sql.Result, error) {
	if statement := tx.statement(query); statement != nil {
		return statement.Exec(args...)
	}
	return tx.Tx.Exec(query, args...)
}

func (tx *transaction) Query(query string, args ...any) (*sql.Rows, error) {
	if statement := tx.statement(query); statement != nil {
		return statement.Query(args...)
	}
	return tx.Tx.Query(query, args...)
}

func (tx *transaction) QueryRow(query string, args ...any) *sql.Row {
	if statement := tx.statement(query); statement != nil {
		return statement.QueryRow(args...)
	}
	return tx.Tx.QueryRow(query, args...)
}

// transact runs a job in a transaction of its own, and returns its warnings.
func transact(db *sql.DB, tx transaction, j job) (_ []Warning, err error) {
	tx.Tx, err = db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: !j.writes})
	if err != nil {
		return nil, err
	}
	defer func() {
		if fault := recover(); fault != nil {
			// The store's goroutine would take the process with it, and every player there.
			err = fmt.Errorf("a transaction panicked: %v", fault)
		}
		_ = tx.Rollback()
	}()
	tx.moved = map[ID]position{}
	if err := j.run(&tx); err != nil {
		return nil, err
	}
	if err := tx.Commit(); err != nil {
		return nil, err
	}
	maps.Copy(tx.positions, tx.moved)
	return tx.warnings, nil
}

// size returns the bytes that the database takes.
func (tx *transaction) size() (int64, error) {
	var count int64
	err := tx.QueryRow("PRAGMA page_count").Scan(&count)
	return count * sqlitefile.PageSize, err
}
