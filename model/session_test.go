package model

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/time/rate"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/terminal"
	"caicai/model/ui"
	"caicai/views/text"
)

// A remote is the far end of a session that runs on Bubble Tea's own loop.
type remote struct {
	keys   io.Writer
	mu     sync.Mutex
	screen *vt.Emulator
}

func (r *remote) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.screen.Write(p)
}

// send types keys, and waits for a text to be on screen.
func (r *remote) send(keys, want string) error {
	if _, err := io.WriteString(r.keys, keys); err != nil {
		return err
	}
	for start := time.Now(); ; time.Sleep(5 * time.Millisecond) {
		r.mu.Lock()
		screen := r.screen.String()
		r.mu.Unlock()
		if strings.Contains(squeeze(screen), squeeze(want)) {
			return nil
		}
		if time.Since(start) > time.Minute {
			return fmt.Errorf("want %q in\n%s", want, screen)
		}
	}
}

// playAlone plays a match and a duel in a session of its own, and checks that
// nobody else's moves or language got into it.
func playAlone(t *testing.T, seat int) error {
	data := store.Open(t.TempDir())
	defer data.Close()
	options := testOptions(play.AtMatch)
	options.RPS.Opponent = rps.ReaderRival
	options.Flags.Language = text.Languages()[seat%len(text.Languages())]
	say := text.New(options.Flags.Language)
	rounds := seat + 1
	settings := store.DefaultSettings()
	settings.Guess = guess.NewSetup(guess.DuelMode, guess.Rules{Digits: 5})
	settings.FinishedGuess = true
	settings.HadFirstGame = true
	data.ChangeSettings(func(s *store.Settings) { *s = settings })

	in, keys := io.Pipe()
	r := &remote{keys: keys, screen: vt.NewEmulator(80, 24)}
	sizes := make(chan terminal.Size, 1)
	ended := make(chan error, 1)
	go func() { _, _ = io.Copy(keys, r.screen) }() // The terminal answers what it is asked.
	defer func() { _ = keys.Close() }()
	sizes <- terminal.Size{Width: 80, Height: 24}
	player := play.NewPlayer(options, engine.NewSource(), data, time.Now)
	player.Visit = visitTo(newHub(t), "Ann")
	far := terminal.Remote{
		In:      in,
		Out:     r,
		Sizes:   sizes,
		Keys:    rate.NewLimiter(rate.Inf, 0),
		Protect: func(work func()) { work() },
	}
	go func() { ended <- RunRemote(t.Context(), far, player) }()
	for _, step := range [][2]string{
		{strings.Repeat("h", rounds), say.Say("score.rounds", rounds)},
		{"\x1a\x1b", say.Say("menu.continue")}, // Ctrl+Z must not stop the others
		{"jj\r", say.Say("guess.own_secret")},
		{"98765\r10234\r\t\t\t", say.Say("variant.assisted")},
	} {
		if err := r.send(step[0], step[1]); err != nil {
			return err
		}
	}
	_, _ = io.WriteString(keys, "\x03")
	if err := <-ended; err != nil {
		return err
	}
	saved, err := data.Overview("")
	if err != nil || saved.Match.Match.Rounds.Sum() != rounds || saved.Guess.Guess.Guesses != 1 {
		return fmt.Errorf("saved %+v and %+v, want %d rounds and one guess (error %w)",
			saved.Match, saved.Guess, rounds, err)
	}
	return nil
}

func TestEightSessionsAtOnce(t *testing.T) {
	var sessions sync.WaitGroup
	for seat := range 8 {
		sessions.Go(func() {
			if err := playAlone(t, seat); err != nil {
				t.Errorf("session %d: %v", seat, err)
			}
		})
	}
	sessions.Wait()
}

func TestASessionWithoutAbilities(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "caicai.db"), []byte("not a database at all"), 0o600); err != nil {
		t.Fatal(err)
	}
	data := store.Open(folder)
	t.Cleanup(data.Close)
	d := prepare(t, testOptions(play.AtMenu), engine.NewSource(), data)
	d.shared.Abilities = ui.Abilities{}
	d.shared.Player.Visit = visitTo(newHub(t), "Ann")
	d.launch().see("was damaged").notSee("damaged-").keys("ctrl+z ?").notSee("suspend")
	d.keys("esc").choose("title.more").notSee("Export")
	if d.sent != nil {
		t.Errorf("the model sent %v, want nothing", d.sent)
	}
}
