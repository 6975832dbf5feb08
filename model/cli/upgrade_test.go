package cli

import (
	"encoding/pem"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/crypto/ssh"

	"caicai/engine/leaderboard"
	"caicai/model/server"
)

func TestAVersion3FileOpensWhole(t *testing.T) {
	checkOutputs(t, folderWith(t, contents(t, "../../engine/store/testdata/v3.sql")), "v3")
}

// serverOf110 returns the folder that release 1.1.0 left after Ann had played there. Only
// its host key is made here, in that release's way.
func serverOf110(t *testing.T) string {
	t.Helper()
	const fixture = "testdata/server-1.1.0/"
	folder := t.TempDir()
	hostKey, err := ssh.MarshalPrivateKey(privateKeyOf("host"), "caicai")
	if err != nil {
		t.Fatal(err)
	}
	err = errors.Join(
		os.WriteFile(filepath.Join(folder, "host_key"), pem.EncodeToMemory(hostKey), 0o600),
		os.WriteFile(filepath.Join(folder, "daily_key"), []byte(contents(t, fixture+"daily_key.txt")), 0o600),
		os.Rename(
			filepath.Join(folderWith(t, contents(t, fixture+"leaderboard.sql")), "caicai.db"),
			filepath.Join(folder, "leaderboard.db"),
		),
		os.CopyFS((&hosted{folder: folder}).folderOf("ann"), os.DirFS(folderWith(t, contents(t, fixture+"ann.sql")))),
	)
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestTheFolderOfAServerOf110OpensWhole(t *testing.T) {
	t.Parallel()
	folder := serverOf110(t)
	board, err := leaderboard.Open(filepath.Join(folder, "leaderboard.db"), slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	tables, err := board.Tables("", "2026-12-26", "")
	want := leaderboard.Rank{Place: 1, Name: "小安", Found: 1, Guesses: 2}
	if err = errors.Join(err, board.Close()); err != nil || len(tables.Today) != 1 || tables.Today[0] != want {
		t.Errorf("the leaderboard is %+v (error %v), want only 小安 today, first with 2 guesses", tables, err)
	}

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
