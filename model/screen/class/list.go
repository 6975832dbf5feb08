// Package class holds the screens that a class has beside its room: the list of classes, the
// pupils' door, and what the teacher does for pupils and puzzles.
package class

import (
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/report"
	"caicai/model/classroom"
	"caicai/model/ui"
	"caicai/views/text"
)

type listScreen struct {
	*ui.Form
	c       *ui.Context
	classes []report.Class
}

type (
	deleteConfirmed struct{ class report.Class }
	listChanged     struct{}
)

// NewList returns the list of the classes that can be taught from this machine.
func NewList(c *ui.Context) ui.Screen {
	s := &listScreen{c: c}
	s.Form = c.NewForm("class.host", s.options)
	return s
}

// inFolder awaits some work on the folder, and tells of any failure.
func (s *listScreen) inFolder(work func(classroom.Folder) (tea.Msg, error)) {
	path := s.c.Abilities.ServerFolder
	t := s.c.Look.Text
	s.c.Await(func() tea.Msg {
		folder, err := classroom.Open(path)
		if err != nil {
			return ui.Notice{Text: t.Say("serve.cannot_open", text.Safe(err.Error()))}
		}
		defer folder.Close()
		result, err := work(folder)
		switch {
		case errors.Is(err, classroom.ErrInUse):
			return ui.Notice{Text: t.Say("class.being_taught")}
		case err != nil:
			return ui.Notice{Text: t.Say("serve.cannot_open", text.Safe(err.Error()))}
		}
		return result
	})
}

func (s *listScreen) Refresh() {
	if classroom.Exists(s.c.Abilities.ServerFolder) { // Looking at the list makes no file.
		s.inFolder(func(f classroom.Folder) (tea.Msg, error) { return f.Reports.Classes() })
	}
}

func (s *listScreen) options() (options []ui.Option) {
	c := s.c
	for _, class := range s.classes {
		o := c.Button("class.title", "class.teach_about", func() { s.teach(class.Name) })
		o.Label = class.Name
		o.Value = c.Look.Text.Count("class.pupils", len(class.Pupils))
		o.Verb = "help.start"
		confirmed := deleteConfirmed{class}
		ask := ui.Ask{Title: "class.host", Prompt: "class.delete_sure", Args: []any{class.Name}, Yes: confirmed}
		o.Extra = []ui.Action{ui.Do("x", "help.delete", c.Sender(ask)).Or("delete")}
		options = append(options, o)
	}
	add := c.Link("class.new", "class.new_about", ui.Name{Prompt: "class.name_prompt"})
	if len(s.classes) >= report.MaxClasses {
		add.Choose = func() { c.Tell("class.too_many", report.MaxClasses) }
	}
	return append(options, add)
}

// teach ends this run of the program, which then starts the class in the same terminal.
func (s *listScreen) teach(name string) {
	s.c.Player.ClassToHost = name
	s.c.Send(ui.Quit{})
}

func (s *listScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case []report.Class:
		s.classes = msg
	case ui.NameGiven:
		if msg.Name != "" {
			s.teach(msg.Name)
		}
	case deleteConfirmed:
		s.inFolder(func(f classroom.Folder) (tea.Msg, error) { return listChanged{}, f.Delete(msg.class) })
	case listChanged:
		s.Refresh()
	}
}
