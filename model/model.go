// Package model is the full-screen program: one Bubble Tea model that holds a stack of screens.
//
// # The screens
//
// Five screens make the two games. A screen opens another by sending its route, and Esc goes back.
//
//	screen       route                              code                     drawn by
//	menu         ui.Menu                            screen/home/menu.go      views/home
//	rules        ui.MatchRules, ui.GuessRules       screen/*/rules.go        views/*/rules.go
//	RPS round    ui.Round                           screen/rps/round.go      views/rps/round.go
//	guess board  ui.Board                           screen/guess/board.go    views/guess/board.go
//	results      ui.MatchResults, ui.GuessResults   screen/*/results.go      views/*/results.go
//
// screens.go lists these and all the others.
//
// # The way of a key
//
// Say that the player has typed 1234 on the guess board, and presses Enter.
//
//  1. [root.Update] gets an [input.Burst], and gives each of its keys to press, in keys.go.
//  2. press holds the key back if the screen is waiting for a task, so that no key overtakes another.
//  3. handleKey runs the one of the top screen's Actions that binds Enter. A key that none
//     binds, such as a digit, goes to the screen's HandleKey.
//  4. The board's action calls the engine: guess.Game.Enter checks the guess and gives the clue.
//  5. serve, in requests.go, saves the game and carries out what the screen has asked for, such as
//     opening the results. Slow work becomes a [ui.Task], which comes back to Update when it is done.
//  6. [root.View] asks the top screen for its Page, and draws the frame round it.
//
// # Why keys come as a Burst
//
// Bubble Tea's own reader decodes each read by itself, and so garbles a Chinese character or an arrow
// key that a network has split in two. Package input decodes the bytes instead. It sends all the keys of
// one read as one message, since only keys that are seen together show that they were a word from an
// input method, and since a hundred keys then cost one frame.
package model

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/terminal/input"
	"caicai/model/ui"
	"caicai/views"
	"caicai/views/text"
)

// This size is taken for a terminal that tells none.
const fallbackWidth, fallbackHeight = 80, 24

// root is the one Bubble Tea model. It owns the window, the input and the
// stack, and carries out what screens ask for.
type root struct {
	session session

	// shared.Look is nil until the settings have been read.
	shared *ui.Shared
	styled lookSettings
	tick   func(time.Duration, func(time.Time) tea.Msg) tea.Cmd

	width, height int // 0 until the terminal has told us
	// wide is set once the terminal is known to draw ● two cells wide.
	wide  bool
	stack []*stackEntry
	// games holds the screen of the game of each kind that was played last.
	games  map[store.Kind]*stackEntry
	notice notice
	// outage is set while the file cannot be used, and unsaved while a write waits for it.
	outage, unsaved bool
	today           guess.Day
	// opened is set once the first screen is ready to be seen.
	opened   bool
	quitting bool

	keyboard input.Keyboard
	// While any task is awaited, keys are held for their turn.
	awaited []tea.Cmd
	held    heldKeys
	// The guarded screen takes only harmless keys from among those that arrived before guardedUntil.
	guarded      *stackEntry
	guardedUntil time.Time
	// solving counts the solver's tasks that are not done.
	solving  int
	commands []tea.Cmd

	// watched is the player's store, for the goroutine that relays its warnings.
	watched atomic.Pointer[store.Store]
	pupil   pupilState
	// stopQuestion is the screen that last asked a teacher whether to stop.
	stopQuestion *stackEntry
}

// A stackEntry is an open screen.
type stackEntry struct {
	ui.Screen
	c *ui.Context
	// open ends, and with it the screen's tasks, when the screen is left.
	open  context.Context
	leave context.CancelFunc
}

// lookSettings are the settings that a Look is made from.
type lookSettings struct {
	language, theme string
	ascii           bool
}

// The messages that are for the root itself.
type (
	settingsRead struct{ store.Settings }
	storeWarned  struct{}
	roomChanged  struct{}
	keysDropped  struct{}
	foundWide    struct{}
	announced    struct{ text string }
	// clockMoved only has the root look at the date.
	clockMoved struct{}
)

func newRoot(s session) *root {
	m := &root{
		session: s, shared: &ui.Shared{Player: s.player, Abilities: s.abilities},
		tick: tea.Tick, games: map[store.Kind]*stackEntry{}, today: s.player.Today(),
	}
	m.watched.Store(s.player.Store)
	m.push(ui.Menu{})
	return m
}

