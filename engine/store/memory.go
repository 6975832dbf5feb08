package store

import (
	"database/sql"

	"caicai/engine/sqlitefile"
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

func (m *memory) open() error {
	if m.db != nil {
		return nil
	}
	return m.openWith(format().Migrate)
}

// openWith makes the database, and has it filled. If that fails, it stays unopened.
func (m *memory) openWith(fill func(*sql.DB) error) (err error) {
	m.db, err = sqlitefile.OpenMemory()
	if err == nil {
		err = fill(m.db)
	}
	if err != nil {
		m.close()
	}
	return err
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

// copyOf fills an unopened memory from a file, at the latest version.
func (m *memory) copyOf(f *file) error {
	if f.folder == "" {
		return errNoHome
	}
	return m.openWith(func(db *sql.DB) error {
		if err := sqlitefile.CopyInto(db, f.path()); err != nil {
			return err
		}
		return format().Migrate(db)
	})
}

// salvageOf fills an unopened memory with all that is whole in a damaged file, which stays as it is.
func (m *memory) salvageOf(f *file) (loss Loss, err error) {
	err = m.openWith(func(db *sql.DB) error { return format().Salvage(f.path(), db, loss.salvage) })
	return loss, err
}
