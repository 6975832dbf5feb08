package cli

import (
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"caicai/engine/store"
)

func (h *hosted) folderOf(name string) string {
	sum := sha256.Sum256(keyOf(name).PublicKey().Marshal())
	return filepath.Join(h.folder, "players", hex.EncodeToString(sum[:]))
}

// awaitName waits until the name that a player has given is saved.
func (h *hosted) awaitName(name string) {
	h.t.Helper()
	eventually(h.t, func() bool { return store.PeekSettings(h.folderOf(name)).Name != "" }, h.log.String)
}

// lock keeps a player's file from being written, once it holds their name.
func (h *hosted) lock(name string) (unlock func()) {
	h.t.Helper()
	h.awaitName(name)
	db, err := sql.Open("sqlite", filepath.Join(h.folderOf(name), "caicai.db?_pragma=busy_timeout(5000)"))
	if err == nil {
		db.SetMaxOpenConns(1)
		_, err = db.Exec("BEGIN IMMEDIATE")
	}
	if err != nil {
		h.t.Fatal(err)
	}
	unlock = func() { _ = db.Close() }
	h.t.Cleanup(unlock)
	return unlock
}

func (h *hosted) awaitExport(name, want string) {
	h.t.Helper()
	eventually(h.t, func() bool {
		out, _ := h.run(name, "export", "")
		return strings.Contains(out, want)
	}, h.log.String)
}

func TestARoomsGameIsRetriedAndReported(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	ann := h.open("ann", "new rps --first-to 1").named()
	bob := h.open("bob", "join "+ann.code()).named().await("Make your throw")
	unlockAnn := h.lock("ann")
	unlockBob := h.lock("bob")
	bob.press("s")
	ann.await("bob is ready")
	_ = bob.client.Close()
	ann.await("bob dropped").press("h").await("not saved", "has locked")
	unlockAnn()
	unlockBob()
	ann.await("nothing was lost")
	h.awaitExport("ann", `"outcome":"win"`)
	h.awaitExport("bob", `"outcome":"loss"`)
}

func TestAStopSavesEveryMoveThatWasShown(t *testing.T) {
	t.Parallel()
	const players = 20
	h := host(t, nil)
	var windows []*window
	for i := range players {
		windows = append(windows, h.open(fmt.Sprint("key", i), "rps").await("Make your"))
	}
	for _, w := range windows {
		w.press("hsc\x1b[C")
	}
	for _, w := range windows {
		w.await("rounds 3")
	}
	if err := h.stop(); err != nil {
		t.Fatal(err)
	}
	for i, w := range windows {
		w.exits(1).await("the server is stopping")
		data := store.OpenForReading(h.folderOf(fmt.Sprint("key", i)))
		saved, err := data.Overview("")
		data.Close()
		if err != nil || saved.Match.Match.Rounds.Sum() != 3 {
			t.Errorf("player %d has the match %+v (error %v), want one of 3 rounds", i, saved.Match, err)
		}
	}
}
