package class

import (
	"cmp"
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/room"
	"caicai/model/ui"
	"caicai/views"
	onlineview "caicai/views/online"
)

// doorScreen takes a pupil through the code, their name, and any wait for the teacher.
type doorScreen struct {
	c     *ui.Context
	rooms *room.Client
	stage ui.Screen
	// code is the lesson's, once it has been found to be right.
	code string
}

// nameConfirmed is a pupil's yes to the name that they have picked.
type nameConfirmed struct{ name string }

// NewDoor returns the only screen that somebody sees of a class until they are let in.
func NewDoor(c *ui.Context) ui.Screen {
	s := &doorScreen{c: c, rooms: c.Player.Visit.Rooms}
	code := &codeStage{Field: c.NewRoomCodeField(), door: s}
	s.stage = code
	if given := c.Player.Options.RoomCode; given != "" {
		code.Paste(given)
		code.submit()
	}
	return s
}

func (s *doorScreen) Child() ui.Screen { return s.stage }

func (s *doorScreen) Page() views.Page { return s.stage.Page() }

func (s *doorScreen) Actions() []ui.Action { return s.stage.Actions() }

// TakesName implements ui.NameTaker.
func (s *doorScreen) TakesName() {}

// Close does nothing, since the seat is the pupil's whether or not this screen is open.
func (s *doorScreen) Close() {}

// Follow goes back to the names if the teacher has said no. The root takes over if they have said yes.
func (s *doorScreen) Follow() {
	v := s.rooms.View()
	_, isWaiting := s.stage.(waitStage)
	switch {
	case v.Phase == room.AwaitingApproval:
		s.stage = waitStage{s, v.Class.Name, v.You.Name}
	case v.Phase == room.Outside && isWaiting:
		s.tell(cmp.Or(s.showNames(s.code), error(v.Lost)))
	}
}

func (s *doorScreen) showNames(code string) error {
	roster, err := s.rooms.Roster(code)
	if err == nil {
		s.code = code
		s.c.Player.Options.RoomCode = code // A pupil who is sent back to the door need not type it again.
		s.stage = newNameStage(s, roster)
	}
	if roster.Own != "" {
		s.askIfTheyAre(roster.Own)
	}
	return err
}

func (s *doorScreen) askIfTheyAre(name string) {
	s.c.Send(ui.Ask{
		Title:      "class.title",
		Prompt:     "class.are_you",
		Args:       []any{name},
		SuggestYes: true,
		Yes:        nameConfirmed{name},
	})
	s.c.Send(ui.Guard{})
}

func (s *doorScreen) tell(err error) {
	if err != nil && !errors.Is(err, room.Refusal("")) {
		s.c.Send(ui.Notice{Text: ui.RoomRefusal(s.c.Look, err)})
	}
}

func (s *doorScreen) Receive(msg tea.Msg) {
	if confirmed, ok := msg.(nameConfirmed); ok {
		s.tell(s.rooms.Join(confirmed.name, s.code))
		s.Follow()
	}
}

func (s *doorScreen) quitAction() ui.Action { return ui.Describe("ctrl+c", "help.quit") }

type codeStage struct {
	*ui.Field
	door    *doorScreen
	refusal error
}

func (s *codeStage) Page() views.Page {
	c := s.door.c
	entry := s.Entry()
	if s.refusal != nil {
		entry.Problem = ui.RoomRefusal(c.Look, s.refusal)
	}
	if errors.Is(s.refusal, room.NoSuchRoom) || errors.Is(s.refusal, room.BadCode) {
		entry.Problem = c.Say("class.wrong_code")
	}
	return onlineview.RoomCode(c.Look, c.Say("class.title"), c.Say("class.code_prompt"), entry)
}

func (s *codeStage) Actions() []ui.Action {
	return append([]ui.Action{ui.Do("enter", "help.join", s.submit), s.door.quitAction()}, ui.EditingActions()...)
}

func (s *codeStage) ClearTransient() { s.refusal = nil }

func (s *codeStage) submit() {
	s.refusal = s.door.showNames(s.Value())
	s.Refuse(room.CodeLength)
}

type waitStage struct {
	door        *doorScreen
	class, name string
}

func (s waitStage) Page() views.Page { return onlineview.AtDoor(s.door.c.Look, s.class, s.name) }

func (s waitStage) Actions() []ui.Action {
	goBack := func() {
		s.door.rooms.Leave()
		s.door.Follow()
	}
	return []ui.Action{ui.Do("esc", "help.back", goBack), s.door.quitAction()}
}
