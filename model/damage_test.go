package model

import (
	"bytes"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/views/text"
)

func onDisk(t *testing.T, folder string) *store.Store {
	data := store.Open(folder)
	t.Cleanup(data.Close)
	return data
}

// livedIn returns a data folder with finished and unfinished games of each kind.
func livedIn(t *testing.T) string {
	folder := t.TempDir()
	data := store.Open(folder)
	defer data.Close()
	d := visitWith(t, data, play.AtDaily).guesses("1023").keys("esc").withPast().withPast().withPast()
	d.face(rps.Setup{Opponent: rps.ReaderRival}).keys("hsc esc").begin(guess.NewSetup(guess.EvilMode, guess.Classic())).
		guesses("1234")
	return folder
}

// readEverything goes through every screen that reads the saved data.
func (d *driver) readEverything() {
	d.shared.Abilities.ExportFolder = d.t.(*testing.T).TempDir()
	home := func() *driver { return d.keys("esc esc esc esc") }
	d.keys("enter h")
	home().choose("menu.today")
	home().choose("title.statistics").keys("end")
	home().more("title.history").keys("end enter esc")
	home().more("title.history").keys("down x y pgdown enter")
	home().more("menu.export").see("Wrote")
	home().face(rps.Setup{Opponent: rps.ReaderRival}).keys("h q esc").more("title.history").keys("home").see(" of ")
	if left, _ := filepath.Glob(filepath.Join(d.shared.Abilities.ExportFolder, "*.part")); left != nil {
		d.t.Fatalf("the export left %v behind, want no partial file", left)
	}
}

func TestSeededDamageToEveryPage(t *testing.T) {
	tries := 1
	if exhaustive() {
		tries = 5
	}
	t.Run("today's format", func(t *testing.T) { damageEveryPage(t, livedIn(t), tries) })
	if !exhaustive() { // The store's own tests damage every page of the fixtures too.
		return
	}
	fixtures, _ := filepath.Glob("../engine/store/testdata/v*.sql")
	for _, fixture := range fixtures {
		t.Run(filepath.Base(fixture), func(t *testing.T) {
			statements, err := os.ReadFile(fixture)
			if err != nil {
				t.Fatal(err)
			}
			folder := t.TempDir()
			execute(t, folder, string(statements))()
			damageEveryPage(t, folder, 1)
		})
	}
}

func damageEveryPage(t *testing.T, soundFolder string, tries int) {
	const pageSize = 4096
	data, err := os.ReadFile(filepath.Join(soundFolder, "caicai.db"))
	if err != nil {
		t.Fatal(err)
	}
	for page := range len(data) / pageSize {
		for try := range tries {
			t.Run(fmt.Sprintf("page %d, try %d", page+1, try), func(t *testing.T) {
				t.Parallel()
				damaged := bytes.Clone(data)
				rng := rand.New(rand.NewPCG(uint64(page), uint64(try)))
				bytesOf := damaged[page*pageSize:][:pageSize]
				for flipped := 0; flipped <= try*try; { // flips in the page's empty part would test nothing
					if i := rng.IntN(pageSize); bytesOf[i] != 0 {
						bytesOf[i] ^= 1 << rng.IntN(8)
						flipped++
					}
				}
				folder := t.TempDir()
				if err := os.WriteFile(filepath.Join(folder, "caicai.db"), damaged, 0o600); err != nil {
					t.Fatal(err)
				}
				options := testOptions(play.AtMenu)
				options.Flags.Language = text.English
				launch(t, options, engine.NewSource(), onDisk(t, folder)).readEverything()
			})
		}
	}
}

func execute(t *testing.T, folder, statements string) (release func()) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(folder, "caicai.db?_pragma=busy_timeout(5000)"))
	if err == nil {
		db.SetMaxOpenConns(1)
		_, err = db.Exec(statements)
	}
	if err != nil {
		t.Fatal(err)
	}
	release = func() { _ = db.Close() }
	t.Cleanup(release)
	return release
}

func TestAnUnreadableGameIsPassedOverAndCanBeDeleted(t *testing.T) {
	folder := livedIn(t)
	execute(t, folder, `UPDATE events SET event = '{'
		WHERE game = (SELECT id FROM games WHERE finished ORDER BY updated, id LIMIT 1)`)()
	d := visitWith(t, onDisk(t, folder), play.AtMenu)
	d.shared.Abilities.ExportFolder = t.TempDir()
	d.more("menu.export").see("Wrote", "1 game is not whole").choose("title.history").keys("end").see("30 of 30")
	d.keys("enter").see("cannot be read").keys("x").see("Delete it?").keys("y").see("29 of 29")
}

func TestAMarkStaysWhileAnythingIsUnsaved(t *testing.T) {
	t.Parallel()
	folder := livedIn(t)
	d := visitWith(t, onDisk(t, folder), play.AtMatch).notSee("not saved")
	unlock := execute(t, folder, "BEGIN IMMEDIATE")
	d.keys("hh esc").see("! not saved", "has locked")
	d.now = d.now.Add(readingTime)
	d.more("title.history").keys("a").see("! not saved", "of 31").notSee("has locked")
	for unlock(); d.unsaved; d.send(storeWarned{}) {
		<-d.shared.Player.Store.Warned()
	}
	d.see("nothing was lost").notSee("not saved")
}

func TestAForkOfTheDailyHasNothingToShare(t *testing.T) {
	folder := t.TempDir()
	first := visitWith(t, onDisk(t, folder), play.AtDaily).guesses("1023").keys("esc enter")
	second := visitWith(t, onDisk(t, folder), play.AtDaily)
	first.guesses("1024").keys("esc enter")
	second.guesses("1025").keys("q y y").see("changed in another window", "no result to share", first.secret()).
		notSee("Challenge code")
	first.guesses(first.secret()).see("does not count", "Days in a row: 0")
	for _, d := range []*driver{first, second} {
		if farewell := d.shared.Player.Farewell(d.shared.Look.Text); d.terminal.Len() > 0 || len(farewell) != 2 {
			t.Errorf("copied %q and said %q on exit, want nothing copied and two lines", d.terminal.String(), farewell)
		}
	}
}

func TestTheMenuFindsItsGamesOnceALockIsGone(t *testing.T) {
	t.Parallel()
	folder := livedIn(t)
	unlock := execute(t, folder, "BEGIN EXCLUSIVE")
	d := visitWith(t, onDisk(t, folder), play.AtMenu).see("has locked").notSee("Continue")
	for unlock(); d.outage; d.send(storeWarned{}) {
		<-d.shared.Player.Store.Warned()
	}
	d.see("Continue").notSee("has locked")
}
