package sqlitefile

import (
	"bytes"
	"database/sql"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func noWork(*sql.Tx) error { return nil }

func openShared(t *testing.T, path string) (*Shared, error) {
	t.Helper()
	salvageNothing := func(*sql.Tx, Remains) error { return nil }
	s, err := OpenShared(path, sampleFormat(), salvageNothing, slog.New(slog.DiscardHandler))
	if err == nil {
		t.Cleanup(func() { _ = s.Close() })
	}
	return s, err
}

func TestACommitOutlastsAPowerCut(t *testing.T) {
	db := must(Open(newFile(t, sampleFormat(), noWork), Options{}))
	defer func() { _ = db.Close() }()
	const extra = 3
	for pragma, want := range map[string]int{"synchronous": extra, "fullfsync": 1} {
		var got int
		if err := db.QueryRow("PRAGMA " + pragma).Scan(&got); err != nil || got != want {
			t.Errorf("PRAGMA %s = %d, %v; want %d", pragma, got, err, want)
		}
	}
}

func TestOnlyItsOwnerCanReadASharedFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	old := newFile(t, sampleFormat(), noWork)
	oldCopy := filepath.Join(filepath.Dir(old), "damaged-sample-2026-01-01-1.db")
	must(0, errors.Join(os.WriteFile(oldCopy, nil, 0o600), os.Chmod(oldCopy, 0o644), os.Chmod(old, 0o644)))
	fresh := filepath.Join(t.TempDir(), "what? #1.db")
	must(openShared(t, old))
	must(openShared(t, fresh))
	for _, path := range []string{old, oldCopy, fresh} {
		if got := must(os.Stat(path)).Mode().Perm(); got != 0o600 {
			t.Errorf("after OpenShared, %s has mode %o, want 600", filepath.Base(path), got)
		}
	}
}

func TestAFileFromANewerReleaseIsLeftAsItIs(t *testing.T) {
	newer := sampleFormat()
	newer.Migrations = append(newer.Migrations, "DROP TABLE keyed;")
	path := newFile(t, newer, noWork)
	before := must(os.ReadFile(path))
	if _, err := openShared(t, path); !errors.Is(err, ErrNewer) {
		t.Errorf("OpenShared = %v, want ErrNewer", err)
	}
	if !bytes.Equal(must(os.ReadFile(path)), before) {
		t.Error("OpenShared changed the file")
	}
}

// A check reads the whole file while every session waits.
func TestOnlyAnErrorThatMayBeDamageLeadsToACheck(t *testing.T) {
	for statement, wantChecked := range map[string]bool{
		"PRAGMA max_page_count = 1; INSERT INTO plain VALUES (1, 1, hex(zeroblob(9999)))": false,
		"SELECT * FROM keyed": true,
	} {
		path := newFile(t, sampleFormat(), noWork)
		s := must(openShared(t, path))
		must(0, s.Exec("DROP TABLE keyed")) // Any check now finds damage, and leaves a copy of the file.
		_ = s.Exec(statement)
		copies := must(SetAside(filepath.Dir(path), s.damagedPrefix()))
		if checked := len(copies) > 0; checked != wantChecked {
			t.Errorf("after Exec(%q), checked = %t, want %t", statement, checked, wantChecked)
		}
	}
}
