package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/room"
	"caicai/views/text"
)

// A HostForm is a list over a room's own screen. It reads the room afresh for each frame,
// and makes the moves that it is given.
type HostForm struct{ *Form }

// NewHostForm returns a form whose lines come from the host's view. The last always leads
// back, so that there is one if the player is no longer the host.
func (c *Context) NewHostForm(title text.ID, options func(room.View) []Option) *HostForm {
	return &HostForm{c.NewForm(title, func() (all []Option) {
		if v := c.Player.Visit.Rooms.View(); v.HostView != nil {
			all = options(v)
		}
		return append(all, c.Link("results.back", "players.back_about", Back{}))
	})}
}

// Try makes a move, and tells of any refusal.
func (f *HostForm) Try(move room.Move) {
	if err := f.c.Player.Visit.Rooms.Play(move); err != nil {
		f.c.Send(Notice{Text: RoomRefusal(f.c.Look, err)})
	}
}

// Asking returns a line that asks before it makes a move. The screen's Receive gets the move.
func (f *HostForm) Asking(label, about, prompt text.ID, move room.Move, args ...any) Option {
	return f.c.Link(label, about, Ask{Title: f.title, Prompt: prompt, Args: args, Yes: move})
}

// A MemberForm lists what the host can do for one member. It closes with the first move.
type MemberForm struct {
	*HostForm
	seat room.SeatID
}

// NewMemberForm returns a form whose lines are about the member with a seat, for as long as there is one.
func (c *Context) NewMemberForm(
	title text.ID, seat room.SeatID, options func(room.View, room.Member) []Option,
) *MemberForm {
	form := c.NewHostForm(title, func(v room.View) []Option {
		if m, found := v.HostView.Member(seat); found {
			return options(v, m)
		}
		return nil
	})
	return &MemberForm{form, seat}
}

// Receive makes a move. A name that was given is the member's new one.
func (f *MemberForm) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case NameGiven:
		f.Receive(room.Rename{Player: f.seat, Name: msg.Name})
	case room.Move:
		f.Try(msg)
		f.c.Back()
	}
}
