package store

import (
	"context"
	"database/sql"
	"errors"

	"modernc.org/sqlite"
)

// A memory is a database in memory, made when it is first needed.
type memory struct {
	db        *sql.DB
	positions map[ID]position
}

func newMemory(positions map[ID]position) *memory {
	if positions == nil {
		positions = map[ID]position{}
	}
	return &memory{positions: positions}
}

func (m *memory) open() (err error) {
	if m.db != nil {
		return nil
	}
	m.db, err = connect(":memory:")
	if err != nil {
		return err
	}
	return migrate(m.db)
}

func (m *memory) close() {
	if m.db != nil {
		_ = m.db.Close() // Nothing in it is kept anyway.
	}
	m.db = nil
}

func (m *memory) transact(j job) error {
	if err := m.open(); err != nil {
		return err
	}
	_, err := transact(m.db, transaction{positions: m.positions}, j)
	return err
}

// copyOf fills an unopened memory from a file, at the current version.
func (m *memory) copyOf(f *file) error {
	if f.folder == "" {
		return errNoHome
	}
	source, err := uri(f.path())
	if err != nil {
		return err
	}
	m.db, err = connect(":memory:")
	if err != nil {
		return err
	}
	conn, err := m.db.Conn(context.Background())
	if err != nil {
		return err
	}
	err = conn.Raw(func(raw any) error {
		restore, err := raw.(interface {
			NewRestore(string) (*sqlite.Backup, error)
		}).NewRestore(source + "?mode=ro")
		if err != nil {
			return err
		}
		_, err = restore.Step(-1)
		return errors.Join(err, restore.Finish())
	})
	if err := errors.Join(err, conn.Close()); err != nil {
		return err
	}
	return migrate(m.db)
}
