package online

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"caicai/engine/room"
	"caicai/model/ui"
	"caicai/views/text"
)

// tellNews says what a player needs to know on coming in, who has become the host of a
// group, and what the other of two has done between games.
func (s *roomScreen) tellNews(before room.View) {
	v := s.view
	was := before.Rival()
	is := v.Rival()
	switch {
	case before.Phase == room.Outside:
		s.welcome()
	case v.HostView != nil && before.HostView == nil:
		s.c.Tell("room.now_host")
	case v.Reported && !before.Reported && v.Class == nil:
		s.c.Tell("room.results_kept")
	case v.You.ID == before.You.ID && v.You.Name != before.You.Name:
		s.c.Tell("room.renamed", v.You.Name)
	case s.kind().Hosted || v.You.Watching:
	case was.ID != 0 && is.ID == 0:
		s.c.Tell("room.left", was.Name)
	case v.Phase != room.Finished:
	case is.ID != was.ID:
		s.c.Tell("room.joined", is.Name)
	case is.Ready && v.Rules != before.Rules:
		s.c.Tell("room.suggests", is.Name, s.c.Look.Dotted(s.nextGame()...))
	case is.Ready && !was.Ready:
		s.c.Tell("room.wants_rematch", is.Name)
	}
}

func (s *roomScreen) welcome() {
	v := s.view
	look := s.c.Look
	var lines []string
	if v.Reported && !s.isGroupHost() && v.Class == nil {
		lines = append(lines, look.Text.Say("room.results_kept"))
	}
	switch {
	case v.Rejoin == "" || look.ShowsFootnotes() && lines == nil:
		// A notice would cover the footnote that has the code.
	case s.isGroupHost():
		lines = append(lines, look.Text.Say("room.guest_host"))
	default:
		lines = append(lines, look.Text.Say("room.own_code", v.Rejoin))
	}
	if lines != nil {
		s.c.Send(ui.Notice{Text: strings.Join(lines, "\n")})
	}
}

// countDown has the screen drawn again in a second, if it shows a time that is running out.
func (s *roomScreen) countDown() {
	v := s.view
	isAway := func(p room.Player) bool { return !p.AwayUntil.IsZero() }
	stalls := v.Stall != nil && !s.mayBeClaimed()
	pauses := v.Bracket != nil && !v.Bracket.Next.IsZero()
	if !s.counting && (stalls || pauses || !v.Ends.IsZero() || slices.ContainsFunc(v.Seated, isAway)) {
		s.counting = true
		s.c.Send(ui.Timer{Delay: time.Second, Msg: countdownTick{}})
	}
}

func (s *roomScreen) mayBeClaimed() bool {
	return s.view.Stall != nil && !s.view.Stall.Until.After(s.c.Player.Now()) && !s.kind().Hosted
}

// stallWarning is empty unless one of two is about to lose by not moving.
func (s *roomScreen) stallWarning() string {
	stall := s.view.Stall
	look := s.c.Look
	switch {
	case stall == nil:
		return ""
	case s.mayBeClaimed() && stall.Yours:
		return look.Text.Say("room.claimable", s.view.Opponent.Name)
	case s.mayBeClaimed():
		return look.Text.Say("room.claim")
	case stall.Yours:
		return look.Text.Say("room.hurry", s.seen().SecondsUntil(stall.Until))
	}
	return look.Text.Say("room.their_time", s.view.Opponent.Name, s.seen().SecondsUntil(stall.Until))
}

// timeLeft is empty unless the clock ends the game.
func (s *roomScreen) timeLeft() string {
	if s.view.Ends.IsZero() {
		return ""
	}
	return s.c.Say("room.time_left", text.Clock(s.seen().SecondsUntil(s.view.Ends)))
}

// footnote says how to come back after a drop or, on a screen that a class may be reading, how to join.
func (s *roomScreen) footnote() string {
	v := s.view
	look := s.c.Look
	isGuest := v.Rejoin != ""
	_, isLobby := s.stage.(*waitingStage)
	switch {
	case v.Class != nil && isLobby && s.isGroupHost():
		return look.Text.Say("class.say_yes")
	case v.Class != nil && !s.isGroupHost():
		return ""
	case v.Phase == room.Waiting && isGuest && s.isGroupHost():
		// The host's window may be on a projector, where their code must not be.
		return look.Text.Say("room.guest_host")
	case v.Phase == room.Waiting && isGuest: // A whole line, beside the invitation, could be sent by mistake.
		return look.Text.Say("room.own_code", v.Rejoin)
	case v.Phase == room.Waiting, v.Phase == room.AwaitingApproval:
		return ""
	case s.isGroupHost():
		return look.Text.Say("room.to_join", s.invitation())
	}
	return look.Text.Say("room.come_back", s.c.Player.Visit.Invitation(cmp.Or(v.Rejoin, v.Code)))
}
