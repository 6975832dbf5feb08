package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"caicai/engine/guess"
	"caicai/engine/solver"
	"caicai/engine/store"
	"caicai/views"
	"caicai/views/export"
	homeview "caicai/views/home"
	"caicai/views/text"
)

func (p *program) statsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:  "stats",
		Args: noArguments,
		RunE: p.withData(func(data *store.Store, queue solver.Queue) error {
			statistics, err := data.StatisticsWithSkills(guess.DayOf(p.Now()), queue)
			switch {
			case err != nil:
				return err
			case asJSON:
				return p.printJSON(statistics)
			}
			settings := p.options().Apply(data.Settings())
			look := views.Uncoloured(text.New(text.Language(settings.Language)), settings.ASCII == store.On || p.plain)
			return p.print(homeview.StatisticsLines(look, statistics)...)
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "")
	return cmd
}

func (p *program) exportCommand() *cobra.Command {
	format := choice[export.Format]{among: export.Formats()}
	cmd := &cobra.Command{
		Use:  "export",
		Args: noArguments,
		RunE: p.withData(func(data *store.Store, queue solver.Queue) error {
			if format.value == export.XLSX && p.writesToTerminal() {
				return p.workbookOnTerminal()
			}
			err := export.Write(p.Out, data, format.or(export.JSON), p.readersPrinter(), queue)
			if errors.Is(err, export.ErrTooManyRows) {
				return runError("sheet.too_long", export.MaxRows)
			}
			return err
		}),
	}
	cmd.Flags().Var(&format, "format", "")
	return cmd
}

// withData runs a command on the saved data, which it leaves as it is. It gives
// what it can of a damaged file, and then fails.
func (p *program) withData(run func(*store.Store, solver.Queue) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, _ []string) error {
		if v := p.visit(); v != nil && v.GuestReason != "" {
			return runError(v.GuestReason)
		}
		data := store.OpenForReading(p.folder())
		defer data.Close()
		err := p.stoppable(cmd.Context(), func() error { return run(data, p.visit().Queue(cmd.Context())) })
		if warnings := data.Warnings(); len(warnings) > 0 {
			return failure{exitFailure, func(t *text.Printer) string {
				if warnings[0].Kind == store.Damaged && err == nil {
					return t.Say("join.sentences", t.Say("trouble.damaged"), t.Loss(warnings[0].Loss))
				}
				return t.Say("trouble.not_reading", t.Cause(warnings[0].Kind))
			}}
		}
		if unreadable, ok := errors.AsType[*store.UnreadableError](err); ok {
			return failure{exitFailure, func(t *text.Printer) string { return t.NotWhole(unreadable.Games) }}
		}
		if errors.Is(err, store.ErrUnreadable) {
			return runError("trouble.unreadable")
		}
		return err
	}
}

func (p *program) folder() string {
	if p.visitor != nil {
		return p.visitor.Folder
	}
	return store.Folder(p.Getenv)
}
