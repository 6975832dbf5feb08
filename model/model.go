// Package model is the full-screen program: a Bubble Tea model that holds a
// stack of screens and turns keys into engine calls.
package model

import (
	"io"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"caicai/model/internal/play"
	"caicai/views"
	"caicai/views/text"
)

// environment is what the program takes from the world outside.
type environment struct {
	renderer *lipgloss.Renderer
	// colorFGBG is the variable COLORFGBG, which may tell the background.
	colorFGBG string
	tick      func(time.Duration, func(time.Time) tea.Msg) tea.Cmd
	// terminal takes what is not part of a frame, such as text for the clipboard.
	terminal io.Writer
	// exportFolder is where the menu's Export writes.
	exportFolder string
}

// app is the root model. It owns the window, the input and the stack.
type app struct {
	env    environment
	player *play.Player
	// look is nil until the settings have been read.
	look *views.Look

	width, height int // 0 until the terminal has told us
	keyboard      keyboard
	stack         []visit
	notice        notice
	commands      []tea.Cmd
	quitting      bool
	// While any work is awaited, keys are held for their turn.
	awaited []func() callback
	held    []tea.KeyMsg
	// opened is set once the first screen is ready to be seen.
	opened bool

	// The games last played, kept so that going back to one changes nothing.
	round *roundScreen
	board *boardScreen
}

func newApp(env environment, player *play.Player) *app {
	a := &app{env: env, player: player}
	a.push(&menuScreen{app: a})
	return a
}

// Init reads the settings while Bubble Tea waits for its first tick.
func (a *app) Init() tea.Cmd {
	a.await(func() callback {
		settings := a.player.ReadSettings()
		printer := text.New(text.Language(settings.Language))
		return func() {
			a.player.Settings = settings
			a.restyle(printer)
			a.begin(a.player.Options)
		}
	})
	return a.takeCommands()
}

// restyle rebuilds the look after a change of settings.
func (a *app) restyle(printer *text.Printer) {
	if printer.Language() != a.player.Language() {
		printer = text.New(a.player.Language())
	}
	settings := a.player.Settings
	a.look = views.NewLook(a.env.renderer, printer, views.Theme(settings.Theme).Resolve(a.env.colorFGBG), settings.ASCII)
	a.resize()
}

func (a *app) resize() {
	if a.look != nil && a.width > 0 {
		a.look = a.look.Sized(a.width, a.height)
	}
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
		if a.width <= 0 || a.height <= 0 { // a serial line has no size
			a.width, a.height = 80, 24
		}
		a.resize()
	case tea.KeyMsg:
		for _, k := range a.keyboard.clean(msg) {
			a.press(k)
		}
	case callback:
		msg()
	}
	return a, a.takeCommands()
}

func (a *app) View() string {
	if a.width == 0 || !a.opened {
		return ""
	}
	top := a.top()
	page := top.page()
	return a.look.Frame(page, top.scroll, a.notice.text, a.helpLine(page))
}

func (a *app) press(k tea.KeyMsg) {
	// Ctrl+C lets the moves typed before it be played, unless it is pressed twice.
	impatient := k.Type == tea.KeyCtrlC && (len(a.held) == 0 || a.held[len(a.held)-1].Type == tea.KeyCtrlC)
	switch {
	case a.quitting:
	case impatient:
		a.quit()
	case k.Type == tea.KeyCtrlZ:
		a.commands = append(a.commands, tea.Suspend)
	case len(a.awaited) > 0:
		a.held = append(a.held, k)
	case !a.look.TooSmall():
		a.notice.fade(a.player.Now())
		a.step(func() { a.deliver(k) })
	}
}

// deliver gives one key, or one paste, to the top screen.
func (a *app) deliver(k tea.KeyMsg) {
	top := a.top().screen
	if s, ok := top.(settler); ok {
		s.settle()
	}
	if k.Paste {
		a.paste(top, k.Runes)
		return
	}
	if perform(top.actions(), k) || perform(a.commonActions(), k) {
		return
	}
	if s, ok := top.(typist); ok {
		s.typed(k)
	}
}

// step makes a change, then saves any move that it made and refreshes any
// list that it uncovered.
func (a *app) step(change func()) {
	before := a.top().screen
	change()
	if game, ok := before.(keeper); ok {
		game.save()
	}
	if list, ok := a.top().screen.(refresher); ok && a.top().screen != before {
		list.refresh()
	}
}

func (a *app) quit() {
	a.quitting = true
	a.commands = append(a.commands, tea.Quit)
}
