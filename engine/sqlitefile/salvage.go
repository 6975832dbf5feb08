package sqlitefile

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Remains are what can still be read of a damaged file.
type Remains struct {
	// Rows holds every row of every table and index. Damage may have cut a page
	// off from its table, so they have to be told apart by their shapes.
	Rows []Row
	// Counts holds the number of rows in each table that is whole.
	Counts map[string]int
	// Broken names the other tables, which may have lost rows.
	Broken []string
}

// Is reports whether a row has just these types of value.
func (r Row) Is(types ...Type) bool {
	return slices.EqualFunc(r.Values, types, func(v Value, t Type) bool { return v.Type == t })
}

// ReadRemains reads a damaged file of any version.
func (f Format) ReadRemains(data []byte) (Remains, error) {
	tables, err := f.tables(f.Latest())
	if err != nil {
		return Remains{}, err
	}
	remains := Remains{Counts: map[string]int{}}
	pages := map[int]page{}
	for number := 1; number <= image(data).pageCount(); number++ {
		pages[number] = image(data).readPage(number)
		remains.Rows = append(remains.Rows, pages[number].rows...)
	}
	for _, t := range tables {
		if count, whole := countRows(pages, rootPage(t, remains.Rows)); whole {
			remains.Counts[t.name] = count
		} else {
			remains.Broken = append(remains.Broken, t.name)
		}
	}
	return remains, nil
}

// rootPage returns where a table's tree starts, by the file's schema. If that is lost too,
// the table is taken to be where a new file has it: tables only move when a file is vacuumed.
func rootPage(t table, rows []Row) int {
	for _, row := range rows {
		// A row of the schema is a type, a name, the name of its table, a root page and some SQL.
		if row.Is(Text, Text, Text, Integer, Text) && row.Values[0].Text == "table" && row.Values[1].Text == t.name {
			return int(row.Values[3].Integer)
		}
	}
	return t.rootPage
}

// countRows counts the rows in a tree, if all of it is whole. It takes the pages
// that it visits out of the map, so that damage cannot lead it round in a circle.
func countRows(pages map[int]page, root int) (count int, whole bool) {
	p := pages[root]
	delete(pages, root)
	if !p.whole {
		return 0, false
	}
	count = len(p.rows)
	for _, child := range p.children {
		more, whole := countRows(pages, child)
		if !whole {
			return 0, false
		}
		count += more
	}
	return count, true
}

// Salvage hands the remains of a damaged file to fill, with a transaction on an empty database of the latest version.
func (f Format) Salvage(path string, db *sql.DB, fill func(*sql.Tx, Remains) error) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	remains, err := f.ReadRemains(data)
	if err != nil {
		return err
	}
	if err := f.Migrate(db); err != nil {
		return err
	}
	return Transact(db, func(tx *sql.Tx) error { return fill(tx, remains) })
}

// Repair replaces a damaged file with a new one, which is filled as by Salvage. Nobody may have the file open.
// The damaged one is kept beside it, under a name that starts with the prefix, and Repair returns its path.
func (f Format) Repair(path, prefix string, fill func(*sql.Tx, Remains) error) (keptAs string, err error) {
	fresh := path + ".new"
	remove(fresh) // An earlier repair may have been cut short.
	defer remove(fresh)
	if err := Create(fresh); err != nil {
		return "", err
	}
	db, err := Open(fresh, Options{})
	if err != nil {
		return "", err
	}
	if err := errors.Join(f.Salvage(path, db, fill), db.Close()); err != nil {
		return "", err
	}
	keptAs, err = setAside(path, prefix)
	if err != nil {
		return "", err
	}
	return keptAs, os.Rename(fresh, path)
}

const journalSuffix = "-journal"

// remove deletes a file and its journal, if they are there.
func remove(path string) {
	_ = os.Remove(path)
	_ = os.Remove(path + journalSuffix)
}

// setAside gives a file a name that nothing else has.
func setAside(path, prefix string) (string, error) {
	aside, err := os.CreateTemp(filepath.Dir(path), prefix+time.Now().Format(time.DateOnly)+"-*.db")
	if err != nil {
		return "", err
	}
	_ = aside.Close()
	_ = os.Rename(path+journalSuffix, aside.Name()+journalSuffix) // There is seldom one.
	if err := os.Rename(path, aside.Name()); err != nil {
		return "", errors.Join(err, os.Remove(aside.Name()))
	}
	return aside.Name(), nil
}

// SetAside returns the paths of the files in a folder that Repair has kept under a prefix, and of their journals.
func SetAside(folder, prefix string) (paths []string, err error) {
	files, err := os.ReadDir(folder)
	for _, file := range files {
		name := strings.TrimSuffix(file.Name(), journalSuffix)
		if matches, _ := filepath.Match(prefix+"????-??-??-*.db", name); matches {
			paths = append(paths, filepath.Join(folder, file.Name()))
		}
	}
	return paths, err
}
