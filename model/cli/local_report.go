package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"caicai/engine"
	"caicai/engine/report"
	"caicai/engine/solver"
	"caicai/model/classroom"
	"caicai/views/export"
	"caicai/views/text"
)

// localReportCommand reads a server's folder directly, so it needs no key and no running server.
func (p *program) localReportCommand() *cobra.Command {
	format := choice[reportFormat]{among: reportFormats()}
	var data path
	cmd := &cobra.Command{
		Use:               "report [NAME|CODE]",
		Annotations:       withoutSeed(),
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			folderPath, err := p.serverFolder(data)
			if err != nil {
				return err
			}
			if !classroom.Exists(folderPath) {
				return runError("report.no_folder", text.Safe(folderPath))
			}
			folder, err := classroom.Open(folderPath)
			if err != nil {
				return runError("serve.cannot_open", err)
			}
			defer folder.Close()
			return p.stoppable(cmd.Context(), func() error {
				if len(args) == 0 {
					return p.listFolder(folder, format.or(textFormat))
				}
				return p.printFromFolder(folder, strings.Join(args, " "), format.or(textFormat))
			})
		},
	}
	cmd.Flags().Var(&data, "data", "")
	cmd.Flags().Var(&format, "format", "")
	return cmd
}

// listFolder lists every lesson and room. The text names the classes first.
func (p *program) listFolder(folder classroom.Folder, format reportFormat) error {
	summaries, err := folder.Reports.All()
	if err != nil {
		return err
	}
	classes, err := folder.Reports.Classes()
	if err != nil {
		return err
	}
	if format == textFormat {
		t := p.printer()
		for _, c := range classes {
			line := t.Say("join.label", t.Say("class.named", c.Name), t.Count("class.pupils", len(c.Pupils)))
			if err := p.print(line); err != nil {
				return err
			}
		}
	}
	return p.listReports(summaries, format)
}

func (p *program) printFromFolder(folder classroom.Folder, typed string, format reportFormat) error {
	class, err := folder.Reports.FindClass(typed)
	if err == nil {
		return p.printClass(folder, class, format)
	}
	if !errors.Is(err, report.ErrNotFound) {
		return err
	}
	summaries, err := folder.Reports.All()
	if err != nil {
		return err
	}
	// A host code of release 1.2.0, which a teacher may have noted down, starts with the room's.
	digits := engine.FoldNumber(typed)
	i := slices.IndexFunc(summaries, func(s report.Summary) bool { return strings.HasPrefix(digits, s.Code) })
	if i < 0 {
		return runError("report.not_in_folder", text.Excerpt(typed))
	}
	_ = folder.Reports.Rate(summaries[i].ID, solver.AtOnce) // The rest is worth having without the skills.
	whole, err := folder.Reports.Read(summaries[i])
	if err != nil {
		return err
	}
	return p.printReport(whole, format)
}

func (p *program) printClass(folder classroom.Folder, class report.Class, format reportFormat) error {
	lessons, err := folder.Reports.LessonSummaries(class.ID)
	if err != nil {
		return err
	}
	for _, lesson := range lessons {
		_ = folder.Reports.Rate(lesson.ID, solver.AtOnce) // The rest is worth having without the skills.
	}
	marks, err := folder.Marks(class)
	if err != nil {
		return err
	}
	t := p.printer()
	switch format {
	case jsonFormat:
		return p.printJSON(marks)
	case csvFormat:
		return export.WriteLessonsCSV(p.Out, marks.Lessons)
	case xlsxFormat:
		return p.printWorkbook(marks)
	default:
		return p.printSections(export.MarksSections(t, marks), t.Say("class.named", class.Name))
	}
}
