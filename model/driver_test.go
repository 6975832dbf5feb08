package model

import (
	"io"
	"os"
	"regexp"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/terminal"
	"caicai/model/terminal/input"
	"caicai/model/ui"
	"caicai/views"
	"caicai/views/text"
)

// tester is what testing.T, testing.B and rapid.T have in common.
type tester interface {
	Helper()
	Cleanup(func())
	Fatalf(format string, args ...any)
}

// A driver takes the place of Bubble Tea's loop, with a clock that only moves when told.
type driver struct {
	*root
	t      tester
	timers []func(time.Time) tea.Msg
	waited time.Duration
	// sent holds the messages meant for Bubble Tea itself.
	sent []tea.Msg
	// terminal holds what was written past the renderer.
	terminal strings.Builder
	now      time.Time
}

// exhaustive reports whether the slowest tests are wanted too, as they are in CI.
func exhaustive() bool { return os.Getenv("CAICAI_EXHAUSTIVE") != "" }

const testSeed = 1

// firstSecret is the secret of a driver's first game.
func firstSecret(rules guess.Rules) string {
	return rules.Random(engine.SeededSource(testSeed).Stream("secret")).String()
}

func testOptions(start play.Start) play.Options {
	return play.Options{
		Start:  start,
		RPS:    rps.DefaultSetup(),
		Guess:  guess.DefaultSetup(),
		Puzzle: play.NewPuzzle{Setup: puzzle.DefaultSetup()},
		Flags:  play.Appearance{Theme: views.Dark},
	}
}

func inMemory(t tester) *store.Store {
	data := store.InMemory()
	t.Cleanup(data.Close)
	return data
}

// drive launches a seeded run with no saved data.
func drive(t tester, options play.Options) *driver {
	return launch(t, options, engine.SeededSource(testSeed), inMemory(t))
}

// visitWith launches an unseeded run on some saved data.
func visitWith(t tester, data *store.Store, start play.Start) *driver {
	return launch(t, testOptions(start), engine.NewSource(), data)
}

func launch(t tester, options play.Options, source *engine.Source, data *store.Store) *driver {
	return prepare(t, options, source, data).launch()
}

func prepare(t tester, options play.Options, source *engine.Source, data *store.Store) *driver {
	d := &driver{t: t, now: time.Date(2026, time.March, 7, 23, 0, 0, 0, time.UTC)}
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(termenv.TrueColor)
	clock := func() time.Time {
		d.now = d.now.Add(time.Millisecond)
		return d.now
	}
	probe := &terminal.WidthProbe{}
	d.root = newRoot(session{
		player:    play.NewPlayer(options, source, data, clock),
		display:   terminal.NewOutput(&d.terminal, probe),
		probe:     probe,
		renderer:  renderer,
		abilities: ui.Abilities{Suspend: true, ExportFolder: os.TempDir()},
	})
	d.tick = func(delay time.Duration, fire func(time.Time) tea.Msg) tea.Cmd {
		if delay < 10*time.Second { // a longer one is a clock's, which never stops
			d.timers = append(d.timers, fire)
			d.waited += delay
		}
		return nil
	}
	return d
}

func (d *driver) launch() *driver {
	d.run(d.Init())
	return d.resize(80, 24)
}

// request is what the top screen's asking for something would come to.
func (d *driver) request(r ui.Request) tea.Msg { return taskDone{from: d.top(), result: r} }

// played returns the game of a kind that was played last, or none.
func (d *driver) played(kind store.Kind) store.Game {
	if e := d.games[kind]; e != nil {
		return e.Screen.(ui.GameScreen).Game()
	}
	return store.Game{}
}

func (d *driver) match() *rps.Match { return d.played(store.MatchKind).Match }

func (d *driver) game() *guess.Game { return d.played(store.GuessKind).Guess }

func (d *driver) send(msg tea.Msg) *driver {
	if key, ok := msg.(tea.KeyMsg); ok {
		msg = d.arrival(key)
	}
	_, cmd := d.Update(msg)
	d.run(cmd)
	return d.hearRoom()
}

// arrival is a key as it reaches the model.
func (d *driver) arrival(key tea.KeyMsg) input.Burst {
	return input.Burst{Keys: []tea.KeyMsg{key}, At: d.shared.Player.Now()}
}

// hearRoom passes on the room's news, as a session's relay does.
func (d *driver) hearRoom() *driver {
	if visit := d.shared.Player.Visit; visit != nil {
		select {
		case <-visit.Rooms.Changed():
			return d.send(roomChanged{})
		default:
		}
	}
	return d
}

func (d *driver) run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	switch msg := cmd().(type) {
	case tea.BatchMsg:
		for _, each := range msg {
			d.run(each)
		}
	case taskDone:
		d.send(msg)
	default:
		d.sent = append(d.sent, msg)
	}
}

func (d *driver) resize(width, height int) *driver {
	return d.send(tea.WindowSizeMsg{Width: width, Height: height})
}

// wait lets every timer fire.
func (d *driver) wait() *driver {
	for len(d.timers) > 0 {
		d.tickOnce()
	}
	return d
}

