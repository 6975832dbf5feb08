package store

import (
	"database/sql"
	"io/fs"
	"os"
	"runtime"
	"time"

	"caicai/engine/sqlitefile"
)

// lingerFor is how long the file stays open after a write. Opening it and preparing its
// statements would otherwise be half the cost of every move, and an open file takes memory.
const lingerFor = 5 * time.Second

// maxStatements bounds the statements that a conn keeps prepared.
const maxStatements = 32

// A conn is the file while it is open. It holds no lock between transactions.
type conn struct {
	db *sql.DB
	// left is the file as this conn's last transaction left it.
	left fs.FileInfo
	// prepared holds statements by their text, and nil for one that has been used but is not prepared yet.
	prepared map[string]*sql.Stmt
}

// open returns a conn to the file, of which found is a fresh Stat. The last conn is used again only if nobody else
// has touched the file since, so that a file that was replaced, damaged or made read-only is opened afresh.
func (f *file) open(found fs.FileInfo) (*conn, error) {
	if c := f.conn; c != nil && isUntouched(c.left, found) {
		return c, nil
	}
	f.close()
	db, err := sqlitefile.Open(f.path(), f.options)
	if err != nil {
		return nil, err
	}
	f.conn = &conn{db: db, prepared: map[string]*sql.Stmt{}}
	return f.conn, nil
}

func isUntouched(left, found fs.FileInfo) bool {
	if found == nil || !os.SameFile(left, found) {
		return false
	}
	return left.ModTime().Equal(found.ModTime()) && left.Size() == found.Size() && left.Mode() == found.Mode()
}

// linger keeps the conn for the next transaction, except on Windows. There an open file would mean that
// another copy could not replace a damaged file.
func (f *file) linger() {
	var err error
	c := f.conn
	c.left, err = os.Stat(f.path())
	if err != nil || runtime.GOOS == "windows" {
		f.close()
	}
}

// prepareUsed prepares the statements that earlier transactions have used. That needs the
// one connection, and so cannot be done during one.
func (c *conn) prepareUsed() {
	for query, statement := range c.prepared {
		if statement == nil {
			c.prepared[query], _ = c.db.Prepare(query) // Without it, the statement is run from its text.
		}
	}
}

func (f *file) close() {
	if f.conn != nil {
		_ = f.conn.db.Close() // Every transaction has ended, so nothing can be lost.
	}
	f.conn = nil
}
