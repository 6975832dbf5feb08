package online

import (
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"caicai/model/internal/report"
	"caicai/model/internal/room"
	"caicai/model/internal/ui"
)

// start begins a group's next game, once any puzzles have been dealt.
func (s *roomScreen) start() {
	rules := s.view.Rules.Puzzles
	if rules.Count == 0 {
		s.try(room.Start{})
		return
	}
	rng := s.c.Player.Stream("puzzle")
	s.c.AwaitSolver(rules.Setup.Rules, func() tea.Msg {
		var start room.Start
		for range rules.Count {
			start.Puzzles = append(start.Puzzles, rules.Deal(rng))
		}
		return start
	})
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
	if !s.directs() {
		return nil
	}
	actions := []ui.Action{ui.Do("p", "help.players", s.playersChoice().Press).Or("x")}
	if s.view.Phase == room.Playing {
		actions = append(actions, ui.Do("e", "help.end_race", s.confirm("room.stop_sure", room.Stop{})))
	}
	return actions
}

// deskWarning says what needs the host. It names nobody, since a class may be reading it.
func (s *roomScreen) deskWarning() string {
	desk, look := s.view.Desk, s.c.Look
	if desk == nil {
		return ""
	}
	var knocking, late, stuck int
	for _, m := range desk.Members {
		switch {
		case m.Presence == room.Knocking:
			knocking++
		case m.MayAdmit:
			late++
		case m.Stuck && m.MayPeek:
			stuck++
		}
	}
	switch {
	case knocking > 0:
		return look.Say("players.knocking_count", knocking)
	case late > 0:
		return look.Say("players.late_count", late)
	case stuck > 0:
		return look.Say("players.stuck_count", stuck)
	case errors.Is(desk.Unkept, report.ErrFull):
		return look.Say("report.full")
	case desk.Unkept != nil:
		return look.Say("report.unsaved")
	}
	return ""
}
