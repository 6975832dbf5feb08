package cli

import (
	"context"
	"encoding/csv"
	"errors"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"caicai/engine/report"
	"caicai/views"
	"caicai/views/export"
)

// A reportFormat says how a report is printed.
type reportFormat string

const (
	textFormat reportFormat = "text"
	csvFormat  reportFormat = "csv"
	jsonFormat reportFormat = "json"
)

func (p *program) reportCommand() *cobra.Command {
	format := choice[reportFormat]{among: []reportFormat{textFormat, csvFormat, jsonFormat}}
	var deletes bool
	cmd := &cobra.Command{
		Use:         "report [CODE]",
		Annotations: withoutSeed(),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 && !deletes {
				return p.listReports(format.or(textFormat))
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
			return p.printReport(cmd.Context(), summary, format.or(textFormat))
		},
	}
	cmd.Flags().Var(&format, "format", "")
	cmd.Flags().BoolVar(&deletes, "delete", false, "")
	return cmd
}

func (p *program) listReports(format reportFormat) error {
	visit := p.visit()
	t := p.printer()
	if visit.GuestReason != "" {
		return runError("report.guest")
	}
	summaries, err := visit.Reports.List(visit.Rooms.Owner())
	var lines []string
	records := [][]string{{"code", "opened", "played", "players"}}
	for _, s := range summaries {
		lines = append(lines, t.Say("join.label", export.ReportHeading(t, s), export.ReportExtent(t, s)))
		opened := s.Opened.Format(time.RFC3339)
		records = append(records, []string{s.Code, opened, strconv.Itoa(s.Played), strconv.Itoa(s.Players)})
	}
	switch {
	case err != nil:
		return err
	case format == jsonFormat:
		return p.printJSON(append([]report.Summary{}, summaries...))
	case format == csvFormat:
		return csv.NewWriter(p.Out).WriteAll(records)
	case lines == nil:
		return p.print(t.Say("report.none"))
	}
	return p.print(lines...)
}

func (p *program) printReport(ctx context.Context, summary report.Summary, format reportFormat) error {
	whole, err := p.visit().ReadReport(ctx, summary)
	switch {
	case err != nil:
		return err
	case format == jsonFormat:
		return p.printJSON(whole)
	case format == csvFormat:
		return export.WriteReportCSV(p.Out, whole)
	}
	t := p.printer()
	const ascii = true
	lines := views.Uncoloured(t, ascii).SectionLines(export.ReportSections(t, whole))
	return p.print(append(lines, "", export.ReportHeading(t, summary))...)
}

func (p *program) deleteReport(summary report.Summary) error {
	if err := p.visit().Reports.Delete(summary); err != nil {
		return err
	}
	return p.print(p.printer().Say("report.deleted", summary.Code))
}
