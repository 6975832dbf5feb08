package home

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/store"
	"caicai/model/ui"
	"caicai/views"
	"caicai/views/text"
)

type settingsScreen struct {
	*ui.Form
	c *ui.Context
}

type (
	eraseConfirmed struct{}
	eraseDone      struct{ erased bool }
)

// NewSettings returns the screen that changes the settings, each at once.
func NewSettings(c *ui.Context) ui.Screen {
	s := &settingsScreen{c: c}
	s.Form = c.NewForm("title.settings", s.options)
	return s
}

func (s *settingsScreen) options() []ui.Option {
	c := s.c
	change := c.Player.Change
	now := c.Player.Settings
	theme := views.Theme(c.Player.Settings.Theme)
	options := []ui.Option{
		languageOption(c),
		c.Select("settings.theme", "settings.theme_about", c.Say("theme."+text.ID(theme)), func(by int) {
			change(func(s *store.Settings) { s.Theme = string(ui.Next(views.Themes(), theme, by)) })
		}),
		c.Select("settings.ascii", "settings.ascii_about", c.Say(choiceName(now.ASCII)), func(by int) {
			change(func(s *store.Settings) { s.ASCII = ui.Next(store.Choices(), now.ASCII, by) })
		}),
		c.Toggle("settings.animation", "settings.animation_about", now.Animation, func(on bool) {
			change(func(s *store.Settings) { s.Animation = on })
		}),
		c.Select("settings.keys", "settings.keys_about", c.Player.Keys().String(), func(int) { c.Player.SwitchKeys() }),
		c.Toggle("settings.memory", "settings.memory_about", now.ReaderRemembers, func(on bool) {
			change(func(s *store.Settings) { s.ReaderRemembers = on })
			c.Send(ui.DropGameScreens{Kind: store.MatchKind}) // Its reader has to be attached anew.
		}),
		c.Toggle("settings.talk", "settings.talk_about", now.ReaderTalks, func(on bool) {
			change(func(s *store.Settings) { s.ReaderTalks = on })
		}),
		c.Toggle("settings.auto_notes", "settings.auto_notes_about", now.AutoNotes, func(on bool) {
			change(func(s *store.Settings) { s.AutoNotes = on })
		}),
	}
	if c.Player.Visit.InClass() { // A pupil's data is part of their marks, which are the teacher's to delete.
		return options
	}
	ask := ui.Ask{Title: "settings.erase", Prompt: "settings.erase_sure", Yes: eraseConfirmed{}}
	return append(options, c.Link("settings.erase", "settings.erase_about", ask))
}

func languageOption(c *ui.Context) ui.Option {
	return c.Select("menu.language", "menu.language_about", languageName(c, c.Player.Language()), func(by int) {
		next := ui.Next(text.Languages(), c.Player.Language(), by)
		c.Player.Change(func(s *store.Settings) { s.Language = string(next) })
	})
}

func (s *settingsScreen) Receive(msg tea.Msg) {
	player := s.c.Player
	switch msg := msg.(type) {
	case eraseConfirmed:
		s.c.Await(func() tea.Msg { return eraseDone{player.Erase()} })
	case eraseDone:
		player.Settings = player.Options.Apply(store.DefaultSettings())
		s.c.Send(ui.DropGameScreens{})
		notice := text.ID("settings.not_erased")
		if msg.erased {
			notice = "settings.erased"
		}
		s.c.Send(ui.Notice{Text: text.New(player.Language()).Say(notice)}) // The language may have changed.
	}
}

// languageName names a language in itself, unless that would put Chinese on a screen that is all ASCII.
func languageName(c *ui.Context, lang text.Language) string {
	if c.Player.Settings.ASCII == store.On && c.Player.Language() == text.English && lang != text.English {
		return c.Say("language.chinese")
	}
	return lang.Name()
}

func choiceName(c store.Choice) text.ID {
	return [...]text.ID{store.Auto: "theme.auto", store.On: "setup.on", store.Off: "setup.off"}[c]
}
