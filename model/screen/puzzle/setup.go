package puzzle

import (
	"io"
	"path/filepath"
	"slices"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/guess"
	"caicai/engine/puzzle"
	"caicai/engine/reason"
	"caicai/engine/solver"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views/export"
	"caicai/views/text"
)

// A setupForm chooses a puzzle to play, or those of a worksheet.
type setupForm struct {
	c     *ui.Context
	setup puzzle.Setup
	// technique, if it is set, stands for the level.
	technique reason.Technique
}

// NewSetup returns the form that sets a puzzle up.
func NewSetup(c *ui.Context) ui.Screen {
	f := &setupForm{c: c, setup: c.Player.Settings.Puzzle}
	return c.NewForm("title.puzzle", f.options)
}

func (f *setupForm) order() play.PuzzleOrder {
	if f.technique != "" {
		return play.PracticePuzzle{Technique: f.technique, Rules: f.setup.Rules}
	}
	return play.NewPuzzle{Setup: f.setup}
}

func (f *setupForm) options() []ui.Option {
	c := f.c
	options := []ui.Option{c.TechniqueOption(f.technique, func(chosen reason.Technique) {
		f.technique = chosen
		f.setup.Digits = min(f.setup.Digits, puzzle.MaxDigitsFor(chosen))
	})}
	if f.technique == "" {
		about := "level_about." + text.ID(f.setup.Level)
		options = append(options, c.Select("setup.level", about, c.Look.Text.Level(f.setup.Level), func(by int) {
			f.setup.Level = ui.Next(puzzle.Levels(), f.setup.Level, by)
		}))
	}
	digits := c.Select("setup.digits", "setup.puzzle_digits_about", strconv.Itoa(f.setup.Digits), func(by int) {
		f.setup.Digits = min(max(f.setup.Digits+by, guess.MinDigits), puzzle.MaxDigitsFor(f.technique))
	})
	leadingZero := c.Toggle("setup.leading_zero", "setup.leading_zero_about", f.setup.LeadingZero, func(on bool) {
		f.setup.LeadingZero = on
	})
	options = ui.Starting(c.Sender(f.order()), append(options, digits, leadingZero)...)
	if c.Abilities.ExportFolder == "" {
		return options
	}
	return append(options, c.Button("puzzle.worksheet", "puzzle.worksheet_about", f.writeWorksheet))
}

func (f *setupForm) writeWorksheet() {
	c := f.c
	t := c.Look.Text
	folder := c.Abilities.ExportFolder
	sheet := play.Sheet{Order: f.order(), Count: play.SheetPuzzles, Seed: play.RandomSeed(c.Player.Stream("worksheet"))}
	command := play.SheetCommand(c.Player.Visit, sheet.Flags()+" --steps", t.Language())
	c.Tell("menu.exporting")
	c.Await(func() tea.Msg {
		worksheet := export.Worksheet{Puzzles: sheet.Deal(solver.AtOnce), Command: command}
		for _, p := range worksheet.Puzzles {
			worksheet.Solutions = append(worksheet.Solutions, slices.Collect(reason.Steps(p.Setup().Rules, p.Clues())))
		}
		write := func(to io.Writer) error { return worksheet.WriteHTML(to, t) }
		path, err := export.ToNewFile(folder, "caicai-puzzles-*.html", write)
		if err == nil {
			path, err = filepath.Abs(path)
		}
		if err != nil {
			return ui.Notice{Text: t.Say("menu.export_failed", text.Safe(err.Error()))}
		}
		return ui.Notice{Text: t.Say("worksheet.written", text.Safe(path))}
	})
}
