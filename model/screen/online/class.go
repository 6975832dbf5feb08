package online

import (
	"errors"

	"caicai/engine/room"
	"caicai/engine/store"
	"caicai/model/classroom"
	"caicai/model/course"
	"caicai/model/play"
	"caicai/model/ui"
	"caicai/views"
)

// lobbyChoices are those of a class between games. The teacher's screen then has the code on it.
func (s *roomScreen) lobbyChoices() []ui.Choice {
	if !s.isGroupHost() {
		return append(s.ownWorkChoices(), ui.Choice{Label: "room.how", Press: s.showRules})
	}
	choices := []ui.Choice{{Label: "room.start", Press: s.start}, s.rulesChoice()}
	if s.kind().Plays == store.PuzzleKind {
		choices = append(choices, ui.Choice{Label: "title.puzzle", Press: s.c.Sender(ui.ClassPuzzles{})})
	}
	if race := s.view.HostView.CutOff; race != nil { // It takes the place of the list, which p opens too.
		choices = append(choices, ui.Choice{Label: "results.solution", Press: s.c.Sender(ui.RoomSolutions{Race: race})})
	} else {
		choices = append(choices, s.playersChoice())
	}
	if s.view.Number > 0 {
		choices = append(choices, s.endChoice())
	}
	return choices
}

func (s *roomScreen) endChoice() ui.Choice {
	return ui.Choice{Label: "class.end", Press: s.confirm("class.end_sure", room.EndLesson{})}
}

// ownWorkChoices are what a pupil can do until the next game calls them back.
func (s *roomScreen) ownWorkChoices() []ui.Choice {
	var lesson ui.Request = ui.Course{}
	if next, found := course.Next(s.c.Player.Settings); found {
		lesson = ui.Lesson{Lesson: next}
	}
	return []ui.Choice{
		{Label: "course.title", Press: s.c.Sender(lesson)},
		{Label: "puzzle.for_you", Press: s.c.Sender(play.ForYou{})},
	}
}

func (s *roomScreen) showLobby() {
	s.stage = &waitingStage{room: s}
	s.c.Offset = 0
}

// classResultChoices puts what there is to learn from a game before the way on.
func (s *roomScreen) classResultChoices() []ui.Choice {
	choices := s.lookBackChoices()
	if s.isGroupHost() {
		totals := ui.Choice{Label: "room.overall", Press: s.showTotals}
		return append(choices, ui.Choice{Label: "room.next_game", Press: s.showLobby}, totals, s.endChoice())
	}
	return append(choices, s.ownWorkChoices()...)
}

func (s *roomScreen) classTotalsChoices() []ui.Choice {
	switch {
	case !s.isGroupHost():
		return s.ownWorkChoices()
	case s.view.Phase == room.Podium:
		return []ui.Choice{
			{Label: "class.finish", Press: s.c.Sender(ui.Quit{Sure: true})},
			{Label: "report.title", Press: s.c.Sender(ui.Report{Code: s.view.Code})},
			{Label: "room.next_game", Press: s.showLobby},
		}
	}
	return []ui.Choice{
		{Label: "room.next_game", Press: s.showLobby},
		{Label: "results.back", Press: s.showResults},
		s.endChoice(),
	}
}

// leaveClassRoom goes to the menu, which loses nothing, unless a pupil is in the middle of a game.
func (s *roomScreen) leaveClassRoom() {
	if s.view.Phase == room.Playing && s.game().inPlay() {
		s.c.Tell("class.game_is_on")
		return
	}
	s.c.Send(ui.Home{})
}

// classStatus says what a class is waiting for.
func (s *roomScreen) classStatus() string {
	switch {
	case !s.isGroupHost():
		return s.c.Say("class.pupil_waits")
	case s.count(isKnocking) > 0:
		return s.c.Say("class.press_p", s.count(isKnocking))
	case s.view.Number > 0 && s.view.Played.Kind == "": // Its games were played before a restart.
		return s.c.Say("class.resumed", s.view.Number)
	}
	return s.c.Say("class.start_when")
}

// workbookWarning is empty unless the teacher's marks are not where they usually are.
func (s *roomScreen) workbookWarning() string {
	if !s.c.Player.Visit.IsTeacher() {
		return ""
	}
	workbook := s.c.Player.Visit.Teacher.Workbook()
	switch {
	case workbook.IsHeld, errors.Is(workbook.Err, classroom.ErrOpen):
		return s.c.Say("class.workbook_open")
	case workbook.Err != nil:
		return s.c.Say("class.workbook_behind")
	}
	return ""
}

// describePrepared is describe for puzzles that the teacher has looked at, which may be their own.
func describePrepared(look *views.Look, rules room.Rules, count int) []string {
	parts := []string{look.Text.Say(titleOf(rules.Kind)), look.Text.Count("class.chosen", count)}
	if rules.Puzzles.Hints {
		parts = append(parts, look.Text.Say("puzzle_race.with_hints"))
	}
	return append(parts, describeTime(look, rules)...)
}
