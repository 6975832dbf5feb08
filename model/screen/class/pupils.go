package class

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine"
	"caicai/engine/names"
	"caicai/engine/report"
	"caicai/engine/room"
	"caicai/model/ui"
	"caicai/views"
	homeview "caicai/views/home"
	"caicai/views/text"
)

type pupilsScreen struct {
	*ui.HostForm
	c *ui.Context
}

// linesAbovePupils are Admit all and Add names. They are always there, so that no arrival moves the pointer.
const linesAbovePupils = 2

// NewPupils returns the teacher's list, with the pointer on whatever needs them first.
func NewPupils(c *ui.Context) ui.Screen {
	s := &pupilsScreen{c: c}
	s.HostForm = c.NewHostForm("class.pupils_title", s.options)
	members := membersOf(c.Player.Visit.Rooms.View())
	needsOwnAnswer := func(m room.Member) bool { return m.Stuck || m.Presence == room.Knocking }
	if i := slices.IndexFunc(members, needsOwnAnswer); i >= 0 && admissible(members) == nil {
		s.PointAt(linesAbovePupils + i)
	}
	return s
}

// membersOf returns the pupils, and those who knock.
func membersOf(v room.View) []room.Member {
	if v.HostView == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(v.HostView.Members), func(m room.Member) bool { return m.Host })
}

// admissible returns those who knock, except those who may be a pupil who is in the lesson already.
func admissible(members []room.Member) (waiting []room.Member) {
	for _, m := range members {
		if m.Presence == room.Knocking && m.Knock != room.ConnectedName && m.Former.ID == 0 {
			waiting = append(waiting, m)
		}
	}
	return waiting
}

func (s *pupilsScreen) Page() views.Page {
	return s.HostForm.Page().WithWarning(s.c.Say("players.not_for_projector"))
}

func (s *pupilsScreen) options(v room.View) []ui.Option {
	c := s.c
	members := membersOf(v)
	options := []ui.Option{s.admitAll(admissible(members)), c.Link("class.add", "class.add_about", ui.AddPupils{})}
	for _, m := range members {
		o := c.Link("class.pupils_title", "class.pupil_about", ui.Pupil{Seat: m.ID})
		o.Label = m.Name
		o.Value = c.Look.Dotted(whereabouts(c.Look.Text, v, m)...)
		if m.Presence == room.Knocking {
			o.About = c.Say(knockAbout(m.Knock))
			admit := func() { s.Try(room.Approve{Player: m.ID}) }
			if m.Knock == room.ConnectedName && v.Phase == room.Playing { // The answers so far may not be theirs.
				admit = o.Choose
			}
			o.Extra = []ui.Action{
				ui.Do("a", "help.approve", admit),
				ui.Do("x", "help.turn_away", func() { s.Try(room.Remove{Player: m.ID}) }),
			}
		}
		options = append(options, o)
	}
	return options
}

// admitAll asks with the names, so that nobody gets in whom the teacher has not read.
func (s *pupilsScreen) admitAll(waiting []room.Member) ui.Option {
	c := s.c
	var move room.AdmitAll
	var listed []string
	for _, m := range waiting[:min(len(waiting), text.MaxListed)] {
		move.Players = append(move.Players, m.ID)
		name := m.Name
		if m.Knock == room.SecondName {
			name = c.Say("room.noted", name, c.Say("class.second_name"))
		}
		listed = append(listed, name)
	}
	o := c.Link("class.admit_all", "class.admit_all_about", ui.Ask{
		Title:      "class.pupils_title",
		Prompt:     "class.admit_sure",
		Args:       []any{len(listed), c.Look.Text.Abridged(listed)},
		SuggestYes: true,
		Yes:        move,
	})
	o.Value = c.Say("class.waiting", len(waiting))
	if len(waiting) == 0 {
		o.Value = ""
		o.Choose = func() { c.Tell("class.nobody_waits") }
	}
	return o
}

// Paste takes a list of names.
func (s *pupilsScreen) Paste(pasted string) { offerToEnrol(s.c, pasted) }

func (s *pupilsScreen) Receive(msg tea.Msg) {
	if move, ok := msg.(room.Move); ok {
		s.Try(move)
	}
}

type addScreen struct {
	*ui.Field
	c *ui.Context
}

// NewAddPupils returns the screen that takes one typed name after another, or a pasted list.
func NewAddPupils(c *ui.Context) ui.Screen { return &addScreen{c.NewFullNameField(""), c} }

// TakesName implements ui.NameTaker.
func (s *addScreen) TakesName() {}

func (s *addScreen) Page() views.Page {
	page := homeview.Name(s.c.Look, s.c.Say("class.add_prompt"), s.Entry())
	page.Title = s.c.Say("class.add")
	return page
}

func (s *addScreen) Actions() []ui.Action {
	return append([]ui.Action{ui.Do("enter", "help.add", s.addTyped), s.c.BackAction()}, ui.EditingActions()...)
}

func (s *addScreen) addTyped() {
	name := s.Name()
	if name == "" {
		return
	}
	if err := s.c.Player.Visit.Rooms.Play(room.Enrol{Names: []string{name}}); err != nil {
		s.c.Send(ui.Notice{Text: ui.RoomRefusal(s.c.Look, err)})
		return
	}
	s.c.Tell("class.added", name)
	s.Clear()
}

func (s *addScreen) Paste(pasted string) { offerToEnrol(s.c, pasted) }

// Receive passes a pasted list on to the teacher's list, which then shows it.
func (s *addScreen) Receive(msg tea.Msg) {
	if enrol, ok := msg.(room.Enrol); ok {
		s.c.Send(ui.Reply{Msg: enrol})
	}
}

// offerToEnrol shows how a pasted list was read, and replies with a room.Enrol if that is right.
func offerToEnrol(c *ui.Context, pasted string) {
	const longest = 2 * report.MaxPupils // This leaves room for headings and empty lines.
	if strings.Count(pasted, "\n")+strings.Count(pasted, "\r") > 2*longest || len(pasted) > longest*100 {
		c.Tell("room_refusal.class_full")
		return
	}
	list := names.Read(pasted, names.Headings{
		Name:    text.Words("typed.name_heading", pasted),
		Surname: text.Words("typed.surname_heading", pasted),
	})
	t := c.Look.Text
	ask := ui.Ask{
		Title:      "class.add",
		Prompt:     "class.add_sure",
		Args:       []any{len(list.Names), t.Abridged(list.Names)},
		SuggestYes: true,
		Yes:        room.Enrol{Names: list.Names},
	}
	if list.Shortened > 0 {
		ask.Prompt = "class.add_shortened_sure"
		ask.Args = append(ask.Args, list.Shortened, engine.MaxFullNameWidth)
	}
	if len(list.Names) == 0 {
		c.Tell("name.prompt")
		return
	}
	c.Send(ask)
}
