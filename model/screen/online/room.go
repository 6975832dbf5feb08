package online

import (
	"cmp"
	"errors"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/room"
	"caicai/model/ui"
	"caicai/views"
	onlineview "caicai/views/online"
	"caicai/views/text"
)

// roomScreen holds the seat. What it shows is a stage: the wait, a game or its results.
type roomScreen struct {
	c     *ui.Context
	rooms *room.Client
	view  room.View
	stage ui.Screen
	// counting is set while the timer of a dropped player's countdown runs.
	counting bool
	// winner names whichever of two has just won a game, if either has.
	winner string
}

// A follower is a stage that keeps state of its own, which has to keep up with the view.
type follower interface{ follow() }

// A lingerer is a stage that may stay on show after its game has ended.
type lingerer interface{ lingers() bool }

type (
	countdownTick  struct{}
	leaveConfirmed struct{}
)

// NewRoom returns the screen of the room that the player has just taken a seat in.
func NewRoom(c *ui.Context) ui.Screen {
	s := &roomScreen{c: c, rooms: c.Player.Visit.Rooms}
	// This empty stage stays if the seat has been lost already.
	s.stage = c.NewDocument(func() views.Page { return views.Page{} }, nil)
	s.Follow()
	return s
}

func (s *roomScreen) Close() { s.rooms.Leave() }

func (s *roomScreen) Follow() {
	before := s.view
	now := s.rooms.View()
	if now.Phase == room.Outside {
		s.c.Send(ui.Home{})
		s.c.Send(ui.Guard{})
		s.c.Send(ui.Notice{Text: ui.RoomRefusal(s.c.Look, now.Lost)})
		return
	}
	s.view = now
	isSameGame := now.Phase == before.Phase && now.Number == before.Number
	isSamePart := now.Plays == before.Plays && now.You.ID == before.You.ID
	if !isSameGame || !isSamePart {
		s.changeStage(before)
	}
	if stage, ok := s.stage.(follower); ok {
		stage.follow()
	}
	s.tellNews(before)
	s.countDown()
}

func (s *roomScreen) changeStage(before room.View) {
	v := s.view
	s.c.Offset = 0
	s.winner = winnerSince(before, v)
	if v.Phase != room.Waiting {
		s.c.Send(ui.Raise{})
	}
	if before.Phase == room.Finished { // Whatever was said of the wait for a rematch is over.
		s.c.Send(ui.Notice{})
	}
	stage, mayLinger := s.stage.(lingerer)
	switch {
	case v.Phase == room.Waiting, v.Phase == room.AwaitingApproval:
		s.showLobby()
	case v.Phase == room.Playing:
		s.stage = s.game().newStage()
	case v.Phase == room.Podium:
		s.showTotals()
	case mayLinger && v.Number == before.Number && v.You.ID == before.You.ID && stage.lingers():
		s.c.Send(ui.Guard{})
	default:
		s.showResults()
	}
}

// winnerSince names a player whose score has risen between two views of one game, or returns "".
func winnerSince(before, now room.View) string {
	for i, p := range now.Players {
		if now.Number == before.Number && i < len(before.Players) && p.Score > before.Players[i].Score {
			return p.Name
		}
	}
	return ""
}

// play makes a move, and shows at once what came of it.
func (s *roomScreen) play(move room.Move) error {
	defer s.Follow()
	return s.rooms.Play(move)
}

// try is play for a move whose refusal only needs telling.
func (s *roomScreen) try(move room.Move) {
	if err := s.play(move); err != nil {
		s.c.Send(ui.Notice{Text: s.refusal(err)})
	}
}

func (s *roomScreen) refusal(err error) string {
	if errors.Is(err, room.TooFew) && s.view.Class != nil {
		return s.c.Say("class.nobody_in")
	}
	if errors.Is(err, room.WrongNumber) {
		return s.c.Say("room.player_range", s.kind().MinPlayers, s.kind().MaxPlayers)
	}
	return ui.RoomRefusal(s.c.Look, err)
}

// title names the game on show.
func (s *roomScreen) title() text.ID {
	if s.view.Players == nil {
		return titleOf(s.view.Rules.Kind)
	}
	return titleOf(s.view.Played.Kind)
}

// confirm asks before a move that cannot be undone.
func (s *roomScreen) confirm(prompt text.ID, yes tea.Msg) func() {
	return s.c.Sender(ui.Ask{Title: s.title(), Prompt: prompt, Yes: yes})
}

func (s *roomScreen) askToLeave() {
	prompt := text.ID("room.leave")
	switch {
	case s.view.Phase == room.Playing && s.game().inPlay():
		prompt = "room.leave_game"
	case s.isGroupHost() && s.view.Rejoin != "":
		prompt = "room.leave_as_guest_host"
	case s.isGroupHost():
		prompt = "room.leave_as_host"
	}
	s.confirm(prompt, leaveConfirmed{})()
}

func (s *roomScreen) leaveAction() ui.Action {
	if stage, ok := s.stage.(*resultsStage); ok && stage.back != nil {
		return ui.Do("esc", "help.back", stage.back).Harmless()
	}
	if s.view.Class != nil {
		return ui.Do("esc", "help.menu", s.leaveClassRoom).Harmless()
	}
	return ui.Do("esc", "help.leave", s.askToLeave).Harmless()
}

// leaveOrQuitActions has q leave the room too. For a teacher it stops the class.
func (s *roomScreen) leaveOrQuitActions() []ui.Action {
	if s.c.Player.Visit.IsTeacher() {
		return []ui.Action{s.leaveAction(), ui.Do("q", "help.quit", s.c.Sender(ui.Quit{}))}
	}
	return []ui.Action{s.leaveAction().Or("q")}
}

// seen returns the room as it is drawn now.
func (s *roomScreen) seen() onlineview.Room {
	return onlineview.Room{View: s.view, Now: s.c.Player.Now()}
}

func (s *roomScreen) invitation() string { return s.c.Player.Visit.Invitation(s.view.Code) }

func (s *roomScreen) Page() views.Page {
	if s.view.Phase == room.Outside {
		return views.Page{}
	}
	surround := onlineview.Surround{
		Room:     s.seen(),
		Title:    s.c.Say(s.title()),
		Footnote: s.footnote(),
		Clock:    s.timeLeft(),
		Warning:  cmp.Or(s.stallWarning(), s.hostWarning()),
	}
	return surround.AddTo(s.c.Look, s.stage.Page())
}

func (s *roomScreen) Actions() []ui.Action {
	actions := s.stage.Actions()
	if i := slices.IndexFunc(actions, ui.Action.GoesBack); i >= 0 {
		actions[i] = s.leaveAction()
	}
	if s.mayBeClaimed() && !s.view.Stall.Yours {
		actions = slices.Insert(actions, 0, ui.Do("w", "help.claim", func() { s.try(room.Claim{}) }))
	}
	if code := s.view.Rejoin; code != "" {
		line := ui.Share{About: "room.rejoin_about", Text: s.c.Player.Visit.Invitation(code), Secret: true}
		actions = append(actions, ui.Do("ctrl+r", "help.rejoin", s.c.Sender(line)).Minor())
	}
	return actions
}

func (s *roomScreen) Child() ui.Screen { return s.stage }

func (s *roomScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case countdownTick:
		s.counting = false
		s.countDown()
	case leaveConfirmed:
		s.c.Send(ui.Home{})
	case room.Move:
		s.try(msg)
	}
}
