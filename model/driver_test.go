package model

import (
	"io"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"
	"github.com/muesli/termenv"

	"caicai/engine"
	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/store"
	"caicai/model/internal/play"
	"caicai/views"
	"caicai/views/text"
)

// tester is what testing.T, testing.B and rapid.T have in common.
type tester interface {
	Helper()
	Cleanup(func())
	Fatalf(format string, args ...any)
}

// A driver stands in for Bubble Tea's loop, with a clock that only moves when told.
type driver struct {
	*app
	t      tester
	timers []func(time.Time) tea.Msg
	waited time.Duration
	// sent holds the messages meant for Bubble Tea itself.
	sent []tea.Msg
	// terminal holds what was written past the renderer.
	terminal strings.Builder
	now      time.Time
}

const testSeed = 1

// firstSecret is the secret of a driver's first game.
func firstSecret(rules guess.Rules) string {
	return rules.Random(engine.SeededSource(testSeed).Stream("secret")).String()
}

func testOptions(start play.Start) play.Options {
	return play.Options{Start: start, RPS: rps.DefaultSetup(), Guess: guess.DefaultSetup(), Theme: views.Dark}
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
	d := &driver{t: t, now: time.Date(2026, time.March, 7, 23, 0, 0, 0, time.UTC)}
	renderer := lipgloss.NewRenderer(io.Discard)
	renderer.SetColorProfile(termenv.TrueColor)
	tick := func(delay time.Duration, fire func(time.Time) tea.Msg) tea.Cmd {
		d.timers, d.waited = append(d.timers, fire), d.waited+delay
		return nil
	}
	clock := func() time.Time {
		d.now = d.now.Add(time.Millisecond)
		return d.now
	}
	d.app = newApp(environment{renderer: renderer, tick: tick, terminal: &d.terminal}, play.NewPlayer(options, source, data, clock))
	d.run(d.Init())
	return d.resize(80, 24)
}

func (d *driver) send(msg tea.Msg) *driver {
	_, cmd := d.Update(msg)
	d.run(cmd)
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
	case callback:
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

// keys sends each word: a named key, or else a burst of characters.
func (d *driver) keys(script string) *driver {
	for word := range strings.FieldsSeq(script) {
		if named, ok := namedKeys[word]; ok {
			d.send(tea.KeyMsg{Type: named})
		} else {
			d.send(burst(word))
		}
	}
	return d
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
		if screen := d.screen(); strings.Contains(screen, "▸ "+d.look.Say(label)) || strings.Contains(screen, "> "+d.look.Say(label)) {
			return d
		}
		d.keys("down")
	}
	d.t.Fatalf("no line %s in\n%s", label, d.screen())
	return d
}

// screen is the view as a terminal without colour shows it.
func (d *driver) screen() string { return ansi.Strip(d.View()) }

// shows ignores spaces and line breaks.
func (d *driver) shows(want string) bool {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
	return strings.Contains(squeeze(d.screen()), squeeze(want))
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