func (d *driver) tickOnce() {
	fire := d.timers[0]
	d.timers = d.timers[1:]
	d.send(fire(time.Time{}))
}

var namedKeys = map[string]tea.KeyType{
	"enter": tea.KeyEnter, "esc": tea.KeyEsc, "tab": tea.KeyTab, "backspace": tea.KeyBackspace, "space": tea.KeySpace,
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight,
	"home": tea.KeyHome, "end": tea.KeyEnd, "pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown,
	"ctrl+c": tea.KeyCtrlC, "ctrl+u": tea.KeyCtrlU, "ctrl+z": tea.KeyCtrlZ, "ctrl+j": tea.KeyCtrlJ,
}

func keyNamed(name string) tea.KeyMsg { return tea.KeyMsg{Type: namedKeys[name]} }

func burst(typed string) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(typed)} }

func pasted(typed string) tea.KeyMsg {
	return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(typed), Paste: true}
}

// keys sends each word: a named key, or else a burst of characters. Before each
// there is time to read a screen that is guarded.
func (d *driver) keys(script string) *driver {
	for word := range strings.FieldsSeq(script) {
		if d.now.Before(d.guardedUntil) {
			d.now = d.guardedUntil
		}
		if named, ok := namedKeys[word]; ok {
			d.send(tea.KeyMsg{Type: named})
		} else {
			d.send(burst(word))
		}
	}
	return d
}

// atOnce sends a terminal's bytes in one read.
func (d *driver) atOnce(sent string) *driver {
	return d.send(input.Burst{Keys: input.NewDecoder().Feed([]byte(sent)), At: d.now})
}

// guesses types each word and Enter.
func (d *driver) guesses(words string) *driver {
	for word := range strings.FieldsSeq(words) {
		d.keys(word + " enter")
	}
	return d
}

// pick moves down a menu to the line with a label.
func (d *driver) pick(label text.ID) *driver {
	d.t.Helper()
	for range 20 {
		if d.pointedLine(label) != "" {
			return d
		}
		d.keys("down")
	}
	d.t.Fatalf("no line %s in\n%s", label, d.screen())
	return d
}

// pointedLine returns the screen's line from the pointer on, if that is at a label.
func (d *driver) pointedLine(label text.ID) string {
	return regexp.MustCompile(`[▸>] ` + regexp.QuoteMeta(d.shared.Say(label)) + `.*`).FindString(d.screen())
}

// set changes the line of a form until it shows a value.
func (d *driver) set(label text.ID, value string) *driver {
	d.t.Helper()
	d.pick(label)
	for _, key := range []string{"right", "left"} {
		for range 120 {
			if strings.Contains(d.pointedLine(label), " "+value+" ") {
				return d
			}
			d.keys(key)
		}
	}
	d.t.Fatalf("%s is never %q in\n%s", label, value, d.screen())
	return d
}

// choose opens the line of a menu with a label.
func (d *driver) choose(label text.ID) *driver {
	d.t.Helper()
	return d.pick(label).keys("enter")
}

// setUp opens the setup of the game with a title.
func (d *driver) setUp(title text.ID) *driver {
	d.t.Helper()
	return d.pick(title).keys("right").choose("menu.options")
}

// button presses the button with a label.
func (d *driver) button(label text.ID) *driver {
	d.t.Helper()
	for range 8 {
		if d.pointedLine(label) != "" {
			return d.keys("enter")
		}
		d.keys("right")
	}
	d.t.Fatalf("no button %s in\n%s", label, d.screen())
	return d
}

func squeeze(s string) string { return strings.Join(strings.Fields(s), "") }

// screen is the view as a terminal without colour shows it.
func (d *driver) screen() string { return ansi.Strip(d.View()) }

// shows ignores spaces and line breaks.
func (d *driver) shows(want string) bool { return strings.Contains(squeeze(d.screen()), squeeze(want)) }

// entryHolds checks the boxes of the entry.
func (d *driver) entryHolds(want string) *driver {
	d.t.Helper()
	var got string
	for _, box := range regexp.MustCompile(`│[ \[](\S)[ !+\]]│`).FindAllStringSubmatch(d.entryLine(), -1) {
		got += strings.Trim(box[1], "_")
	}
	if got != strings.ToUpper(want) {
		d.t.Fatalf("the entry holds %q, want %q in\n%s", got, want, d.screen())
	}
	return d
}

// entryLine is the part of the screen under the tops of the entry's boxes.
func (d *driver) entryLine() string {
	lines := strings.Split(d.screen(), "\n")
	for i, line := range lines {
		if before, _, found := strings.Cut(line, "╭───╮╭───╮"); found {
			return ansi.TruncateLeft(lines[i+1], ansi.StringWidth(before), "")
		}
	}
	return ""
}

func (d *driver) see(wants ...string) *driver {
	d.t.Helper()
	for _, want := range wants {
		if !d.shows(want) {
			d.t.Fatalf("want %q in\n%s", want, d.screen())
		}
	}
	return d
}

func (d *driver) notSee(unwanted string) *driver {
	d.t.Helper()
	if d.shows(unwanted) {
		d.t.Fatalf("want no %q in\n%s", unwanted, d.screen())
	}
	return d
}
