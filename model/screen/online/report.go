package online

import (
	"context"
	"errors"
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/report"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views"
	"caicai/views/export"
	onlineview "caicai/views/online"
)

type reportsScreen struct {
	*ui.Form
	c         *ui.Context
	summaries []report.Summary
}

// NewReports returns the list of the rooms that the player has hosted.
func NewReports(c *ui.Context) ui.Screen {
	s := &reportsScreen{c: c}
	s.Form = c.NewForm("report.list", s.options)
	return s
}

func (s *reportsScreen) Refresh() {
	visit := s.c.Player.Visit
	ui.Fetch(s.c, func() ([]report.Summary, error) { return visit.Reports.List(visit.Rooms.Owner()) })
}

func (s *reportsScreen) Receive(msg tea.Msg) {
	if summaries, ok := msg.([]report.Summary); ok {
		s.summaries = summaries
	}
}

func (s *reportsScreen) options() (options []ui.Option) {
	c := s.c
	for _, summary := range s.summaries {
		o := c.Link("report.title", "report.about", ui.Report{Code: summary.Code})
		o.Label = export.ReportHeading(c.Look.Text, summary)
		o.Value = export.ReportExtent(c.Look.Text, summary)
		options = append(options, o)
	}
	if options != nil {
		return options
	}
	back := c.Link("results.back", "report.none", ui.Back{})
	if c.Player.Visit.GuestReason != "" {
		back.About = c.Say("report.guest")
	}
	return []ui.Option{back}
}

type reportScreen struct {
	*ui.Document
	c *ui.Context
	// sections is nil until the report has been read.
	sections []views.Section
	summary  report.Summary
}

type deleteConfirmed struct{}

// NewReport returns the screen that shows a room's report.
func NewReport(c *ui.Context, code string) ui.Screen {
	s := &reportScreen{c: c}
	visit := c.Player.Visit
	s.Document = c.NewDocument(func() views.Page {
		if s.sections == nil {
			return onlineview.Report(c.Look, "", []views.Section{{Heading: c.Say("report.working")}})
		}
		page := onlineview.Report(c.Look, export.ReportHeading(c.Look.Text, s.summary), s.sections)
		if visit.IsTeacher() {
			page.Warning = c.Say("players.not_for_projector")
		}
		return page
	}, nil)
	c.Background(func(ctx context.Context) tea.Msg {
		summary, err := visit.FindReport(code)
		if err != nil {
			return err
		}
		whole, err := visit.ReadReport(ctx, summary)
		if err != nil {
			return err
		}
		return whole
	})
	return s
}

func (s *reportScreen) Actions() []ui.Action {
	if s.sections == nil {
		return s.Document.Actions()
	}
	visit := s.c.Player.Visit
	code := s.summary.Code
	download := fmt.Sprintf("%s report %s --format xlsx > %s.xlsx", play.PipedProgram(visit), code, code)
	spreadsheet := s.c.Sender(ui.Share{About: "report.download", Text: download})
	if visit.IsTeacher() {
		spreadsheet = func() {
			news := play.WorkbookNews(s.c.Look.Text, visit.Teacher.Workbook())
			s.c.Send(ui.Notice{Text: strings.Join(news, "\n")})
		}
	}
	return append([]ui.Action{
		ui.Do("s", "help.spreadsheet", spreadsheet),
		ui.Do(
			"x",
			"help.delete",
			s.c.Sender(ui.Ask{Title: "report.title", Prompt: "report.delete_sure", Yes: deleteConfirmed{}}),
		),
	}, s.Document.Actions()...)
}

func (s *reportScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case report.Report:
		s.summary = msg.Summary
		s.sections = export.ReportSections(s.c.Look.Text, msg)
	case deleteConfirmed:
		archive := s.c.Player.Visit.Reports
		summary := s.summary
		s.c.Await(func() tea.Msg {
			if err := archive.Delete(summary); err != nil {
				return err
			}
			return ui.Back{}
		})
	case error:
		s.c.Back()
		if errors.Is(msg, report.ErrNotFound) {
			s.c.Tell("report.none")
		} else {
			s.c.Tell("trouble.unreadable")
		}
	}
}
