package class

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/room"
	"caicai/model/ui"
)

type pupilScreen struct {
	*ui.HostForm
	c    *ui.Context
	seat room.SeatID
}

// NewPupil returns the list of what the teacher can do for one pupil, or for somebody who knocks.
func NewPupil(c *ui.Context, seat room.SeatID) ui.Screen {
	s := &pupilScreen{c: c, seat: seat}
	s.HostForm = c.NewHostForm("class.pupils_title", s.options)
	return s
}

func memberAt(v room.View, seat room.SeatID) (m room.Member, found bool) {
	members := membersOf(v)
	if i := slices.IndexFunc(members, func(m room.Member) bool { return m.ID == seat }); i >= 0 {
		return members[i], true
	}
	return m, false
}

func (s *pupilScreen) options(v room.View) (options []ui.Option) {
	c := s.c
	m, found := memberAt(v, s.seat)
	if !found {
		return nil
	}
	add := func(isOffered bool, o ui.Option) {
		if isOffered {
			o.Value = m.Name
			options = append(options, o)
		}
	}
	isKnocking := m.Presence == room.Knocking
	admit := func() { s.Receive(room.Approve{Player: m.ID}) }
	admitAbout := knockAbout(m.Knock)
	if m.Knock == room.ConnectedName {
		admitAbout = "class.admit_connected_about"
	}
	turnAway := func() { s.Receive(room.Remove{Player: m.ID}) }
	if m.Former.ID != 0 {
		giveSeat := func() { s.Receive(room.Merge{Player: m.ID, Into: m.Former.ID}) }
		o := c.Button("class.merge", "class.former_about", giveSeat)
		o.Label = c.Say("players.is_really", m.Name, m.Former.Name)
		options = append(options, o)
	}
	add(isKnocking, c.Button("class.admit", admitAbout, admit))
	mayStartAgain := isKnocking && m.Knock == room.ConnectedName && v.Phase == room.Playing && v.Puzzles != nil
	displace := room.Displace{Player: m.ID}
	add(mayStartAgain, s.Asking("class.displace", "class.displace_about", "class.displace_sure", displace, m.Name))
	add(m.MayPeek, c.Link("players.peek", "players.peek_about", ui.RoomPeek{Player: m.ID}))
	if m.Game != nil && m.Game.Guess != nil {
		add(true, c.Link("results.review", "players.review_about", ui.Review{Game: *m.Game}))
	}
	rename := ui.Name{Prompt: "players.new_name", Value: m.Name, IsFull: true}
	add(true, c.Link("players.rename", "class.rename_about", rename))
	add(true, c.Link("class.merge", "class.merge_about", ui.MergePupil{Seat: m.ID}))
	transfer := c.Link("class.transfer", "class.transfer_about", ui.TransferResults{Seat: m.ID})
	add(!isKnocking && v.Phase != room.Playing, transfer)
	remove := s.Asking("room.remove", "class.remove_about", "class.remove_sure", room.Remove{Player: m.ID}, m.Name)
	add(!isKnocking, remove)
	add(isKnocking, c.Button("class.turn_away", "class.turn_away_about", turnAway))
	return options
}

func (s *pupilScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case ui.NameGiven:
		s.Receive(room.Rename{Player: s.seat, Name: msg.Name})
	case room.Move:
		s.Try(msg)
		s.c.Back()
	}
}
