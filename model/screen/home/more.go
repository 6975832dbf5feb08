package home

import (
	"errors"
	"path/filepath"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/store"
	"caicai/model/ui"
	"caicai/views/export"
	"caicai/views/text"
)

type moreScreen struct {
	*ui.Form
	c      *ui.Context
	format export.Format
}

type exported struct {
	path string
	err  error
}

// NewMore returns the screen with what does not fit in a short menu.
func NewMore(c *ui.Context) ui.Screen {
	s := &moreScreen{c: c, format: export.XLSX}
	s.Form = c.NewForm("title.more", s.options)
	return s
}

func (s *moreScreen) options() []ui.Option {
	c := s.c
	options := []ui.Option{
		c.Link("title.history", "menu.history_about", ui.History{}),
		c.Link("title.settings", "menu.settings_about", ui.Settings{}),
		c.Link("title.challenge", "menu.challenge_about", ui.ChallengeCode{}),
	}
	if c.Player.SolvesClues() {
		options = append(options, c.Link("title.helper", "menu.helper_about", ui.SolverSetup{}))
	}
	if c.Abilities.ExportFolder == "" {
		return options
	}
	exporting := c.Select("menu.export", "menu.export_about", c.Say("export_format."+text.ID(s.format)), func(by int) {
		s.format = ui.Next(export.Formats(), s.format, by)
	})
	exporting.Choose = s.export
	return append(options, exporting)
}

func (s *moreScreen) export() {
	folder := s.c.Abilities.ExportFolder
	today := s.c.Player.Today()
	data := s.c.Player.Store
	format := s.format
	t := s.c.Look.Text
	s.c.Tell("menu.exporting")
	s.c.Await(func() tea.Msg {
		path, err := export.WriteFile(folder, today, data, format, t)
		return exported{path, err}
	})
}

func (s *moreScreen) Receive(msg tea.Msg) {
	done, ok := msg.(exported)
	name := text.Safe(filepath.Base(done.path))
	passedOver, partial := errors.AsType[*store.UnreadableError](done.err)
	switch {
	case !ok:
	case partial:
		s.c.Tell("menu.export_partial", name, s.c.Look.Text.NotWhole(passedOver.Games))
	case errors.Is(done.err, export.ErrTooManyRows):
		s.c.Tell("menu.export_failed", s.c.Say("sheet.too_long", export.MaxRows))
	case done.err != nil:
		s.c.Tell("menu.export_failed", text.Safe(done.err.Error()))
	default:
		s.c.Tell("menu.exported", name)
	}
}
