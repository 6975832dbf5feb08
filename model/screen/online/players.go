package online

import (
	"cmp"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/room"
	"caicai/model/ui"
	"caicai/views"
	onlineview "caicai/views/online"
	"caicai/views/text"
)

type playersScreen struct {
	*ui.HostForm
	c     *ui.Context
	rooms *room.Client
}

// NewPlayers returns the host's list of players, with the pointer on the first who needs them.
func NewPlayers(c *ui.Context) ui.Screen {
	s := &playersScreen{c: c, rooms: c.Player.Visit.Rooms}
	s.HostForm = c.NewHostForm("players.title", s.options)
	if v := s.rooms.View(); v.HostView != nil {
		// Of those who wait, the first is whoever the room's header speaks of first.
		for _, need := range slices.Backward(needs()) {
			if i := slices.IndexFunc(v.HostView.Members, need.holds); i >= 0 {
				s.PointAt(len(s.settings(v)) + i)
			}
		}
	}
	return s
}

func (s *playersScreen) Receive(msg tea.Msg) {
	if move, ok := msg.(room.Move); ok {
		s.Try(move)
	}
}

func (s *playersScreen) settings(v room.View) []ui.Option {
	c := s.c
	return []ui.Option{
		c.Toggle(
			"players.locking",
			"players.lock_about",
			v.HostView.Locked,
			func(on bool) { s.Try(room.Lock{On: on}) },
		),
		c.Toggle(
			"players.approving",
			"players.approving_about",
			v.HostView.Approving,
			func(on bool) { s.Try(room.ApproveNames{On: on}) },
		),
		c.Toggle("room.watch", "players.watch_about", v.You.Watching, func(on bool) { s.Try(room.Watch{On: on}) }),
	}
}

func (s *playersScreen) options(v room.View) []ui.Option {
	options := s.settings(v)
	for _, m := range v.HostView.Members {
		o := s.c.Link("players.title", "players.about", ui.RoomPlayer{Player: m.ID})
		o.Label = m.Name
		o.Value = s.c.Say(standing(m))
		o.Extra = s.letInActions(m)
		if m.Presence == room.Barred { // The list may be on the projector, and the name the reason.
			o.Label = s.c.Say("players.hidden", string([]rune(m.Name)[:1]))
		}
		options = append(options, o)
	}
	return append(options, s.Asking("room.close", "players.close_about", "room.close_sure", room.Close{}))
}

// letInActions holds the one key that lets a player in, if they are waiting. It first asks
// whether a namesake is a guest who has come back.
func (s *playersScreen) letInActions(m room.Member) []ui.Action {
	var move room.Move = room.Approve{Player: m.ID}
	help := text.ID("help.approve")
	if m.MayAdmit {
		move = room.Admit{Player: m.ID}
		help = "help.admit"
	} else if m.Presence != room.Knocking {
		return nil
	}
	if was := m.Namesake; was.ID != 0 {
		give := room.GiveSeat{Seat: was.ID, To: m.ID}
		ask := ui.Ask{
			Title:      "players.title",
			Prompt:     "players.give_seat_sure",
			Args:       []any{m.Name, was.Name},
			SuggestYes: true,
			Yes:        give,
			No:         move,
		}
		return []ui.Action{ui.Do("a", help, s.c.Sender(ask))}
	}
	return []ui.Action{ui.Do("a", help, func() { s.letIn(move, m.ID) })}
}

// letIn also moves the pointer to the next player who waits, so that a whole class can be let in by one key.
func (s *playersScreen) letIn(move room.Move, id room.SeatID) {
	s.Try(move)
	if v := s.rooms.View(); v.HostView != nil {
		isNext := func(m room.Member) bool { return m.ID > id && (m.Presence == room.Knocking || m.MayAdmit) }
		if i := slices.IndexFunc(v.HostView.Members, isNext); i >= 0 {
			s.PointAt(len(s.settings(v)) + i)
		}
	}
}

func standing(m room.Member) text.ID {
	switch {
	case m.Host:
		return "room.host"
	case m.Presence == room.Knocking:
		return "players.knocking"
	case m.Presence == room.Barred:
		return "players.removed"
	case m.Presence != room.Here:
		return "players.away"
	case m.MayAdmit:
		return "players.late"
	case m.Stuck:
		return "players.stuck"
	}
	return "players.here"
}

type playerScreen struct {
	*ui.MemberForm
	c *ui.Context
}

// NewPlayer returns the list of what the host can do for one player.
func NewPlayer(c *ui.Context, id room.SeatID) ui.Screen {
	s := &playerScreen{c: c}
	s.MemberForm = c.NewMemberForm("players.title", id, s.options)
	return s
}

func (s *playerScreen) options(v room.View, m room.Member) (options []ui.Option) {
	c := s.c
	add := func(isOffered bool, o ui.Option) {
		if isOffered {
			o.Value = cmp.Or(o.Value, m.Name)
			options = append(options, o)
		}
	}
	moving := func(label, about text.ID, move room.Move) ui.Option {
		return c.Button(label, about, func() { s.Receive(move) })
	}
	peek := ui.Ask{
		Title:  "players.title",
		Prompt: "players.peek_sure",
		Args:   []any{m.Name},
		Yes:    ui.RoomPeek{Player: m.ID},
	}
	add(m.Presence == room.Knocking, moving("players.approve", "players.approve_about", room.Approve{Player: m.ID}))
	add(m.Presence == room.Barred, moving("players.readmit", "players.readmit_about", room.Approve{Player: m.ID}))
	add(m.MayAdmit, moving("players.admit", "players.admit_about", room.Admit{Player: m.ID}))
	add(m.MayPeek, c.Link("players.peek", "players.peek_about", peek))
	if m.Game != nil && m.Game.Guess != nil {
		add(true, c.Link("results.review", "players.review_about", ui.Review{Game: *m.Game}))
	}
	for _, other := range v.HostView.Members {
		vacant := m
		newcomer := other
		if m.Newcomer {
			vacant = other
			newcomer = m
		}
		move := room.GiveSeat{Seat: vacant.ID, To: newcomer.ID}
		give := s.Asking(
			"players.give_seat",
			"players.give_seat_about",
			"players.give_seat_sure",
			move,
			newcomer.Name,
			vacant.Name,
		)
		give.Value = c.Say("players.is_really", newcomer.Name, vacant.Name)
		add(vacant.Vacant && newcomer.Newcomer, give)
	}
	add(true, c.Link("players.rename", "players.rename_about", ui.Name{Prompt: "players.new_name", Value: m.Name}))
	remove := s.Asking("room.remove", "room.remove_about", "room.remove_sure", room.Remove{Player: m.ID}, m.Name)
	add(!m.Host && m.Presence != room.Barred, remove)
	handOver := s.Asking(
		"players.hand_over",
		"players.hand_over_about",
		"players.hand_over_sure",
		room.HandOver{Player: m.ID},
		m.Name,
	)
	add(!m.Host && m.Presence == room.Here, handOver)
	return options
}

// NewPeek returns the screen on which a watching host follows a player's board.
func NewPeek(c *ui.Context, id room.SeatID) ui.Screen {
	return c.NewDocument(func() views.Page {
		peek, err := c.Player.Visit.Rooms.Peek(id)
		if err != nil {
			return onlineview.PeekOver(c.Look)
		}
		return onlineview.Peek(c.Look, peek)
	}, nil)
}
