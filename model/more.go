package model

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"caicai/engine/store"
	"caicai/model/internal/export"
	"caicai/views"
	"caicai/views/text"
)

// showMore opens what does not fit in a short menu.
func (a *app) showMore() {
	format := export.JSON
	a.push(&formScreen{app: a, title: "title.more", entries: func() []option {
		exporting := a.dial("menu.export", "menu.export_about", strings.ToUpper(string(format)), func(by int) {
			format = turned(export.Formats(), format, by)
		})
		exporting.choose = func() { a.export(format) }
		last := a.player.Settings
		return []option{
			a.link("title.history", "menu.history_about", a.showHistory),
			a.link("title.statistics", "menu.statistics_about", a.showStatistics),
			a.link("title.challenge", "menu.challenge_about", a.askForCode),
			a.link("title.helper", "menu.helper_about", a.setUpHelper),
			a.link("menu.rps_rules", "menu.rules_about", func() { a.showRPSRules(last.RPS, nil) }),
			a.link("menu.guess_rules", "menu.rules_about", func() { a.showGuessRules(last.Guess, nil) }),
			exporting,
		}
	}})
}

func (a *app) showStatistics() {
	today := a.player.Today()
	fetch(a, func() (store.Statistics, error) { return a.player.Store.Statistics(today) }, func(s store.Statistics) {
		a.push(&readingScreen{app: a, draw: func() views.Page { return a.look.Statistics(s) }})
	})
}

// export writes a file with a name of its own, so that it replaces nothing.
func (a *app) export(format export.Format) {
	const unfinished = ".part" // in case the program is stopped half-way
	pattern := "caicai-" + string(a.player.Today()) + "-*." + string(format) + unfinished
	a.tell(a.look.Say("menu.exporting"))
	a.await(func() callback {
		var name string
		file, err := os.CreateTemp(a.env.exportFolder, pattern)
		if err == nil {
			name = strings.TrimSuffix(file.Name(), unfinished)
			err = errors.Join(export.Write(file, a.player.Store, format), file.Close())
		}
		if err == nil {
			err = os.Rename(file.Name(), name)
		}
		if err != nil {
			return func() { a.tell(a.look.Say("menu.export_failed", text.Safe(err.Error()))) }
		}
		return func() { a.tell(a.look.Say("menu.exported", text.Safe(filepath.Base(name)))) }
	})
}
