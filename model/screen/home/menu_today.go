package home

import (
	"caicai/engine/guess"
	"caicai/engine/rps"
	"caicai/engine/rps/opponent"
	"caicai/engine/store"
	"caicai/model/course"
	"caicai/model/play"
	"caicai/model/ui"
)

// isReturning reports whether the player first played on an earlier day. A seeded run's menu
// is the same on every machine.
func (s *menuScreen) isReturning() bool {
	player := s.c.Player
	first := s.saved.First
	if first == nil || player.Seeded() {
		return false
	}
	return guess.DayOf(first.ID.Started().In(player.Now().Location())) < player.Today()
}

// todayLine lists what there is to do today, and where each thing stands. Enter takes the first that is not done.
func (s *menuScreen) todayLine() menuLine {
	c := s.c
	day := c.Player.Today()
	l := s.gameLine("menu.today", "menu.today_about", nil)
	addToDo := func(item ui.Option) {
		l.add(item)
		if l.Choose == nil {
			l.makeLastUsual()
		}
	}
	addDaily := func(item ui.Option, attempt *store.Entry, open ui.Request) {
		if attempt != nil {
			item.Value = c.Look.Text.Standing(*attempt)
			item.Choose = c.Sender(open)
		}
		if attempt != nil && attempt.Finished {
			l.add(item)
		} else {
			addToDo(item)
		}
	}
	number := s.menuItem("title.daily", "daily.new", "mode_about.daily", c.IntroduceDaily(day))
	addDaily(number, s.saved.Daily, play.OpenDaily{})
	puzzle := s.menuItem("title.daily_puzzle", "daily.new", "puzzle.daily_about", play.OpenDailyPuzzle{})
	addDaily(puzzle, s.saved.DailyPuzzle, play.OpenDailyPuzzle{})

	if len(s.progress.misses.Due) > 0 {
		addToDo(s.missesItem())
	}
	if next, found := course.Next(c.Player.Settings); found {
		lesson := s.menuItem("course.next_lesson", next.Title(), "course.about", ui.Lesson{Lesson: next})
		lesson.Value = c.Say("course.position", next.Position(), len(course.Lessons()), lesson.Value)
		addToDo(lesson)
	}
	startHabit := c.IntroduceMatch(rps.Setup{Opponent: rps.HabitRival})
	habit := s.menuItem("menu.next_habit", "rival_short.habit", "rival_about.habit", startHabit)
	habit.Value = c.Say("menu.cracked_so_far", s.progress.cracked, len(opponent.Ladder()))
	addToDo(habit)

	l.add(s.menuItem("title.calendar", "menu.calendar_short", "menu.calendar_about", ui.Calendar{Day: day}))
	if c.Player.Visit != nil && !c.Player.Visit.InClass() {
		l.add(s.leaderboardItem())
	}
	l.Value = l.submenu[l.usual].Label
	return l
}
