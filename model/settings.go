package model

import (
	"caicai/engine/store"
	"caicai/views"
	"caicai/views/text"
)

// change applies settings at once, and keeps them.
func (a *app) change(change func(*store.Settings)) {
	a.player.Change(change)
	a.restyle(a.look.Printer)
}

func (a *app) showSettings() {
	a.push(&formScreen{app: a, title: "title.settings", entries: a.settingsOptions})
}

func (a *app) settingsOptions() []option {
	now, theme := a.player.Settings, views.Theme(a.player.Settings.Theme)
	return []option{
		a.languageOption(),
		a.dial("settings.theme", "settings.theme_about", a.look.Say("theme."+text.ID(theme)), func(by int) {
			a.change(func(s *store.Settings) { s.Theme = string(turned(views.Themes(), theme, by)) })
		}),
		a.toggle("settings.ascii", "settings.ascii_about", now.ASCII, func(on bool) {
			a.change(func(s *store.Settings) { s.ASCII = on })
		}),
		a.toggle("settings.animation", "settings.animation_about", now.Animation, func(on bool) {
			a.change(func(s *store.Settings) { s.Animation = on })
		}),
		a.dial("settings.keys", "settings.keys_about", a.player.Keys().String(), func(int) { a.switchKeys() }),
		a.toggle("settings.memory", "settings.memory_about", now.ReaderRemembers, func(on bool) {
			a.change(func(s *store.Settings) { s.ReaderRemembers = on })
			a.round = nil // its reader has to be seated anew
		}),
		a.link("settings.erase", "settings.erase_about", func() { a.confirm("settings.erase", "settings.erase_sure", a.erase) }),
	}
}

func (a *app) languageOption() option {
	return a.dial("menu.language", "menu.language_about", a.look.Say("language.name"), func(by int) {
		a.change(func(s *store.Settings) { s.Language = string(turned(text.Languages(), a.player.Language(), by)) })
	})
}

func (a *app) switchKeys() {
	a.change(func(s *store.Settings) {
		s.Keys = turned([]store.KeySet{store.ClassicKeys, store.InitialKeys}, s.Keys, 1)
	})
}

func (a *app) erase() {
	a.await(func() callback {
		erased := a.player.Store.Erase()
		return func() {
			a.round, a.board = nil, nil
			a.player.Settings = a.player.Options.Apply(store.DefaultSettings())
			a.restyle(a.look.Printer)
			a.tell(a.look.Say(map[bool]text.ID{true: "settings.erased", false: "settings.not_erased"}[erased]))
		}
	})
}
