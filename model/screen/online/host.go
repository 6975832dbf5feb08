package online

import (
	"context"
	"errors"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/engine/report"
	"caicai/engine/room"
	"caicai/model/ui"
	"caicai/views/text"
)

// start begins a group's next game, once any puzzles have been dealt. Each puzzle takes
// its own turn at the server's solver, and none is dealt while the game cannot start.
func (s *roomScreen) start() {
	rules := s.view.Rules.Puzzles
	visit := s.c.Player.Visit
	rng := s.c.Player.Stream("puzzle")
	s.c.Send(ui.Task{Awaited: true, Run: func(ctx context.Context) tea.Msg {
		var start room.Start
		deal := func() { start.Puzzles = append(start.Puzzles, rules.Deal(start.Puzzles, rng)) }
		for len(start.Puzzles) < rules.Count && visit.Rooms.CheckStart() == nil {
			if !visit.Solve(ctx, rules.Setup.Rules, deal) {
				return nil
			}
		}
		return start // If the dealing was cut short, the room says why.
	}})
}

func (s *roomScreen) playersChoice() ui.Choice {
	return ui.Choice{Label: "players.title", Press: s.c.Sender(ui.RoomPlayers{})}
}

func watchChoice(v room.View, try func(room.Move)) ui.Choice {
	choice := ui.Choice{Label: "room.watch", Press: func() { try(room.Watch{On: !v.You.Watching}) }}
	if v.You.Watching {
		choice.Label = "room.play"
	}
	return choice
}

// hostActions are those of a group's host. Anybody else has none.
func (s *roomScreen) hostActions() []ui.Action {
	if !s.isGroupHost() {
		return nil
	}
	actions := []ui.Action{ui.Do("p", "help.players", s.playersChoice().Press).Or("x")}
	if s.view.Phase == room.Playing {
		actions = append(actions, ui.Do("e", "help.end_race", s.confirm("room.stop_sure", room.Stop{})))
	}
	return actions
}

// A need is a reason for the host to look at a player, with the message that counts those who have it.
type need struct {
	count text.ID
	holds func(room.Member) bool
}

// needs returns them with the most pressing first.
func needs() []need {
	return []need{
		{"players.knocking_count", func(m room.Member) bool { return m.Presence == room.Knocking }},
		{"players.late_count", func(m room.Member) bool { return m.MayAdmit }},
		{"players.stuck_count", func(m room.Member) bool { return m.Stuck && m.MayPeek }},
	}
}

// hostWarning says what needs the host. It names nobody, since a class may be reading it.
func (s *roomScreen) hostWarning() string {
	host := s.view.HostView
	look := s.c.Look
	if host == nil {
		return ""
	}
	var counts []string
	for _, need := range needs() {
		others := slices.DeleteFunc(slices.Clone(host.Members), need.holds)
		if count := len(host.Members) - len(others); count > 0 {
			counts = append(counts, look.Text.Say(need.count, count))
		}
	}
	switch {
	case errors.Is(host.ReportErr, report.ErrFull):
		return look.Text.Say("report.full")
	case host.ReportErr != nil:
		return look.Text.Say("report.unsaved")
	case counts != nil:
		return look.Text.Say("players.press_p", strings.Join(counts, look.Text.Say("join.clause")))
	}
	return ""
}
