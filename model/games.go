package model

import (
	"context"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/room"
	"caicai/engine/store"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views/text"
)

// begin goes from the menu to what the command line asked for.
func (m *root) begin() {
	menu := m.top()
	player := m.shared.Player
	if player.Visit.InClass() {
		m.enterClass()
		return
	}
	start := startRequest(player.Options)
	if player.Visit != nil {
		start = offerSeat(player, start)
	}
	if player.Options.Start == play.AtMenu {
		m.refresh(menu)
	}
	if start != nil {
		menu.c.Send(start)
	}
	if player.Visit != nil && player.Visit.GuestReason != "" {
		menu.c.Tell(player.Visit.GuestReason)
	}
}

// startRequest returns what the command line asked for, or nil for the menu.
func startRequest(options play.Options) ui.Request {
	switch options.Start {
	case play.AtNewRoom:
		return ui.NewRoom{Rules: options.Room}
	case play.AtRoomCode:
		return ui.JoinRoom{Code: options.RoomCode}
	case play.AtClasses:
		return ui.Classes{}
	default:
		return options.GameRequest()
	}
}

// offerSeat puts the way back to a seat ahead of what a visitor has asked for. Their
// other connection may have frozen, and the server cannot know that for half a minute.
func offerSeat(player *play.Player, start ui.Request) ui.Request {
	seat, found := player.Visit.Rooms.Held()
	back := ui.JoinRoom{Code: seat.Code}
	switch {
	case !found, start == back, start != nil && !seat.Awaited:
		return start
	case start == nil && seat.Away:
		return back
	}
	return ui.Ask{
		Title:      "title.together",
		Prompt:     "room.take_seat",
		Args:       []any{seat.Code},
		SuggestYes: true,
		Yes:        back,
		No:         start,
	}
}

// askName asks for a visitor's name. The request that needed it comes again once it is given.
func (m *root) askName(prompt text.ID, offered string, again ui.Request) {
	m.push(ui.Name{Prompt: prompt, Value: offered, Own: true, Next: again})
}

func (m *root) openRoom(r ui.NewRoom) {
	player := m.shared.Player
	if player.Settings.Name == "" {
		m.askName("name.for_room", player.Visit.User, r)
		return
	}
	m.popToMenu()
	if err := player.Visit.Rooms.Open(player.Settings.Name, r.Rules); err != nil {
		m.notice = notice{text: ui.RoomRefusal(m.shared.Look, err)}
		return
	}
	m.push(ui.Room{})
}

func (m *root) joinRoom(r ui.JoinRoom) {
	player := m.shared.Player
	m.popToMenu()
	var err error
	rejoins := len(r.Code) > room.CodeLength // The seat then has a name already.
	switch {
	case r.Code == "":
		m.push(ui.RoomCode{})
	case player.Settings.Name == "" && !rejoins:
		err = m.askNameToJoin(r)
	default:
		err = player.Visit.Rooms.Join(player.Settings.Name, r.Code)
		if err == nil {
			m.push(ui.Room{})
		}
	}
	if err != nil {
		m.push(ui.RoomCode{Typed: r.Code, Refusal: err})
	}
}

// askNameToJoin offers the login name, unless the room has it already. The error says why there is no room to join.
func (m *root) askNameToJoin(r ui.JoinRoom) error {
	offered := m.shared.Player.Visit.User
	isTaken, err := m.shared.Player.Visit.Rooms.IsTaken(r.Code, offered)
	if isTaken {
		offered = ""
	}
	if err == nil {
		m.askName("name.for_room", offered, r)
	}
	return err
}

// roomScreen returns the room's screen, even from under others, or nil.
func (m *root) roomScreen() *stackEntry {
	for _, e := range m.stack {
		if _, ok := e.Screen.(ui.RoomScreen); ok {
			return e
		}
	}
	return nil
}

// followRoom has the room's screen catch up.
func (m *root) followRoom() {
	if e := m.roomScreen(); e != nil && !m.quitting {
		m.step(e, e.Screen.(ui.RoomScreen).Follow)
	}
}

// findGame deals or loads the game that a screen has asked for, and opens it.
func (m *root) findGame(from *stackEntry, r play.GameRequest) {
	player := m.shared.Player
	if player.NeedsName(r) {
		m.askName("name.for_leaderboard", player.Visit.User, r)
		return
	}
	opening := player.Opening(r)
	t := m.shared.Look.Text
	m.start(from, ui.Task{Awaited: true, Solves: opening.Solves, Run: func(context.Context) tea.Msg {
		g, err := opening.Open()
		if err != nil {
			return ui.Notice{Text: t.Say(play.OpeningProblem(err, "trouble.unreadable_discard"))}
		}
		return ui.OpenGame{Game: g}
	}})
}

// openGame plays a game on, or shows its results over the current screen. A
// game that is still as it was left gets its old screen back.
func (m *root) openGame(g store.Game) {
	finished := g.Entry().Finished
	if e := m.games[g.Kind()]; e != nil && !finished {
		if old := e.Screen.(ui.GameScreen); old.Game().ID == g.ID && old.Holds(g) {
			m.enter(e)
			return
		}
	}
	var playing, results ui.Route
	switch g.Kind() {
	case store.MatchKind:
		playing = ui.Round{Game: g}
		results = ui.MatchResults{Game: g}
	case store.GuessKind:
		playing = ui.Board{Game: g}
		results = ui.GuessResults{Game: g}
	case store.PuzzleKind:
		playing = ui.Puzzle{Game: g}
		results = ui.PuzzleResults{Game: g}
	}
	if finished {
		m.push(results)
		return
	}
	player := m.shared.Player
	// The screen that asked may have left by now, so the task is the top one's.
	m.start(m.top(), ui.Task{Awaited: true, Run: func(context.Context) tea.Msg {
		player.AttachComputer(g)
		return playing
	}})
}
