package cli

import (
	"encoding/csv"
	"errors"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"caicai/engine/report"
	"caicai/engine/store"
	"caicai/views"
	"caicai/views/export"
	"caicai/views/text"
)

// A reportFormat says how a report is printed.
type reportFormat string

const (
	textFormat reportFormat = "text"
	csvFormat  reportFormat = "csv"
	jsonFormat reportFormat = "json"
	xlsxFormat reportFormat = "xlsx"
)

func reportFormats() []reportFormat {
	return []reportFormat{textFormat, csvFormat, jsonFormat, xlsxFormat}
}

func (p *program) reportCommand() *cobra.Command {
	format := choice[reportFormat]{among: reportFormats()}
	var deletes bool
	cmd := &cobra.Command{
		Use:         "report [CODE]",
		Annotations: withoutSeed(),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 && !deletes {
				return p.listOwnReports(format.or(textFormat))
			}
			code, err := p.parseRoomCode(cmd, args)
			if err != nil {
				return err
			}
			summary, err := p.visit().FindReport(code)
			switch {
			case errors.Is(err, report.ErrNotFound):
				return runError("report.not_yours", report.KeptDays)
			case err != nil:
				return err
			case deletes:
				return p.deleteReport(summary)
			}
			whole, err := p.visit().ReadReport(cmd.Context(), summary)
			if err != nil {
				return err
			}
			return p.printReport(whole, format.or(textFormat))
		},
	}
	cmd.Flags().Var(&format, "format", "")
	cmd.Flags().BoolVar(&deletes, "delete", false, "")
	return cmd
}

func (p *program) listOwnReports(format reportFormat) error {
	visit := p.visit()
	if visit.GuestReason != "" {
		return runError("report.guest")
	}
	summaries, err := visit.Reports.List(visit.Rooms.Owner())
	if err != nil {
		return err
	}
	return p.listReports(summaries, format)
}

func (p *program) listReports(summaries []report.Summary, format reportFormat) error {
	t := p.printer()
	var lines []string
	records := [][]string{{"code", "opened", "played", "players"}}
	for _, s := range summaries {
		lines = append(lines, t.Say("join.label", export.ReportHeading(t, s), export.ReportExtent(t, s)))
		opened := s.Opened.Format(time.RFC3339)
		records = append(records, []string{s.Code, opened, strconv.Itoa(s.Played), strconv.Itoa(s.Players)})
	}
	switch {
	case format == xlsxFormat:
		return usageError("usage.workbook_of_what")
	case format == jsonFormat:
		return p.printJSON(append([]report.Summary{}, summaries...))
	case format == csvFormat:
		return csv.NewWriter(p.Out).WriteAll(records)
	case lines == nil:
		return p.print(t.Say("report.none"))
	}
	return p.print(lines...)
}

func (p *program) printReport(whole report.Report, format reportFormat) error {
	t := p.printer()
	switch format {
	case jsonFormat:
		return p.printJSON(whole)
	case csvFormat:
		return export.WriteReportCSV(p.Out, whole)
	case xlsxFormat:
		return p.printWorkbook(report.MarksOf(nil, whole))
	default:
		return p.printSections(export.ReportSections(t, whole), export.ReportHeading(t, whole.Summary))
	}
}

func (p *program) printWorkbook(marks report.Marks) error {
	if p.writesToTerminal() {
		return p.workbookOnTerminal()
	}
	return export.WriteMarksWorkbook(p.Out, p.readersPrinter(), marks)
}

// readersPrinter speaks the language that the player has chosen, even if the output goes to a file. A
// workbook is for them, and not for a script.
func (p *program) readersPrinter() *text.Printer {
	return text.New(text.Language(p.options().Apply(store.PeekSettings(p.folder())).Language))
}

func (p *program) printSections(sections []views.Section, foot string) error {
	const ascii = true
	lines := views.Uncoloured(p.printer(), ascii).SectionLines(sections)
	return p.print(append(lines, "", foot)...)
}

func (p *program) deleteReport(summary report.Summary) error {
	if err := p.visit().Reports.Delete(summary); err != nil {
		return err
	}
	return p.print(p.printer().Say("report.deleted", summary.Code))
}
