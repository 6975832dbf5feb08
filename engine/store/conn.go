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

// maxStatements bounds those that a link keeps prepared.
const maxStatements = 32

// A conn is the file while it is open. It holds no lock between transactions.
type conn struct {
	db *sql.DB
	// left is the file as this link's last transaction left it.
	left fs.FileInfo
	// prepared holds statements by their text, and nil for one that has been used but is not prepared yet.
	prepared map[string]*sql.Stmt
}

// open returns a link to the file, which is as found. The last link serves only if nobody else has
// touched the file since, so a file that was replaced, damaged or made read-only is met afresh.
func (f *file) open(found fs.FileInfo) (*conn, error) {
	if l := f.conn; l != nil && isUntouched(l.left, found) {
		return l, nil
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
	return found != nil && os.SameFile(left, found) && left.ModTime().Equal(found.ModTime()) && left.Size() == found.Size() && left.Mode() == found.Mode()
}

// linger keeps the link for the next transaction. Not so on Windows, where another copy
// could then not replace a damaged file.
func (f *file) linger() {
	var err error
	l := f.conn
	l.left, err = os.Stat(f.path())
	if err != nil || runtime.GOOS == "windows" {
		f.close()
	}
}

// prepareUsed prepares the statements that earlier transactions have used. That needs the
// one connection, and so cannot be done during one.
func (l *conn) prepareUsed() {
	for query, statement := range l.prepared {
		if statement == nil {
			l.prepared[query], _ = l.db.Prepare(query) // Without it, the statement is run from its text.
		}
	}
}

func (f *file) close() {
	if f.conn != nil {
		_ = f.conn.db.Close() // Every transaction has ended, so nothing can be lost.
	}
	f.conn = nil
}
