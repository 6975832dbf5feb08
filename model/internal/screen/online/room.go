package online

import (
	"cmp"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/model/internal/input"
	"caicai/model/internal/room"
	"caicai/model/internal/ui"
	"caicai/views"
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
	before, now := s.view, s.rooms.View()
	if now.Phase == room.Outside {
		s.c.Send(ui.Home{})
		s.c.Send(ui.Guard{})
		s.c.Send(ui.Notice{Text: ui.RoomRefusal(s.c.Look, now.Lost)})
		return
	}
	s.view = now
	if now.Phase != before.Phase || now.Number != before.Number {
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
	_, showsRounds := s.stage.(*matchStage)
	switch {
	case v.Phase == room.Waiting:
		s.stage = &waitingStage{room: s}
	case v.Phase == room.Playing:
		s.stage = s.game().newStage()
	case showsRounds && v.Game != nil && v.Number == before.Number:
		s.c.Send(ui.Guard{}) // The last round stays on show until it has been seen.
	default:
		s.stage = s.newResults()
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

// tellNews says what the other of two has done between games, and who has become the host of a group.
func (s *roomScreen) tellNews(before room.View) {
	v := s.view
	was, is := other(before), other(v)
	switch {
	case before.Phase == room.Outside:
		if v.Rejoin != "" && !s.c.Look.ShowsFootnotes() {
			s.c.Tell("room.own_code", v.Rejoin)
		}
	case s.kind().Hosted:
		if v.You.Host && !before.You.Host {
			s.c.Tell("room.now_host")
		}
	case was.ID != 0 && is.ID == 0:
		s.c.Tell("room.left", was.Name)
	case v.Phase == room.Finished && is.ID != was.ID:
		s.c.Tell("room.joined", is.Name)
	case v.Phase == room.Finished && is.Ready && !was.Ready:
		s.c.Tell("room.wants_rematch", is.Name)
	}
}

// other returns the other of two who are seated, or nobody.
func other(v room.View) room.Player {
	if others := v.Others(); len(others) > 0 {
		return others[0]
	}
	return room.Player{}
}

func (s *roomScreen) countDown() {
	if !s.counting && slices.ContainsFunc(s.view.Seated, func(p room.Player) bool { return !p.AwayUntil.IsZero() }) {
		s.counting = true
		s.c.Send(ui.Timer{Delay: time.Second, Msg: countdownTick{}})
	}
}

// play makes a move, and shows at once what came of it.
func (s *roomScreen) play(move room.Move) error {
	defer s.Follow()
	return s.rooms.Play(move)
}

// try is play for a move whose refusal only needs telling.
func (s *roomScreen) try(move room.Move) {
	if err := s.play(move); err != nil {
		s.c.Send(ui.Notice{Text: ui.RoomRefusal(s.c.Look, err)})
	}
}

func (s *roomScreen) title() text.ID { return "room_title." + text.ID(s.view.Rules.Kind) }

// confirm asks before a move that cannot be undone.
func (s *roomScreen) confirm(prompt text.ID, yes tea.Msg, args ...any) func() {
	return s.c.Sender(ui.Ask{Title: s.title(), Prompt: prompt, Args: args, Yes: yes})
}

func (s *roomScreen) askToLeave() {
	v, prompt := s.view, text.ID("room.leave")
	if v.Phase == room.Playing && s.game().inPlay() {
		prompt = "room.leave_game"
	}
	s.confirm(prompt, leaveConfirmed{})()
}

func (s *roomScreen) leaveAction() ui.Action {
	return ui.Do("esc", "help.leave", s.askToLeave).Harmless()
}

func (s *roomScreen) seat(p room.Player) views.Seat {
	seat := views.Seat{Name: p.Name, Score: p.Score, You: p.ID == s.view.You.ID, Host: p.Host, Watching: p.Watching}
	if !p.AwayUntil.IsZero() {
		seat.Away = max(int(p.AwayUntil.Sub(s.c.Player.Now()).Round(time.Second).Seconds()), 1)
	}
	return seat
}

func (s *roomScreen) invitation() string { return s.c.Player.Visit.Invitation(s.view.Code) }

func (s *roomScreen) Page() views.Page {
	v, in := s.view, views.InRoom{Footnote: s.footnote()}
	if v.Phase != room.Waiting && v.Phase != room.Outside && s.kind().Scoring == room.HeadToHead {
		in.Title = s.c.Look.Say(s.title())
		for _, p := range v.Players {
			in.Two = append(in.Two, s.seat(p))
			in.Scored = in.Scored || p.Score > 0
		}
	}
	return s.c.Look.InRoom(s.stage.Page(), in)
}

// footnote says how to come back after a drop or, on a screen that a class may be reading, how to join.
func (s *roomScreen) footnote() string {
	v, look := s.view, s.c.Look
	isGuest := v.Rejoin != ""
	// The window of a host who watches is most likely on a projector, where their own code must not be.
	projected := v.You.Watching
	switch {
	case v.Phase == room.Waiting && isGuest && projected:
		return look.Say("room.own_code_key")
	case v.Phase == room.Waiting && isGuest: // A whole line, beside the invitation, could be sent by mistake.
		return look.Say("room.own_code", v.Rejoin)
	case v.Phase == room.Waiting:
		return ""
	case s.directs() && !s.game().inPlay() && (!isGuest || projected):
		return look.Say("room.to_join", s.invitation())
	}
	return look.Say("room.come_back", s.c.Player.Visit.Invitation(cmp.Or(v.Rejoin, v.Code)))
}

func (s *roomScreen) Actions() []ui.Action {
	actions := s.stage.Actions()
	if i := slices.IndexFunc(actions, func(a ui.Action) bool { return a.Help == "help.back" }); i >= 0 {
		actions[i] = s.leaveAction()
	}
	if code := s.view.Rejoin; code != "" {
		line := ui.Share{About: "room.rejoin_about", Text: s.c.Player.Visit.Invitation(code)}
		actions = append(actions, ui.Do("ctrl+r", "help.rejoin", s.c.Sender(line)).Minor())
	}
	return actions
}

func (s *roomScreen) HandleKey(k input.Key) {
	if stage, ok := s.stage.(ui.KeyHandler); ok {
		stage.HandleKey(k)
	}
}

func (s *roomScreen) Paste(text string) {
	if stage, ok := s.stage.(ui.Paster); ok {
		stage.Paste(text)
	} else {
		s.c.Tell("paste.nowhere")
	}
}

func (s *roomScreen) ClearTransient() {
	if stage, ok := s.stage.(ui.TransientClearer); ok {
		stage.ClearTransient()
	}
}

func (s *roomScreen) Receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case countdownTick:
		s.counting = false
		s.countDown()
	case leaveConfirmed:
		s.c.Send(ui.Home{})
	case room.Player:
		s.confirm("room.remove_sure", room.Remove{Player: msg.ID}, msg.Name)()
	case room.Move:
		s.try(msg)
	case ui.CountTick:
		if stage, ok := s.stage.(*matchStage); ok {
			stage.count.Tick(s.c, msg)
		}
	}
}
