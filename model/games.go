package model

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/store"
	"caicai/model/internal/play"
	"caicai/model/internal/room"
	"caicai/model/internal/ui"
	"caicai/views/text"
)

// begin goes from the menu to what the command line asked for.
func (m *root) begin() {
	menu, player := m.top(), m.shared.Player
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
	if player.Visit != nil && player.Visit.AsGuest != "" {
		menu.c.Tell(player.Visit.AsGuest)
	}
}

// startRequest returns what the command line asked for, or nil for the menu.
func startRequest(options play.Options) ui.Request {
	switch options.Start {
	case play.AtMatch:
		return ui.NewMatch{Setup: options.RPS}
	case play.AtBoard:
		return ui.NewGuess{Setup: options.Guess}
	case play.AtPuzzle:
		return ui.NewPuzzle{Setup: options.Puzzle}
	case play.AtDaily:
		return ui.OpenDaily{Day: options.Day}
	case play.AtChallenge:
		return ui.AcceptChallenge{Challenge: options.Challenge}
	case play.AtNewRoom:
		return ui.NewRoom{Rules: options.Room}
	case play.AtRoomCode:
		return ui.JoinRoom{Code: options.RoomCode}
	case play.AtMenu:
	}
	return nil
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
	return ui.Ask{Title: "title.together", Prompt: "room.take_seat", Args: []any{seat.Code}, SuggestYes: true, Yes: back, No: start}
}

// askName opens the question of a visitor's name, unless they have one, and reports
// whether it did. The request comes again once it is answered.
func (m *root) askName(prompt text.ID, again ui.Request) bool {
	player := m.shared.Player
	if player.Settings.Name == "" {
		m.push(ui.Name{Prompt: prompt, Value: player.Visit.User, Own: true, Next: again})
	}
	return player.Settings.Name == ""
}

// enterRoom takes the seat that a screen has asked for, and opens its room.
func (m *root) enterRoom(request ui.Request) {
	player := m.shared.Player
	join, joins := request.(ui.JoinRoom)
	if rejoins := len(join.Code) > room.CodeLength; !rejoins && m.askName("name.for_room", request) {
		return
	}
	var err error
	switch m.popTo(1); {
	case !joins:
		err = player.Visit.Rooms.Open(player.Settings.Name, request.(ui.NewRoom).Rules)
	case join.Code != "":
		err = player.Visit.Rooms.Join(player.Settings.Name, join.Code)
	}
	switch {
	case err == nil && (!joins || join.Code != ""):
		m.push(ui.Room{})
	case joins:
		m.push(ui.RoomCode{Typed: join.Code, Refusal: err})
	default:
		m.notice = notice{text: ui.RoomRefusal(m.shared.Look, err)}
	}
}

// followRoom has the room's screen catch up, even from under others.
func (m *root) followRoom() {
	for _, e := range m.stack {
		if s, ok := e.Screen.(ui.RoomScreen); ok {
			m.step(e, s.Follow)
			return
		}
	}
}

// findGame deals or loads the game that a screen has asked for, and opens it.
func (m *root) findGame(from *stackEntry, request ui.Request) {
	player, unreadable := m.shared.Player, ui.Notice{Text: m.shared.Look.Say("trouble.unreadable_discard")}
	load := func(read func() (store.Game, error)) {
		from.c.Await(func() tea.Msg {
			g, err := read()
			if err != nil {
				return unreadable
			}
			return ui.OpenGame{Game: g}
		})
	}
	dealt := func(start func() store.Game) func() tea.Msg {
		return func() tea.Msg { return ui.OpenGame{Game: start()} }
	}
	switch r := request.(type) {
	case ui.NewMatch:
		from.c.Await(dealt(player.NewMatch(r.Setup)))
	case ui.NewGuess:
		m.openGame(from, player.NewGuess(r.Setup))
	case ui.NewPuzzle:
		from.c.AwaitSolver(r.Setup.Rules, dealt(player.NewPuzzle(r.Setup)))
	case ui.AcceptChallenge:
		m.openGame(from, player.Accept(r.Challenge))
	case ui.OpenDaily:
		if isToday := r.Day == "" || r.Day == player.Today(); isToday && player.Ranked() && m.askName("name.for_leaderboard", r) {
			return
		}
		load(func() (store.Game, error) { return player.Daily(r.Day) })
	case ui.OpenSaved:
		load(func() (store.Game, error) { return player.Store.Load(r.ID) })
	case ui.OpenGame:
		m.openGame(from, r.Game)
	default:
		panic(fmt.Sprintf("nothing carries out %T", request))
	}
	m.serve(from)
}

// openGame plays a game on, or shows its results over the current screen. A
// game that is still as it was left gets its old screen back.
func (m *root) openGame(from *stackEntry, g store.Game) {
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
		playing, results = ui.Round{Game: g}, ui.MatchResults{Game: g}
	case store.GuessKind:
		playing, results = ui.Board{Game: g}, ui.GuessResults{Game: g}
	case store.PuzzleKind:
		playing, results = ui.Puzzle{Game: g}, ui.PuzzleResults{Game: g}
	}
	if finished {
		m.push(results)
		return
	}
	player := m.shared.Player
	from.c.Await(func() tea.Msg {
		player.Seat(g)
		return playing
	})
}
