package cli

import (
	"encoding/pem"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/crypto/ssh"

	"caicai/engine/guess"
	"caicai/engine/leaderboard"
	"caicai/model/server"
)

func TestAVersion3FileOpensWhole(t *testing.T) {
	checkOutputs(t, folderWith(t, contents(t, "../../engine/store/testdata/v3.sql")), "v3")
}

// serverFrom returns the folder that a release left after Ann had played there. Only its host key is made here, in
// that release's way.
func serverFrom(t *testing.T, fixture string) string {
	t.Helper()
	folder := t.TempDir()
	hostKey, err := ssh.MarshalPrivateKey(privateKeyOf("host"), "caicai")
	if err != nil {
		t.Fatal(err)
	}
	err = errors.Join(
		os.WriteFile(filepath.Join(folder, "host_key"), pem.EncodeToMemory(hostKey), 0o600),
		os.WriteFile(filepath.Join(folder, "daily_key"), []byte(contents(t, fixture+"daily_key.txt")), 0o600),
		os.CopyFS((&hosted{folder: folder}).folderOf("ann"), os.DirFS(folderWith(t, contents(t, fixture+"ann.sql")))),
	)
	if err != nil {
		t.Fatal(err)
	}
	makeDatabase(t, filepath.Join(folder, "leaderboard.db"), contents(t, fixture+"leaderboard.sql"))
	return folder
}

func makeDatabase(t *testing.T, path, statements string) {
	t.Helper()
	if err := os.Rename(filepath.Join(folderWith(t, statements), "caicai.db"), path); err != nil {
		t.Fatal(err)
	}
}

// wantAnnAlone checks that a day's leaderboard has only Ann, who took two guesses.
func wantAnnAlone(t *testing.T, folder string, day guess.Day) {
	t.Helper()
	board, err := leaderboard.Open(filepath.Join(folder, "leaderboard.db"), slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	tables, err := board.Tables("", day, "")
	want := leaderboard.Rank{Place: 1, Name: "小安", Found: 1, Guesses: 2}
	if err = errors.Join(err, board.Close()); err != nil || len(tables.Today) != 1 || tables.Today[0] != want {
		t.Errorf("the leaderboard is %+v (error %v), want only 小安 today, first with 2 guesses", tables, err)
	}
}

func TestTheFolderOfAServerOf110OpensWhole(t *testing.T) {
	t.Parallel()
	folder := serverFrom(t, "testdata/server-1.1.0/")
	wantAnnAlone(t, folder, "2026-12-26")

	h := host(t, func(c *server.Config) { c.Folder = folder })
	config := clientConfig("ann")
	config.HostKeyCallback = ssh.FixedHostKey(keyOf("host").PublicKey())
	openOn(t, h.dialWith(config), "").await("signed in as 小安").press("\x03").exits(0)
	if out, _ := h.run("ann", "export", ""); !extends(out, contents(t, "testdata/server-1.1.0/export.json")) {
		t.Errorf("export printed\n%s\nwant all that testdata/server-1.1.0/export.json holds", out)
	}
	// The day's number is the one that 1.1.0 made from the same key.
	out, _ := h.run("guest", "guess --plain --day 2026-01-01", "1234\n5678\n")
	contains(t, out, "1234 0A2B", "5678 0A1B")
}

func TestTheFolderOfAServerOf120OpensWhole(t *testing.T) {
	t.Parallel()
	const fixture = "testdata/server-1.2.0/"
	folder := serverFrom(t, fixture)
	wantAnnAlone(t, folder, "2026-12-31")
	// A room's report lasts 30 days, so the fixture's are made recent.
	const makeRecent = "UPDATE reports SET updated = unixepoch();"
	makeDatabase(t, filepath.Join(folder, "reports.db"), contents(t, fixture+"reports.sql")+makeRecent)

	// A guest hosted this one, and was given the host code to keep.
	for _, code := range []string{"113629", "113629-015344-438628"} {
		got := run(t, "report --format csv --data "+folder+" "+code, "")
		if want := contents(t, fixture+"puzzles.csv"); got.out != want {
			t.Errorf("report %s printed %q, want %q", code, got.out, want)
		}
	}
	h := host(t, func(c *server.Config) { c.Folder = folder })
	if out, _ := h.run("bob", "report --format json 195757", ""); !extends(out, contents(t, fixture+"race.json")) {
		t.Errorf("report printed\n%s\nwant all that %srace.json holds", out, fixture)
	}
	if out, _ := h.run("ann", "export", ""); !extends(out, contents(t, fixture+"export.json")) {
		t.Errorf("export printed\n%s\nwant all that %sexport.json holds", out, fixture)
	}
}
