package model

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/ui"
)

// step lets a screen act, carries out what it asked for, and refreshes any
// screen that this brought to the top.
func (m *root) step(e *stackEntry, act func()) {
	before := m.top()
	act()
	m.serve(e)
	if top := m.top(); top != before {
		m.refresh(top)
	}
}

func (m *root) refresh(e *stackEntry) {
	if s, ok := e.Screen.(ui.Refresher); ok {
		s.Refresh()
		m.serve(e)
	}
}

// serve follows up whatever a screen has just done. The game is saved first, so
// that any screen that it leads to reads it as it now stands.
func (m *root) serve(e *stackEntry) {
	for _, s := range ui.Layers[ui.Syncer](e.Screen) {
		s.Sync()
	}
	if game, ok := e.Screen.(ui.GameScreen); ok {
		game.Save()
	}
	if m.shared.Look != nil {
		m.restyle()
	}
	for _, request := range e.c.TakeRequests() {
		m.carryOut(e, request)
	}
}

func (m *root) carryOut(from *stackEntry, request ui.Request) {
	switch r := request.(type) {
	case ui.Route:
		m.push(r)
	case ui.Back:
		m.popTo(max(len(m.stack)-1, 1))
	case ui.Reply:
		m.carryOut(from, ui.Back{})
		m.deliver(m.top(), r.Msg)
	case ui.Home:
		m.popToMenu()
	case ui.Raise:
		m.popTo(slices.Index(m.stack, from) + 1)
	case play.GameRequest:
		m.findGame(from, r)
	case ui.OpenGame:
		m.openGame(r.Game)
	case ui.NewRoom:
		m.openRoom(r)
	case ui.JoinRoom:
		m.joinRoom(r)
	case ui.Quit:
		if m.asksBeforeQuitting(r) {
			return
		}
		m.quitting = true
		m.commands = append(m.commands, func() tea.Msg {
			m.session.probe.Finish()
			return tea.Quit()
		})
	case ui.Task:
		m.start(from, r)
	case ui.Timer:
		ring := func(time.Time) tea.Msg { return taskDone{from: from, result: r.Msg} }
		m.commands = append(m.commands, m.tick(r.Delay, ring))
	case ui.Notice:
		if m.shared.Player.Now().Before(m.notice.until) && !strings.HasSuffix(m.notice.text, r.Text) {
			m.notice.add(r.Text)
		} else {
			m.notice = notice{text: r.Text}
		}
	case ui.Guard:
		m.guarded = m.top()
		m.guardedUntil = m.shared.Player.Now().Add(guardTime)
	case ui.PassOn:
		m.held.addFirst(r.Keys)
	case ui.Copy:
		m.session.display.Copy(r.Text)
	case ui.DropGameScreens:
		maps.DeleteFunc(m.games, func(kind store.Kind, _ *stackEntry) bool { return r.Kind == "" || r.Kind == kind })
	default:
		panic(fmt.Sprintf("nothing carries out %T", request))
	}
}

// deliver gives a screen a message, or carries it out if it is a request.
func (m *root) deliver(to *stackEntry, msg tea.Msg) {
	switch msg := msg.(type) {
	case settingsRead:
		m.shared.Player.Settings = msg.Settings
		m.restyle()
		m.begin()
	case seated:
		m.settle()
	case ui.Request:
		m.carryOut(to, msg)
	default:
		for _, s := range ui.Layers[ui.Receiver](to.Screen) {
			s.Receive(msg)
		}
	}
	m.serve(to)
}

// taskDone brings the result of a task, or a timer's message, back into Update.
type taskDone struct {
	from            *stackEntry
	result          tea.Msg
	awaited, solved bool
}

// maxSolving bounds the solver's tasks that one visitor may have waiting.
const maxSolving = 32

func (m *root) start(from *stackEntry, task ui.Task) {
	visit := m.shared.Player.Visit
	done := taskDone{from: from, awaited: task.Awaited, solved: task.Solves != guess.Rules{}}
	if done.solved && !task.Awaited && visit != nil && m.solving >= maxSolving {
		m.notice = notice{text: m.shared.Say("server.solver_busy")}
		return
	}
	if done.solved {
		m.solving++
	}
	ctx := from.open
	if task.Outlasts {
		ctx = context.Background()
	}
	work := func() { done.result = task.Run(ctx) }
	run := func() tea.Msg {
		if done.solved {
			visit.Solve(ctx, task.Solves, work)
		} else {
			work()
		}
		return done
	}
	if task.Awaited {
		m.awaited = append(m.awaited, run)
	}
	// An awaited task behind another is started by finish.
	if !task.Awaited || len(m.awaited) == 1 {
		m.commands = append(m.commands, run)
	}
}

func (m *root) finish(done taskDone) {
	if done.solved {
		m.solving--
	}
	if slices.Contains(m.stack, done.from) {
		m.step(done.from, func() { m.deliver(done.from, done.result) })
	}
	if !done.awaited {
		return
	}
	m.tellWarnings()
	m.awaited = m.awaited[1:]
	if len(m.awaited) > 0 {
		m.commands = append(m.commands, m.awaited[0])
		return
	}
	m.opened = true
	m.playHeldKeys()
}

func (m *root) takeCommands() tea.Cmd {
	commands := m.commands
	m.commands = nil
	return tea.Batch(commands...)
}
