package model

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/room"
	"caicai/model/ui"
)

// A pupilState is what the root knows of a pupil's place in their class.
type pupilState struct {
	// seat is 0 while they are at the door.
	seat room.SeatID
	// isSettled is set once that seat's own data and settings are in use.
	isSettled bool
	// calledTo is the number of the last game that they were brought to the room for.
	calledTo int
	told     room.Activity
}

// seated says that no task uses the store any more, so that a pupil's own can take its place.
type seated struct{}

// enterClass opens the room of a class or, for a pupil who has yet to be let in, its door.
func (m *root) enterClass() {
	if visit := m.shared.Player.Visit; visit.IsPupil() && m.pupil.seat == 0 {
		wasSentBack := visit.Rooms.View().Lost == room.TakenOver
		m.popTo(0)
		m.push(ui.Door{})
		if wasSentBack {
			m.notice = notice{text: m.shared.Say("class.name_moved")}
		}
		return
	}
	m.pupil.isSettled = true
	m.push(ui.Room{})
}

// followClass keeps up with a pupil's seat, wherever in the program they are.
func (m *root) followClass() {
	visit := m.shared.Player.Visit
	if !visit.IsPupil() || m.quitting {
		return
	}
	v := visit.Rooms.View()
	switch {
	case v.Phase == room.Outside && m.pupil.seat != 0 && v.Lost == room.TakenOver: // It may not have been their name.
		m.takeSeat(0)
	case v.Phase == room.Outside && m.pupil.seat != 0:
		visit.Lost = v.Lost
		m.carryOut(m.top(), ui.Quit{})
	case v.Phase == room.Outside, v.Phase == room.AwaitingApproval:
	case v.You.ID != m.pupil.seat:
		m.takeSeat(v.You.ID)
	case m.pupil.isSettled && v.Phase == room.Playing && v.Plays && v.Number != m.pupil.calledTo:
		m.pupil.calledTo = v.Number
		m.callToRoom()
	}
}

// takeSeat changes to a pupil's data or, for the seat 0, lets go of it and goes back to the door.
func (m *root) takeSeat(seat room.SeatID) {
	m.pupil = pupilState{seat: seat}
	m.start(m.stack[0], ui.Task{Awaited: true, Run: func(context.Context) tea.Msg { return seated{} }})
}

// callToRoom brings a pupil back for a game. Whatever they were at has been saved move by move.
func (m *root) callToRoom() {
	if m.roomScreen() != nil {
		return
	}
	m.popToMenu()
	m.push(ui.Room{})
	m.carryOut(m.top(), ui.Guard{})
	m.notice = notice{text: m.shared.Say("class.called")}
}

// settle starts afresh from the menu, with the pupil's own data.
func (m *root) settle() {
	player := m.shared.Player
	m.popTo(0)
	clear(m.games)
	player.BecomePupil(m.pupil.seat)
	m.watched.Store(player.Store)
	player.Visit.Rooms.Wake()
	m.push(ui.Menu{})
	m.readSettings()
}

// tellTeacher passes on where a pupil is, whenever that changes.
func (m *root) tellTeacher() {
	if !m.shared.Player.Visit.IsPupil() || !m.pupil.isSettled {
		return
	}
	activity := room.Activity{Kind: room.Elsewhere}
	if m.roomScreen() != nil {
		activity.Kind = room.InRoom
	}
	for _, e := range m.stack {
		if s, ok := e.Screen.(ui.Locator); ok {
			activity = s.Activity()
		}
	}
	if activity != m.pupil.told {
		m.pupil.told = activity
		_ = m.shared.Player.Visit.Rooms.Play(room.Doing{Activity: activity}) // If the seat is lost, that is soon told.
	}
}

// asksBeforeQuitting asks a teacher whether to stop the class, and reports whether it has. A second Ctrl+C is a yes.
func (m *root) asksBeforeQuitting(r ui.Quit) bool {
	if !m.shared.Player.Visit.IsTeacher() || r.Sure || !m.opened || m.top() == m.stopQuestion {
		return false
	}
	m.push(ui.Ask{Title: "class.title", Prompt: "class.stop_sure", Yes: ui.Quit{Sure: true}})
	m.stopQuestion = m.top()
	return true
}