// Init reads the settings while Bubble Tea waits for its first tick.
func (m *root) Init() tea.Cmd {
	m.readSettings()
	return m.takeCommands()
}

func (m *root) readSettings() {
	player := m.shared.Player
	m.start(m.top(), ui.Task{Awaited: true, Run: func(context.Context) tea.Msg {
		settings := player.ReadSettings()
		text.New(text.Language(settings.Language)) // The catalog is loaded here, so that Update need not wait for it.
		return settingsRead{settings}
	}})
}

func (m *root) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if today := m.shared.Player.Today(); today != m.today && m.opened {
		m.today = today
		m.refresh(m.top())
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width = msg.Width
		m.height = msg.Height
		if m.width <= 0 || m.height <= 0 { // A serial line has no size.
			m.width = fallbackWidth
			m.height = fallbackHeight
		}
		m.session.display.Resized()
		m.resize()
	case input.Burst:
		for _, k := range m.withQuitWordAsKey(m.keyboard.Clean(msg)) {
			m.press(k)
		}
	case taskDone:
		m.finish(msg)
	case storeWarned:
		m.tellWarnings()
	case roomChanged:
		m.followClass()
		m.followRoom()
	case foundWide:
		m.adaptToWideTerminal()
	case keysDropped:
		m.tellDropped()
	case announced:
		m.tellAnnouncement(msg.text)
	}
	m.tellTeacher()
	return m, m.takeCommands()
}

func (m *root) View() string {
	top := m.top()
	look := m.shared.Look
	if m.width == 0 || !m.opened {
		return ""
	}
	page := top.Page()
	if m.unsaved {
		page = page.WithWarning(look.Text.Say("trouble.unsaved"))
	}
	frame, cursor := look.Frame(page, top.c.Offset, m.notice.text, ui.HelpLine(look, page, top.Actions()))
	m.session.display.Show(frame, cursor)
	return frame
}

// restyle rebuilds the look if the settings have changed.
func (m *root) restyle() {
	s := m.shared.Player.Settings
	ascii := s.ASCII == store.On || s.ASCII == store.Auto && m.wide
	if wanted := (lookSettings{s.Language, s.Theme, ascii}); wanted != m.styled {
		theme := views.Theme(s.Theme).Resolve(m.session.environ.Get("COLORFGBG"))
		m.styled = wanted
		m.shared.Look = views.NewLook(m.session.renderer, text.New(text.Language(s.Language)), theme, ascii)
		m.resize()
	}
}

// adaptToWideTerminal draws everything again, since the lines of any frame so far may have wrapped.
func (m *root) adaptToWideTerminal() {
	m.wide = true
	if m.shared.Look != nil {
		m.restyle()
	}
	m.session.display.Resized()
	m.commands = append(m.commands, tea.ClearScreen)
}

func (m *root) resize() {
	if m.shared.Look != nil && m.width > 0 {
		m.shared.Look = m.shared.Look.Sized(m.width, m.height)
	}
}

func (m *root) top() *stackEntry { return m.stack[len(m.stack)-1] }

// push opens a route's screen over the others. A game goes straight over the menu.
func (m *root) push(route ui.Route) {
	c := &ui.Context{Shared: m.shared}
	m.enter(&stackEntry{Screen: build(c, route), c: c})
}

func (m *root) enter(e *stackEntry) {
	if game, ok := e.Screen.(ui.GameScreen); ok {
		if !play.IsSideline(game.Game()) {
			m.popToMenu()
			m.games[game.Game().Kind()] = e
			e.c.Offset = 0
		}
		game.Resume()
	}
	e.open, e.leave = context.WithCancel(context.Background())
	m.stack = append(m.stack, e)
	m.serve(e)
}

func (m *root) popToMenu() { m.popTo(1) }

// popTo leaves screens until so many are left.
func (m *root) popTo(count int) {
	for len(m.stack) > count {
		if s, ok := m.top().Screen.(ui.RoomScreen); ok {
			s.Close()
		}
		m.top().leave()
		m.stack = slices.Delete(m.stack, len(m.stack)-1, len(m.stack))
	}
}
