package online

import (
	"context"
	"errors"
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
	if s.view.HostView.Prepared != nil {
		rules.Count = 0
	}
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
		room.EasiestFirst(start.Puzzles)
		return start // If the dealing was cut short, the room says why.
	}})
}

func (s *roomScreen) playersChoice() ui.Choice {
	if s.view.Class != nil {
		return ui.Choice{Label: "class.pupils_title", Press: s.c.Sender(ui.Pupils{})}
	}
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
	if s.view.Class != nil {
		actions[0].Help = "help.pupils"
	}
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
		{"players.knocking_count", isKnocking},
		{"players.late_count", func(m room.Member) bool { return m.MayAdmit }},
		{"players.stuck_count", func(m room.Member) bool { return m.Stuck && m.MayPeek }},
	}
}

func isKnocking(m room.Member) bool { return m.Presence == room.Knocking }

// count returns how many of the host's members something holds of.
func (s *roomScreen) count(holds func(room.Member) bool) (count int) {
	for _, m := range s.view.HostView.Members {
		if holds(m) {
			count++
		}
	}
	return count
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
		if count := s.count(need.holds); count > 0 {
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
	return s.workbookWarning()
}
