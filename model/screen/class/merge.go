package class

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/names"
	"caicai/engine/room"
	"caicai/model/ui"
)

// otherPupilScreen lists the other pupils, for a move that takes two. Those with a like name come first.
type otherPupilScreen struct {
	*ui.HostForm
	c      *ui.Context
	seat   room.SeatID
	option func(from, other room.Member) ui.Option
}

// NewMerge returns the list of those who a pupil may really be.
func NewMerge(c *ui.Context, seat room.SeatID) ui.Screen {
	s := &otherPupilScreen{c: c, seat: seat}
	s.HostForm = c.NewHostForm("class.merge", s.options)
	s.option = func(from, into room.Member) ui.Option {
		move := room.Merge{Player: from.ID, Into: into.ID}
		o := s.Asking("class.merge", "class.merge_about", "class.merge_sure", move, from.Name, into.Name)
		o.Label = c.Say("players.is_really", from.Name, into.Name)
		return o
	}
	return s
}

// NewTransfer returns the list of those who may have played this lesson under a pupil's name.
func NewTransfer(c *ui.Context, seat room.SeatID) ui.Screen {
	s := &otherPupilScreen{c: c, seat: seat}
	s.HostForm = c.NewHostForm("class.transfer", s.options)
	s.option = func(from, to room.Member) ui.Option {
		move := room.Transfer{Player: from.ID, To: to.ID}
		o := s.Asking("class.transfer", "class.transfer_whom", "class.transfer_sure", move, from.Name, to.Name)
		o.Label = to.Name
		return o
	}
	return s
}

func (s *otherPupilScreen) options(v room.View) (options []ui.Option) {
	from, found := v.HostView.Member(s.seat)
	if !found {
		return nil
	}
	for _, other := range membersOf(v) {
		switch {
		case other.ID == from.ID, other.Presence == room.Knocking:
		case names.Suggests(from.Name, other.Name):
			options = slices.Insert(options, 0, s.option(from, other))
		default:
			options = append(options, s.option(from, other))
		}
	}
	return options
}

func (s *otherPupilScreen) Receive(msg tea.Msg) {
	if move, ok := msg.(room.Move); ok {
		s.c.Send(ui.Reply{Msg: move})
	}
}
