// Package model is the full-screen program: a Bubble Tea model that holds a
// stack of screens and turns keys into engine calls.
package model

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"

	"caicai/model/internal/play"
	"caicai/views"
	"caicai/views/text"
)

// A screen is one state of the program.
type screen interface {
	page() views.Page
	// actions is the key map, for matching and for help alike.
	actions() []action
}

// What a screen may do besides.
type (
	// A typist takes the keys that no action claims.
	typist interface{ typed(tea.KeyMsg) }
	// A paster has a field to paste into.
	paster interface{ paste(string) }
	// A settler drops what only lasts until the next key, such as an animation.
	settler interface{ settle() }
)

// A visit is a screen on the stack, with how far it is scrolled.
type visit struct {
	screen
	scroll int
}

// environment is what the program takes from the world outside.
type environment struct {
	renderer *lipgloss.Renderer
	// colorFGBG is the variable COLORFGBG, which may tell the background.
	colorFGBG string
	tick      func(time.Duration, func(time.Time) tea.Msg) tea.Cmd
}

// A callback is the second half of work done outside Update.
type callback func()

// app is the root model. It owns the window, the input and the stack.
type app struct {
	env     environment
	options play.Options
	player  *play.Player
	look    *views.Look

	width, height int // 0 until the terminal has told us
	keyboard      keyboard
	stack         []visit
	notice        string
	commands      []tea.Cmd
	quitting      bool
	// While the program is busy, keys wait in held for their turn.
	busy bool
	held []tea.KeyMsg

	// The games in progress, which the menu resumes.
	round *roundScreen
	board *boardScreen
}

func newApp(env environment, options play.Options, player *play.Player) *app {
	a := &app{env: env, options: options, player: player}
	a.restyle()
	a.push(&menuScreen{app: a})
	switch options.Start {
	case play.AtMatch:
		a.startMatch(options.RPS)
	case play.AtBoard:
		a.startGame(options.Guess)
	case play.AtMenu:
	}
	return a
}

// restyle rebuilds the look after a change of language or theme.
func (a *app) restyle() {
	theme := a.options.Theme.Resolve(a.env.colorFGBG)
	a.look = views.NewLook(a.env.renderer, text.New(a.options.Language), theme, a.options.ASCII)
	if a.width > 0 {
		a.look = a.look.Sized(a.width, a.height)
	}
}

func (a *app) Init() tea.Cmd { return a.takeCommands() }

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
		if a.width <= 0 || a.height <= 0 { // a serial line has no size
			a.width, a.height = 80, 24
		}
		a.look = a.look.Sized(a.width, a.height)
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
	if a.width == 0 {
		return ""
	}
	top := a.top()
	page := top.page()
	return a.look.Frame(page, top.scroll, a.notice, a.helpLine(page))
}

func (a *app) press(k tea.KeyMsg) {
	switch {
	case a.quitting:
	case k.Type == tea.KeyCtrlC:
		a.quit()
	case k.Type == tea.KeyCtrlZ:
		a.commands = append(a.commands, tea.Suspend)
	case a.busy:
		a.held = append(a.held, k)
	case !a.look.TooSmall():
		a.notice = ""
		a.deliver(k)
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

func (a *app) top() *visit { return &a.stack[len(a.stack)-1] }

func (a *app) push(s screen) { a.stack = append(a.stack, visit{screen: s}) }

// back leaves the top screen. The menu is always there underneath.
func (a *app) back() { a.stack = a.stack[:max(len(a.stack)-1, 1)] }

func (a *app) home() { a.stack = a.stack[:1] }

// show puts a screen straight over the menu.
func (a *app) show(s screen) {
	a.home()
	a.push(s)
}

func (a *app) quit() {
	a.quitting = true
	a.commands = append(a.commands, tea.Quit)
}

// after runs then, inside Update, once a time has passed.
func (a *app) after(d time.Duration, then func()) {
	a.commands = append(a.commands, a.env.tick(d, func(time.Time) tea.Msg { return callback(then) }))
}

// background runs work outside Update, and then its callback inside.
func (a *app) background(work func() callback) {
	a.commands = append(a.commands, func() tea.Msg { return work() })
}

// await is background for work that the next key depends on. Keys typed
// meanwhile are played afterwards, in order.
func (a *app) await(work func() callback) {
	a.busy = true
	a.background(func() callback {
		then := work()
		return func() {
			held := a.held
			a.busy, a.held = false, nil
			then()
			for _, k := range held {
				a.press(k)
			}
		}
	})
}

func (a *app) takeCommands() tea.Cmd {
	commands := a.commands
	a.commands = nil
	return tea.Batch(commands...)
}
