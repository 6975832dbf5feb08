package puzzle

import (
	"io"
	"path/filepath"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/puzzle"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views/export"
	"caicai/views/text"
)

const worksheetPuzzles = 20

// NewSetup returns the form that sets a puzzle up.
func NewSetup(c *ui.Context) ui.Screen {
	setup := c.Player.Settings.Puzzle
	return c.NewForm("title.puzzle", func() []ui.Option {
		options := ui.Starting(
			func() { c.Send(play.NewPuzzle{Setup: setup}) },
			c.Select("setup.level", "level_about."+text.ID(setup.Level), c.Look.Text.Level(setup.Level), func(by int) {
				setup.Level = ui.Next(puzzle.Levels(), setup.Level, by)
			}),
			c.Select("setup.digits", "setup.puzzle_digits_about", strconv.Itoa(setup.Digits), func(by int) {
				changed := setup
				changed.Digits += by
				if changed.Validate() == nil {
					setup = changed
				}
			}),
			c.Toggle(
				"setup.leading_zero",
				"setup.leading_zero_about",
				setup.LeadingZero,
				func(on bool) { setup.LeadingZero = on },
			),
		)
		if c.Abilities.ExportFolder == "" {
			return options
		}
		worksheet := c.Button("puzzle.worksheet", "puzzle.worksheet_about", func() { writeWorksheet(c, setup) })
		return append(options, worksheet)
	})
}

func writeWorksheet(c *ui.Context, setup puzzle.Setup) {
	t := c.Look.Text
	folder := c.Abilities.ExportFolder
	rng := c.Player.Stream("worksheet")
	c.Tell("menu.exporting")
	c.Await(func() tea.Msg {
		var puzzles []*puzzle.Puzzle
		for range worksheetPuzzles {
			puzzles = append(puzzles, puzzle.DealLevel(setup, rng))
		}
		write := func(to io.Writer) error { return export.Worksheet(to, t, puzzles, nil) }
		path, err := export.ToNewFile(folder, "caicai-puzzles-*.txt", write)
		if err != nil {
			return ui.Notice{Text: t.Say("menu.export_failed", text.Safe(err.Error()))}
		}
		return ui.Notice{Text: t.Say("menu.exported", text.Safe(filepath.Base(path)))}
	})
}
