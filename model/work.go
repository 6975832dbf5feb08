package model

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"
)

// A callback is the second half of work done outside Update.
type callback func()

// after runs then, inside Update, once a time has passed.
func (a *app) after(d time.Duration, then func()) {
	a.commands = append(a.commands, a.env.tick(d, func(time.Time) tea.Msg { return callback(then) }))
}

// background runs work outside Update, and then its callback inside.
func (a *app) background(work func() callback) {
	a.commands = append(a.commands, func() tea.Msg { return work() })
}

// await is background for work that the next key depends on. Such work runs
// one piece at a time, and keys typed meanwhile are played afterwards, in order.
func (a *app) await(work func() callback) {
	if a.awaited = append(a.awaited, work); len(a.awaited) == 1 {
		a.startAwaited()
	}
}

func (a *app) startAwaited() {
	work := a.awaited[0]
	a.background(func() callback {
		then := work()
		return func() {
			a.step(then)
			a.tellNews()
			if a.awaited = a.awaited[1:]; len(a.awaited) > 0 {
				a.startAwaited()
				return
			}
			held := a.held
			a.opened, a.held = true, nil
			for _, k := range held {
				a.press(k)
			}
		}
	})
}

// fetch awaits something from the store, and says so if it cannot be read.
func fetch[T any](a *app, read func() (T, error), then func(T)) {
	a.await(func() callback {
		value, err := read()
		if err != nil {
			return func() { a.tell(a.look.Say("trouble.unreadable")) }
		}
		return func() { then(value) }
	})
}

func (a *app) takeCommands() tea.Cmd {
	commands := a.commands
	a.commands = nil
	return tea.Batch(commands...)
}
