package class

import (
	"caicai/engine/room"
	"caicai/model/ui"
)

type pupilScreen struct {
	*ui.MemberForm
	c *ui.Context
}

// NewPupil returns the list of what the teacher can do for one pupil, or for somebody who knocks.
func NewPupil(c *ui.Context, seat room.SeatID) ui.Screen {
	s := &pupilScreen{c: c}
	s.MemberForm = c.NewMemberForm("class.pupils_title", seat, s.options)
	return s
}

func (s *pupilScreen) options(v room.View, m room.Member) (options []ui.Option) {
	c := s.c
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
